// Frozen: campaigns in mid-play rely on every key, place and size here. A change is a new version, in a new folder.
// Where everything stands on the Wake: a row for each List, with its PC first and then a column for each place.
import { PLACES } from '../../../../../shared/games/scarlet-wake/lists.ts';
import type { Box } from '../../../../../shared/mural/geometry.ts';
import type { Sheet } from '../../../../../shared/mural/materials.ts';
import type { State } from '../../state.ts';

const MARGIN = 110;
const GUTTER = 44;
const PC_WIDTH = 450;
const BOSS_WIDTH = 390;
const PICTURE_HEIGHT = 340;
/** Beneath each picture: a name, a line of words and the tallies. */
const CAPTION_HEIGHT = 144;
const ROW = PICTURE_HEIGHT + CAPTION_HEIGHT;
const HEAD = 330;
const FOOT = 190;
const WIDTH = 2 * MARGIN + PC_WIDTH + 20 + PLACES.length * (BOSS_WIDTH + GUTTER);

export function sheetOf(players: number): Sheet {
  return { minX: 0, minY: 0, maxX: WIDTH, maxY: HEAD + players * ROW + FOOT, material: 'paper' };
}

export const TITLE_BAND: Box = { minX: MARGIN - 30, minY: 84, maxX: WIDTH - MARGIN + 50, maxY: 244 };

export function closingBand(players: number): Box {
  const minY = HEAD + players * ROW + 10;
  return { ...TITLE_BAND, minY, maxY: minY + 104 };
}

/** The picture at a place, or at 0 the PC's, down the rows of these seats. */
export function pictureAt(place: number, first: number, last: number = first): Box {
  const minX = place === 0 ? MARGIN : MARGIN + PC_WIDTH + 20 + GUTTER + (place - 1) * (BOSS_WIDTH + GUTTER);
  const maxX = minX + (place === 0 ? PC_WIDTH : BOSS_WIDTH);
  return { minX, minY: HEAD + first * ROW, maxX, maxY: HEAD + last * ROW + PICTURE_HEIGHT };
}

/** A picture with its caption, and a little of the gutter round them. */
export function areaOf({ minX, minY, maxX, maxY }: Box): Box {
  const edge = GUTTER / 2 - 6;
  return { minX: minX - edge, minY: minY - edge, maxX: maxX + edge, maxY: maxY + CAPTION_HEIGHT - 10 };
}

/** A place to draw a Boss, or an empty place on a List. Neighbours who share a Boss share one tall panel. */
export interface Panel {
  boss: number | null;
  place: number;
  first: number;
  last: number;
}

export function panelsOf({ pcs }: Pick<State, 'pcs'>): Panel[] {
  const panels: Panel[] = [];
  for (const place of PLACES) {
    for (const [seat, { list }] of pcs.entries()) {
      const [boss, above] = [list[place - 1] ?? null, panels.at(-1)];
      if (boss !== null && above?.boss === boss) above.last = seat;
      else panels.push({ boss, place, first: seat, last: seat });
    }
  }
  return panels;
}

export function pictureOf({ place, first, last }: Panel): Box {
  return pictureAt(place, first, last);
}

/** Where the story finds each PC, by seat, and each Boss, in the order of the sheet. */
export function areas(state: State): { pcs: Box[]; bosses: { id: number; area: Box }[] } {
  const panels = panelsOf(state);
  return {
    pcs: state.pcs.map((_, seat) => areaOf(pictureAt(0, seat))),
    bosses: panels.flatMap((panel) => {
      const id = panel.boss;
      return id !== null && panels.find(({ boss }) => boss === id) === panel
        ? { id, area: areaOf(pictureOf(panel)) }
        : [];
    }),
  };
}
