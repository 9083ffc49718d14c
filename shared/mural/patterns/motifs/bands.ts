import { dots, line, shade, shape } from '../../sketch/draw.ts';
import { frame, type Pad } from '../../sketch/pad.ts';
import { leaf, times } from '../../sketch/paths.ts';
import { EARTHS, type Turn } from '../motif.ts';

export const BAND_PITCH = 132;
const HALF = BAND_PITCH / 2;

/** Three strands, each lying against the next. */
export function rope(pad: Pad, { isFirst, isLast }: Turn): void {
  const { random } = pad;
  times(3, (_, index) => {
    const own = frame(pad, { x: (index - 1) * 44 });
    const [up, down] = [random(-33, -27), random(27, 33)];
    const lay = `M-52 22C-26 22-18 ${up} 14 ${up}Q28 ${up} 36-22`;
    const strand = shape(own, `${lay}C18-14 14 ${down}-26 ${down}Q-44 ${down}-52 22Z`, {
      tint: index % 2 ? 0.42 : 0.2,
      outline: 0,
    });
    shade(own, 'M-54 14Q0 20 20-8V40H-54Z', { inside: strand, grain: 'light', color: EARTHS.bark });
    line(own, `M36-22C18-14 14 ${down}-26 ${down}Q-44 ${down}-52 22`, { blunt: true, weight: 1.1 });
    line(own, isFirst && index === 0 ? lay : `M-8-22Q2 ${up} 14 ${up}Q28 ${up} 36-22`, { blunt: true, weight: 1.1 });
  });
  for (const side of [isFirst && -1, isLast && 1]) {
    if (!side) continue;
    const end = frame(pad, { x: side * (HALF + 2), flip: side < 0 });
    for (const y of [-26, 26, 0])
      shape(end, leaf([0, y / 3], [random(44, 58), y + random(-6, 6)], 18), { tint: 0.42, outline: 0.8 });
    shape(end, 'M-22-30H6Q12 0 6 30H-22Q-16 0-22-30Z', { color: EARTHS.bark });
  }
}

/** Teeth of two colours between two rules. */
export function border(pad: Pad, { isFirst, isLast }: Turn): void {
  const { random } = pad;
  shape(pad, `M${-HALF}-40H${HALF}V40H${-HALF}Z`, { color: EARTHS.gold, tint: 0.12, outline: 0 });
  for (const middle of [-HALF / 2, HALF / 2]) {
    const own = frame(pad, { x: middle });
    const tooth = `M-33 28L${random(-4, 4)} ${random(-28, -23)}L33 28`;
    shape(own, `${tooth}Z`, { tint: 0.05, outline: 0 });
    line(own, tooth, { weight: 0.8, blunt: true });
    dots(own, [[random(-2, 2), 10]], 6.5, { color: EARTHS.bone });
    if (!isLast || middle < 0) dots(own, [[33, -11]], 6, { color: EARTHS.woad });
  }
  const ends = `${isFirst ? `M${-HALF}-40V40` : ''}${isLast ? `M${HALF}-40V40` : ''}`;
  line(pad, `M${-HALF}-28H${HALF}M${-HALF} 28H${HALF}`, { weight: 0.75, blunt: true });
  line(pad, `M${-HALF}-40H${HALF}M${-HALF} 40H${HALF}${ends}`, { weight: 1.3, blunt: true });
}
