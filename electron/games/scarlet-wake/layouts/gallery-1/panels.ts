// Where everything stands in the Gallery: a row for each List, with its PC first and then a column for each place.
import { PLACES } from '../../../../../shared/games/scarlet-wake/lists.ts';
import type { Box } from '../../../../../shared/mural/geometry.ts';
import type { Sheet } from '../../../../../shared/mural/materials.ts';
import type { State } from '../../state.ts';

const MARGIN = 76;
export const GUTTER = 34;
const PC_WIDTH = 470;
/** Between the PCs and their Lists. */
const AISLE = 58;
const BOSS_WIDTH = 400;
/** Beneath each picture: a name, and a line of words. */
const CAPTION_HEIGHT = 156;
const HEAD = 250;
const FOOT = 160;
const WIDTH = 2 * MARGIN + PC_WIDTH + AISLE + PLACES.length * (BOSS_WIDTH + GUTTER) - GUTTER;
/** By the number of players. With more rows the pictures are lower, so that the sheet is not a strip. */
const PICTURE_HEIGHTS: Record<number, number> = { 3: 420, 4: 390, 5: 370, 6: 356 };

function rowOf(players: number): number {
  return (PICTURE_HEIGHTS[players] ?? 0) + CAPTION_HEIGHT;
}

export function sheetOf(players: number): Sheet {
  return { minX: 0, minY: 0, maxX: WIDTH, maxY: HEAD + players * rowOf(players) + FOOT, material: 'paper' };
}

export const TITLE_BAND: Box = { minX: MARGIN - 16, minY: 56, maxX: WIDTH - MARGIN + 36, maxY: 200 };

export function closingBand(players: number): Box {
  const minY = HEAD + players * rowOf(players) + 2;
  return { ...TITLE_BAND, minY, maxY: minY + 104 };
}

/** A PC's picture, at place 0, or a place on a List. Two neighbours who share a Boss share one tall panel. */
export interface Panel {
  boss: number | null;
  place: number;
  first: number;
  last: number;
}

export function pictureOf(players: number, { place, first, last }: Omit<Panel, 'boss'>): Box {
  const minX = place === 0 ? MARGIN : MARGIN + PC_WIDTH + AISLE + (place - 1) * (BOSS_WIDTH + GUTTER);
  const [maxX, row] = [minX + (place === 0 ? PC_WIDTH : BOSS_WIDTH), rowOf(players)];
  return { minX, minY: HEAD + first * row, maxX, maxY: HEAD + (last + 1) * row - CAPTION_HEIGHT };
}

export function pictureAt(players: number, seat: number, place: number): Box {
  return pictureOf(players, { place, first: seat, last: seat });
}

/** A picture with its caption, and a little of the gutter round them. */
export function areaOf({ minX, minY, maxX, maxY }: Box): Box {
  const edge = GUTTER / 2;
  return { minX: minX - edge, minY: minY - edge, maxX: maxX + edge, maxY: maxY + CAPTION_HEIGHT - edge };
}

export function panelsOf({ pcs }: State): Panel[] {
  const panels: Panel[] = [];
  for (const place of PLACES) {
    for (const [seat, { list }] of pcs.entries()) {
      const [boss, above] = [list[place - 1] ?? null, panels.at(-1)];
      if (boss !== null && above?.boss === boss && above.first === above.last) above.last = seat;
      else panels.push({ boss, place, first: seat, last: seat });
    }
  }
  return panels;
}

/** Where the story finds each PC, by seat, and each Boss, in the order of the sheet. */
export function areas(state: State): { pcs: Box[]; bosses: { id: number; area: Box }[] } {
  const [players, panels] = [state.pcs.length, panelsOf(state)];
  const firsts = panels.filter((panel) => panels.find(({ boss }) => boss === panel.boss) === panel);
  return {
    pcs: state.pcs.map((_, seat) => areaOf(pictureAt(players, seat, 0))),
    bosses: firsts.flatMap((panel) =>
      panel.boss === null ? [] : { id: panel.boss, area: areaOf(pictureOf(players, panel)) },
    ),
  };
}
