import { dots, line, shape } from '../../sketch/draw.ts';
import { chance, frame, type Pad, pick } from '../../sketch/pad.ts';
import { leaf, limb, type Spot, times } from '../../sketch/paths.ts';
import { EARTHS, type Turn } from '../motif.ts';

export const WAVE_PITCH = 110;

/** A crest that curls over, on a band of water that runs on into the next. */
export function wave(pad: Pad, { isFirst, isLast }: Turn): void {
  const { random } = pad;
  const [tall, lean, sag] = [random(0.82, 1.15), random(-6, 6), random(-3, 5)];
  const at = (x: number, y: number): Spot => [x + (lean * -y) / 50, y * tall];
  const crest = `M-55 10C-30 10 ${at(-30, -52)} ${at(10, -54)}C${at(34, -55)} ${at(46, -36)} ${at(36, -23)}C${at(30, -16)} ${at(19, -20)} ${at(22, -29)}C${at(4, -34)} ${at(2, 10)} 55 10`;
  const [left, right] = [isFirst ? 12 : 34, isLast ? 12 : 34];
  const bed = `C30 ${36 + sag} 18 ${26 + sag} 0 ${27 + sag}S-34 35-55 ${left}`;
  shape(pad, `${crest}L55 ${right}${bed}Z`, { tint: 0.14, outline: 0 });
  line(pad, `M-46 19C-18 14 ${at(-22, -40)} ${at(8, -43)}Q${at(28, -44)} ${at(30, -31)}`, {
    color: EARTHS.bone,
    weight: 1.25,
  });
  line(pad, `M${at(-3, -20)}Q-6 ${16 + sag} ${random(28, 44)} 21`, { color: EARTHS.bone, weight: 0.7 });
  line(pad, crest, { blunt: true });
  line(pad, `M${random(-50, -38)} 47Q-20 ${46 + sag} -2 ${41 + sag}T${random(30, 46)} 48`, { tint: 0.14, weight: 1.9 });
  if (chance(pad, 0.6))
    dots(pad, [at(52, -42), at(54, -25), at(44, -56)].slice(0, pick(pad, [2, 3])), 3, { tint: 0.14 });
}

function bulrush(pad: Pad): void {
  const bow = pad.random(-7, 7);
  line(pad, `M0 0Q${bow}-40 0-102`, { weight: 0.95 });
  shape(pad, limb(`M${bow * 0.3}-68L${bow * 0.1}-88`, 8, 7), { color: EARTHS.bark, outline: 0.7 });
}

function plume(pad: Pad): void {
  line(pad, 'M0 0Q-4-40 2-76', { weight: 0.95 });
  shape(pad, leaf([1, -70], [pad.random(10, 18), -102], 9, -3), { color: EARTHS.gold, outline: 0.7 });
}

export function reeds(pad: Pad): void {
  const { random } = pad;
  times(pick(pad, [2, 2, 3]), (share) => {
    const stem = frame(pad, { x: share * 10 - 5, turn: share * 20 - 10 + random(-5, 5), scale: random(0.72, 1.05) });
    pick(pad, [bulrush, bulrush, bulrush, plume])(stem);
  });
  for (const side of [-1, 1, -0.4, 0.45]) {
    const isOuter = Math.abs(side) === 1;
    const tip: Spot = [side * random(22, 36), -(isOuter ? random(34, 54) : random(50, 68))];
    shape(pad, leaf([side * 5, 1], tip, 7.5, -side * 8), { tint: isOuter ? 0.1 : 0.34, outline: 0.6 });
  }
  line(pad, `M${random(-24, -16)} 5q9 4 18 1t${random(14, 22)} 0`, { color: EARTHS.woad, weight: 1.1 });
}
