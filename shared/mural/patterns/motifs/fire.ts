import { dots, line, shade, shape } from '../../sketch/draw.ts';
import { chance, frame, type Pad, pick } from '../../sketch/pad.ts';
import { leaf, lobed, oval, spiral } from '../../sketch/paths.ts';
import { EARTHS } from '../motif.ts';

/** One tall tongue between two short ones. */
function tongues({ random }: Pad): string {
  const [left, right, tip] = [random(-66, -44), random(-74, -50), random(-6, 16)];
  return [
    `M-15 0C-38-12-20 ${left * 0.55} ${random(-33, -25)} ${left}`,
    `Q-15 ${left * 0.85}-12 ${left * 0.55}`,
    `C-20-66 ${tip + 6}-74 ${tip - 6}-104`,
    `C${tip + 22}-80 6-62 12 ${right * 0.55}`,
    `Q22 ${right * 0.7} ${random(22, 30)} ${right}`,
    `C38 ${right * 0.55} 34-10 15 0Q0 4-15 0Z`,
  ].join('');
}

export function flame(pad: Pad): void {
  const { random } = pad;
  const own = frame(pad, { turn: random(-6, 6), stretch: random(0.85, 1.1) });
  const body = shape(own, tongues(own), { tint: 0.08, outline: 0.8 });
  const core = frame(own, { y: -1, scale: random(0.56, 0.66) });
  shape(core, tongues(core), { color: EARTHS.gold, outline: 0, inside: body });
  shape(own, leaf([0, -2], [random(-3, 5), random(-34, -24)], 11), { color: EARTHS.bone, outline: 0 });
  const [x, y] = [pick(pad, [-20, 24]), random(-88, -76)];
  if (chance(pad, 0.55)) shape(own, leaf([x, y], [x + random(-5, 5), y - 17], 6, 2), { tint: 0.08, outline: 0 });
  else dots(own, [[x, y - 8]], 2.2, { tint: 0.08 });
}

export function puff(pad: Pad): void {
  const { random } = pad;
  const own = frame(pad, { x: random(-14, 14), turn: random(-20, 20) });
  const cloud = shape(own, lobed([0, 0], random(42, 52), random(34, 40), pick(pad, [5, 6, 7]), random), {
    tint: pick(pad, [0.3, 0.46, 0.6]),
    outline: 0.8,
  });
  shade(own, oval([10, 32], 54, 24), { inside: cloud, grain: 'light' });
  line(own, spiral([random(-5, 5), -3], random(20, 26), random(1.3, 1.8), random(1, 3)), { weight: 0.85 });
}
