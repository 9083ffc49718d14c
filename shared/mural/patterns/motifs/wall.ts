import { type Area, line, shade, shape } from '../../sketch/draw.ts';
import { chance, frame, type Pad, pick } from '../../sketch/pad.ts';
import { type Spot, times } from '../../sketch/paths.ts';
import { EARTHS, type Turn } from '../motif.ts';

export const WALL_PITCH = 72;
const COURSE = 15;

/** From left to right, beginning and ending in a gap. */
function battlements({ random }: Pad, half: number, y: number, count: number): Spot[] {
  const step = (2 * half) / count;
  const merlons = times(count, (_, index): Spot[] => {
    const [from, to, top] = [-half + step * (index + 0.2), -half + step * (index + 0.8), y - random(11, 14)];
    return [
      [from, y],
      [from, top],
      [to, top],
      [to, y],
    ];
  });
  return [[-half, y], ...merlons.flat(), [half, y]];
}

function masonry(pad: Pad, half: number, courses: number, inside: Area): void {
  times(courses, (_, row) => {
    const y = -row * COURSE;
    if (row > 0) line(pad, `M${-half} ${y}H${half}`, { weight: 0.5, blunt: true, inside });
    for (let x = -half + (row % 2 ? 6 : 18); x < half; x += 24) {
      const joint = x + pad.random(-3, 3);
      line(pad, `M${joint} ${y}v${-COURSE}`, { weight: 0.5, blunt: true, inside });
      if (joint + 24 < half && chance(pad, 0.3)) shade(pad, `M${joint} ${y}h24v${-COURSE}h-24Z`, { grain: 'light' });
    }
  });
}

export function wall(pad: Pad, { isFirst, isLast }: Turn): void {
  const half = WALL_PITCH / 2;
  const top = battlements(pad, half, -3 * COURSE - 6, 3);
  masonry(pad, half, 3, shape(pad, [...top, [half, 0], [-half, 0]], { tint: 0.52, outline: 0 }));
  line(pad, `M${-half} ${-3 * COURSE}H${half}`, { weight: 0.5, blunt: true });
  line(pad, [...(isFirst ? [[-half, 0] as Spot] : []), ...top, ...(isLast ? [[half, 0] as Spot] : [])], {
    blunt: true,
  });
  line(pad, `M${-half} 0H${half}`, { blunt: true });
}

export function tower(whole: Pad): void {
  const pad = frame(whole, { y: 4, turn: whole.random(-2, 2) });
  const top = -pad.random(72, 84);
  const shaft = shape(pad, `M-21 0L-17 ${top}H17L21 0Q0 4-21 0Z`, { tint: 0.66 });
  shade(pad, `M9 4L7 ${top}H24V4Z`, { inside: shaft, grain: 'light' });
  line(pad, `M-19-16h12m5-13h14M-18-42h8M6-10h12`, { weight: 0.5 });
  const opening = chance(pad, 0.35) ? 'M-9 1V-20Q0-38 9-20V1Z' : '';
  shape(pad, `${opening}M-3 ${top + 28}v-12q3-6 6 0v12Z`, { color: EARTHS.soot, outline: 0 });
  if (chance(pad, 0.5)) {
    const roof = `M-25 ${top + 3}Q-9 ${top - 12} 0 ${top - 36}Q9 ${top - 12} 25 ${top + 3}Q0 ${top + 8}-25 ${top + 3}Z`;
    shape(pad, roof, { color: pick(pad, [EARTHS.redOchre, EARTHS.woad]), tint: 0.1 });
  } else shape(pad, [...battlements(pad, 27, top - 6, 3).slice(1, -1), [21, top + 5], [-21, top + 5]], { tint: 0.52 });
}
