// One repeat of the border for each Repute, after the ring of its emblem. Each is drawn about the origin, on a band
// that is 40 deep and of the culture's colour.
import type { Rank } from '../../../../../../../shared/games/chronicles/cards.ts';
import { dots, line, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { frame, type Pad } from '../../../../../../../shared/mural/sketch/pad.ts';
import { leaf, limb, oval, spiral } from '../../../../../../../shared/mural/sketch/paths.ts';
import { deep, soft } from '../props/paints.ts';
import { firAt } from '../props/plants.ts';

const PALE = soft('sand', 0);
const GOLD = deep('gold', 0);
/** The band's own colour, for detail within a motif. */
const BAND = { tint: 0.06, outline: 0 };

export interface Repeat {
  pitch: number;
  draw(pad: Pad, index: number): void;
}

function stem(pad: Pad, path: string, weight: number, paint = PALE): void {
  line(pad, path, { ...paint, weight, blunt: true });
}

/** Every other repeat is upside down. */
function turnabout(pad: Pad, index: number): Pad {
  return index % 2 ? frame(pad, { flip: true, turn: 180 }) : pad;
}

function trees(pad: Pad, index: number): void {
  if (index % 2) {
    shape(pad, 'M-2-2H2L4 18H-4Z', GOLD);
    shape(pad, 'M-8 6C-20 6-20-9-10-9C-10-20 10-20 10-9C20-9 20 6 8 6Z', GOLD);
    line(pad, 'M0 7V-9M0 3L-8-3M0 3L8-3', { ...BAND, weight: 0.7 });
  } else {
    shape(pad, 'M-2 10H2V18H-2Z', PALE);
    shape(frame(pad, { stretch: 1.9 }), firAt(0, 16, 35), PALE);
  }
}

function thorns(whole: Pad, index: number): void {
  const pad = turnabout(whole, index);
  stem(pad, 'M-26 0Q0-16 26 0', 1.7);
  shape(pad, 'M-20-3L-19-17L-11-6ZM-5-7Q0 2-2 11Q6 3 5-7ZM10-6L20-17L19-3Z', PALE);
  dots(pad, [[-12, 11]], 3.8, GOLD);
}

function chains(pad: Pad): void {
  stem(pad, 'M-9-11H9a11 11 0 0 1 0 22H-9a11 11 0 0 1 0-22Z', 1.9);
  shape(pad, limb('M-29 0H-12', 7), GOLD);
  shape(pad, limb('M12 0H29', 7), GOLD);
}

function points(pad: Pad): void {
  shape(pad, 'M-20 18Q-6 4 0-18Q6 4 20 18Z', PALE);
  shape(pad, 'M-7 14L0 1L7 14Z', BAND);
  dots(pad, [[20, -9]], 4.4, GOLD);
}

function ripples(pad: Pad): void {
  for (const y of [-11, 0, 11]) stem(pad, `M-28 ${y}q14-11 28 0t28 0`, y ? 1.3 : 1.7, y ? PALE : GOLD);
}

function bricks(pad: Pad): void {
  shape(pad, 'M-17-16h34v7h-34ZM-17 9h34v7h-34Z', PALE);
  shape(pad, 'M3.5-3.5h17.5v7H3.5Z', GOLD);
  shape(pad, 'M-3.5-3.5h-17.5v7H-3.5Z', GOLD);
}

function feathers(whole: Pad, index: number): void {
  const [pad, paint] = [frame(whole, { turn: -14 }), index % 2 ? GOLD : PALE];
  stem(pad, 'M-34 1L-18 0', 0.9, paint);
  shape(pad, leaf([-22, 0], [34, 0], 23), paint);
  line(pad, 'M-20 0H24M-10-2l7-10M1-2l7-9M12-2l6-6M-6 2l7 10M6 2l7 8', { ...BAND, weight: 0.6 });
}

function bones(whole: Pad, index: number): void {
  const pad = frame(whole, { turn: index % 2 ? 12 : -12 });
  const knobs = [-19, 19].flatMap((x) => [oval([x, -5], 6.4), oval([x, 5], 6.4)]);
  shape(pad, `M-18-6Q0-2 18-6V6Q0 2-18 6Z${knobs.join('')}`, PALE);
  dots(whole, [[0, index % 2 ? -13 : 13]], 3.2, GOLD);
}

function rope(pad: Pad, index: number): void {
  shape(pad, limb('M-17 14C-4 16 4-16 17-14', 2, 11, 13, 11, 2), index % 3 ? PALE : GOLD);
}

function clouds(pad: Pad): void {
  shape(pad, 'M-27 14C-37 12-33-2-22 0C-24-12-12-14-9-8C-6-22 14-20 14-6C24-12 31 0 26 5C36 4 36 14 28 14Z', PALE);
  line(pad, `${spiral([2, 0], 10, 1.2, 0)}${spiral([-17, 6], 6, 1, 4)}`, { ...BAND, weight: 0.7 });
  dots(pad, [[35, -10]], 3.2, GOLD);
}

function beads(pad: Pad, index: number): void {
  stem(pad, 'M-24 0H24', 0.7);
  shape(pad, oval([0, 0], 13.5), index % 2 ? GOLD : PALE);
  line(pad, 'M-8-1Q-7-7-1-8', { ...BAND, weight: 0.8 });
  shape(pad, `${oval([-19.5, 0], 2.8, 7)}${oval([19.5, 0], 2.8, 7)}`, PALE);
}

function vines(whole: Pad, index: number): void {
  const pad = turnabout(whole, index);
  stem(pad, 'M-28 0Q0-26 28 0M17-8Q16 4 6 5', 1.1);
  shape(pad, 'M7 5C14 14 2 21-4 15Q-9 10-17 8Q-10 3-7-2C-1-9 11-3 7 5Z', GOLD);
  dots(pad, [[27, -13]], 3, PALE);
}

function rays(pad: Pad): void {
  shape(pad, 'M-11 18a11 11 0 0 1 22 0Z', GOLD);
  for (const turn of [-64, -32, 0, 32, 64]) {
    shape(frame(pad, { y: 18, turn }), `M-3.4-14L0 ${Math.abs(turn) > 40 ? -31 : -37}L3.4-14Z`, PALE);
  }
  shape(pad, 'M29-16l5 7l-5 7l-5-7Z', GOLD);
}

export const REPEATS: Record<Rank, Repeat> = {
  2: { pitch: 39, draw: trees },
  3: { pitch: 52, draw: thorns },
  4: { pitch: 56, draw: chains },
  5: { pitch: 40, draw: points },
  6: { pitch: 56, draw: ripples },
  7: { pitch: 41, draw: bricks },
  8: { pitch: 62, draw: feathers },
  9: { pitch: 60, draw: bones },
  10: { pitch: 22, draw: rope },
  J: { pitch: 72, draw: clouds },
  Q: { pitch: 48, draw: beads },
  K: { pitch: 56, draw: vines },
  A: { pitch: 58, draw: rays },
};
