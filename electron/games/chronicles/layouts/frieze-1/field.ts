// Where a location's dead lie. Places are measured from the middle of the field's top edge.
import type { Point } from '../../../../../shared/mural/geometry.ts';
import type { Room } from '../../../../../shared/mural/scenery.ts';
import { times } from '../../../../../shared/mural/sketch/paths.ts';
import { CORPSE } from './art/dead.ts';
import { guessWidth } from './looks.ts';

export const EPITAPH_EM = 27;
const LONGEST = 156;
/** In a narrow column a few large dead would outweigh the many small ones next door. */
const MOST_OF_WIDTH = 0.38;
/** The lengths that are tried for a principal character. */
const NAMED_LENGTHS = [200, 170, 145, 125, 108, 92];
/** The nameless are at most this share of a principal character's length. */
const LESSER = 0.78;
const SLIM = CORPSE.height / CORPSE.length;
/** Equal rows are shifted against each other by this share of a place, as bricks are. */
const STAGGER = 0.36;

interface Rows {
  /** The middle of each corpse. */
  places: Point[];
  length: number;
  height: number;
}

export interface Field {
  /** Each has its name in `room` just beneath it. */
  named: Rows & { room: Room };
  nameless: Rows;
  /** The height left over at the foot. */
  spare: number;
}

/** How many lie in each row. The longer rows are the lower, so that they make a heap. */
function rowCounts(count: number, rows: number): number[] {
  return times(rows, (_, row) => Math.floor((count + row) / rows));
}

function namedRows(names: string[], rows: number, width: number, longest: number): Field['named'] {
  const pitch = Math.min(width / Math.ceil(names.length / rows), 250);
  const length = Math.min(longest, pitch - 6);
  const wraps = names.some((name) => guessWidth(name, EPITAPH_EM) > pitch * 1.1);
  const room = { width: pitch - 6, height: wraps ? 46 : 29 };
  const rise = length * SLIM + room.height + 2;
  const places = rowCounts(names.length, rows).flatMap((count, row) =>
    times(count, (_, place) => ({ x: (place - (count - 1) / 2) * pitch, y: row * rise + (length * SLIM) / 2 })),
  );
  return { places, length, room, height: names.length > 0 ? rows * rise : 0 };
}

function namelessRows(count: number, rows: number, { width, height }: Room, longest: number): Rows {
  const across = Math.max(1, Math.ceil(count / rows));
  const stagger = rows > 1 && count % rows === 0 ? STAGGER : 0;
  const widest = width / (across + stagger);
  const length = count > 0 ? Math.min(longest, widest * 0.96, height / rows / SLIM) : longest;
  const [pitch, rise] = [Math.min(widest, length * 1.16), Math.min(height / rows, length * SLIM * 1.12)];
  const places = rowCounts(count, rows).flatMap((inRow, row) => {
    const shift = stagger ? stagger * ((row % 2) - 0.5) : 0;
    // A short row spreads a little, so that the heap has no columns.
    const own = inRow < across ? Math.min(pitch * 1.06, width / inRow) : pitch;
    return times(inRow, (_, place) => ({ x: (place - (inRow - 1) / 2 + shift) * own, y: (row + 0.5) * rise }));
  });
  return { places, length, height: count > 0 ? rows * rise : 0 };
}

function lowered<T extends Rows>(rows: T, by: number): T {
  return { ...rows, places: rows.places.map(({ x, y }) => ({ x, y: y + by })) };
}

/** The named lie above the rest, in whichever rows let the smallest be largest. */
export function layField(names: string[], count: number, { width, height }: Room): Field {
  const largest = width * MOST_OF_WIDTH;
  const options = (names.length > 2 ? [1, 2] : [1])
    .flatMap((rows) => NAMED_LENGTHS.map((length) => namedRows(names, rows, width, Math.min(length, largest))))
    .filter((named) => named.height < height)
    .flatMap((named) => {
      const longest = names.length > 0 ? named.length * LESSER : Math.min(LONGEST, largest * LESSER);
      const room = { width, height: height - named.height };
      return times(Math.ceil(Math.sqrt(count)) + 2, (_, index) => {
        const nameless = namelessRows(count, Math.max(1, Math.min(count, index + 1)), room, longest);
        return { named, nameless };
      });
    });
  const { named, nameless } = options.reduce((best, one) => (one.nameless.length > best.nameless.length ? one : best));
  const spare = height - named.height - nameless.height;
  const gap = Math.min(14, spare / 5);
  const below = names.length > 0 ? 2 * gap + named.height : gap + Math.max(0, spare - 110) / 2;
  return { named: lowered(named, gap), nameless: lowered(nameless, below), spare: height - below - nameless.height };
}
