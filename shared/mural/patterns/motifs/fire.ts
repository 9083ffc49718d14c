import { dots, line, shade, shape } from '../../sketch/draw.ts';
import { chance, frame, type Pad, pick } from '../../sketch/pad.ts';
import { curve, lobed, oval, type Spot, spiral, times } from '../../sketch/paths.ts';
import { EARTHS } from '../motif.ts';

/** A tongue that snakes up to a point, as a smooth closed outline. */
function tongue(height: number, width: number, sway: number, phase: number): string {
  const side = (way: number): Spot[] =>
    times(8, (share) => {
      const half = width * (0.45 + 2.7 * share) * (1 - share) ** 1.7;
      return [sway * share * Math.sin(share * 7.5 + phase) + way * half, -height * share];
    });
  return `${curve(side(-1))}${curve(side(1).reverse()).replace('M', 'L')}Z`;
}

export function flame(pad: Pad): void {
  const { random } = pad;
  const phase = random(0, 6);
  for (const side of [-1, 0.1, 1]) {
    const height = Math.abs(side) < 1 ? random(88, 112) : random(44, 70);
    const own = frame(pad, { x: side * 9, y: Math.abs(side), turn: side * random(8, 20) });
    const [width, sway, turn] = [11 + height / 11, random(8, 12), phase + side];
    const isHot = height < 54;
    const body = shape(
      own,
      tongue(height, width, sway, turn),
      isHot ? { color: EARTHS.gold, outline: 0.7 } : { tint: 0.05, outline: 0.7 },
    );
    if (!isHot)
      shape(own, tongue(height * 0.62, width * 0.5, sway * 0.5, turn - 1), {
        color: EARTHS.gold,
        outline: 0,
        inside: body,
      });
  }
  const spark = frame(pad, { x: pick(pad, [-21, 22]), y: random(-92, -74) });
  if (chance(pad, 0.6)) shape(spark, tongue(20, 4, 3, phase), { tint: 0.05, outline: 0 });
  else dots(spark, [[0, -8]], 2.2, { tint: 0.05 });
}

export function puff(pad: Pad): void {
  const { random } = pad;
  const own = frame(pad, { x: random(-22, 22), turn: random(-20, 20) });
  const cloud = shape(own, lobed([0, 0], random(42, 52), random(34, 40), pick(pad, [5, 6, 7]), random), {
    tint: pick(pad, [0.3, 0.46, 0.6]),
    outline: 0.8,
  });
  shade(own, oval([10, 32], 54, 24), { inside: cloud, grain: 'light' });
  line(own, spiral([random(-5, 5), -3], random(20, 26), random(1.3, 1.8), random(1, 3)), { weight: 0.85 });
}
