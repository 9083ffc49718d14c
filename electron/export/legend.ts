import { inOrderTold } from '../../shared/export/story-text.ts';
import { ART_SIZE, type Lettering } from '../../shared/mural/art.ts';
import { centreOf, heightOf, widthOf } from '../../shared/mural/geometry.ts';
import { groundOf } from '../../shared/mural/ground/grounds.ts';
import type { Mural } from '../../shared/mural/mural.ts';
import type { Legend } from '../../shared/protocol/export-kit.ts';
import type { Chapter, Sign, Story } from '../../shared/protocol/story.ts';
import type { Work } from '../../shared/work.ts';
import type { Library } from '../library/library.ts';
import { type KeyPicture, keyPictures } from './legend-pictures.ts';

const WHOLE = { width: 2_400, margin: 90, gap: 44 };
const CLOSE_UP = { width: 620, margin: 40, gap: 0 };
const EM = { heading: 38, text: 30 };
/** Wider than it is high, for the dead who lie down. */
const SIGN = { width: 68, height: 48, gap: 12 };
const ROW_GAP = 26;
const PADDING = { top: 44, between: 30, foot: 36 };

/** More than this many side by side would be too narrow to read. */
const MOST_ON_A_SHELF = 5;

interface Makings {
  library: Library;
  pictureOf(sign: Sign): Work<KeyPicture | null>;
}

interface Entry {
  heading: string;
  color: string;
  rows: Sign[];
}

function shelvesOf(entries: Entry[]): Entry[][] {
  const half = Math.ceil(entries.length / 2);
  return entries.length > MOST_ON_A_SHELF ? [entries.slice(0, half), entries.slice(half)] : [entries];
}

/** As large as fits, with its middle at a point. */
function placed({ art, color }: KeyPicture, x: number, y: number): Legend['pieces'][number] {
  const scale = Math.min(SIGN.width / widthOf(art.box), SIGN.height / heightOf(art.box));
  const middle = centreOf(art.box);
  return { art, color, scale, x: x - middle.x * scale, y: y - middle.y * scale };
}

/** Each shelf is a row of entries that share the width. */
function* layOut(
  { library, pictureOf }: Makings,
  shelves: Entry[][],
  page: typeof WHOLE,
  ink: string,
): Work<Omit<Legend, 'site'>> {
  const pieces: Legend['pieces'] = [];

  /** Gives the last line's baseline. */
  function write(
    lettering: Pick<Lettering, 'text' | 'face'>,
    em: number,
    color: string,
    x: number,
    y: number,
    right: number,
  ): number {
    const { art } = library.letter({ ...lettering, align: 'left', wrap: (right - x) / em });
    const scale = em / ART_SIZE;
    pieces.push({ art, scale, color, x, y });
    // Descenders are not counted, so that rows keep an even pace.
    return y + Math.floor(art.box.maxY / ART_SIZE + 0.2) * 1.25 * em;
  }

  function* column({ heading, color, rows }: Entry, left: number, top: number, right: number): Work<number> {
    let y = write({ text: heading, face: 'title' }, EM.heading, color, left, top + EM.heading, right);
    for (const row of rows) {
      y += ROW_GAP + EM.text;
      yield;
      const picture = yield* pictureOf(row);
      if (picture) pieces.push(placed(picture, left + SIGN.width / 2, y - EM.text * 0.3));
      y = write({ text: row.text, face: 'story' }, EM.text, ink, left + SIGN.width + SIGN.gap, y, right);
    }
    return y;
  }

  let top = PADDING.top;
  for (const shelf of shelves.filter(({ length }) => length > 0)) {
    const pitch = (page.width - 2 * page.margin + page.gap) / shelf.length;
    const bottoms: number[] = [];
    for (const [index, entry] of shelf.entries()) {
      const left = page.margin + index * pitch;
      bottoms.push(yield* column(entry, left, top, left + pitch - page.gap));
    }
    top = Math.max(...bottoms) + PADDING.between + ROW_GAP;
  }
  return { width: page.width, height: top + PADDING.foot, pieces };
}

/** One for the whole mural and one for each chapter's place, or none for a mural with no story. */
export function* legendsOf(library: Library, { terms, sides, chapters }: Story, mural: Mural): Work<Legend[]> {
  if (sides.length === 0) return [];
  const { ink } = groundOf(mural.sheet);
  const makings = { library, pictureOf: keyPictures(library, mural) };
  const entryOf = ({ heading, signs }: Chapter): Entry => ({ heading, color: ink, rows: signs });
  const shelves = [
    ...shelvesOf(sides.map(({ title, color, signs }) => ({ heading: title, color, rows: signs }))),
    terms.order ? inOrderTold(chapters).map(entryOf) : [],
  ];
  const legends: Legend[] = [{ site: null, ...(yield* layOut(makings, shelves, WHOLE, ink)) }];
  for (const chapter of chapters) {
    const { site } = chapter;
    if (site !== null) legends.push({ site, ...(yield* layOut(makings, [[entryOf(chapter)]], CLOSE_UP, ink)) });
  }
  return legends;
}
