import { areaOf, hatch, line, shade, shape } from '../../sketch/draw.ts';
import { chance, frame, type Pad, pick } from '../../sketch/pad.ts';
import { curve, lobed, type Spot, times } from '../../sketch/paths.ts';
import { EARTHS } from '../motif.ts';

export function hill(pad: Pad): void {
  const { random } = pad;
  const [half, top, peak] = [random(84, 104), random(-74, -48), random(-20, 20)];
  const brow = (share: number): string => {
    const [out, y, x] = [half * share, top * share, peak * share];
    return `M${-out} 0C${-out * 0.62} ${y * 0.2} ${x - out * 0.52} ${y} ${x} ${y}S${out * 0.66} ${y * 0.2} ${out} 0`;
  };
  const body = shape(pad, `${brow(1)}Q0 9 ${-half} 0Z`, { tint: pick(pad, [0.14, 0.26, 0.38]), outline: 0 });
  shade(pad, `M${peak + 8} ${top}Q${peak + 44} ${top * 0.4} ${peak + 10} 9H${half}V${top}Z`, {
    inside: body,
    grain: 'light',
  });
  const spots = times(
    5,
    (share): Spot => [
      peak * 0.5 + (share - 0.5) * half * 0.95,
      top * (0.62 - 1.8 * (share - 0.5) ** 2) + random(-4, 4),
    ],
  );
  const dress = pick(pad, ['tufts', 'tufts', 'furrows', 'bands']);
  if (dress === 'tufts') {
    const tufts = spots.map(([x, y], index) => {
      const foot = index % 2 ? y * 0.4 : y;
      return `M${x - 2} ${foot}l-4-7M${x} ${foot}v-10M${x + 2} ${foot}l4-7`;
    });
    line(pad, tufts.join(''), { weight: 0.6 });
  } else if (dress === 'furrows') {
    const furrows = times(6, (share) => {
      const x = (share - 0.62) * half * 1.3;
      return `M${x} 1Q${x + 6} ${top * 0.5} ${x + 42} ${top * 0.95}`;
    });
    line(pad, furrows.join(''), { weight: 0.55, inside: body });
  } else {
    const strips = times(4, (share) => {
      const y = top * (0.02 + share * 0.74);
      return `M${-half} ${y + 12}Q${peak} ${y - 20} ${half} ${y + 2}v-9Q${peak} ${y - 28} ${-half} ${y + 4}Z`;
    });
    shape(pad, strips.join(''), { color: EARTHS.gold, tint: 0.1, outline: 0.45, inside: body });
  }
  if (chance(pad, 0.25)) {
    const bush = frame(pad, { x: peak + random(-8, 8), y: top + 1 });
    line(bush, 'M0 1V-10');
    shape(bush, lobed([0, -15], 10, 9, 6, random), { outline: 0.7 });
  }
  line(pad, brow(1), { weight: 1.15 });
}

export function mountain(whole: Pad): void {
  const { random } = whole;
  const pad = frame(whole, { stretch: random(0.88, 1.12) });
  const [x, top] = [random(-8, 8), random(-106, -86)];
  const shoulder = chance(pad, 0.6) ? random(4, 9) : -2;
  const skyline: Spot[] = [
    [-66, 0],
    [random(-50, -44), top * 0.26],
    [random(-34, -29), top * 0.56 - shoulder],
    [x - 19, top * 0.6],
    [x - 9, top * 0.86],
    [x, top],
    [x + random(12, 16), top * 0.78],
    [x + random(19, 22), top * 0.6],
    [random(36, 41), top * 0.44],
    [random(48, 52), top * 0.18],
    [66, 0],
  ];
  const body = shape(pad, [...skyline, [20, 4], [-24, 3]], { tint: pick(pad, [0.34, 0.48]), outline: 0 });
  const ridge = times(
    6,
    (share, index): Spot => [
      x + share * 10 + (index && (index % 2 ? -1 : 1) * random(2, 7)),
      top * (1 - share) + share * 4,
    ],
  );
  const lee: Spot[] = [...ridge, [70, 4], [70, top]];
  const shadow = shape(pad, lee, { tint: 0.14, outline: 0, inside: body });
  hatch(pad, areaOf(pad, [...ridge.slice(2), [44, 2], [x + 24, top * 0.42]]), { turn: 62, gap: 2.4, weight: 0.42 });
  const snowline = times(
    9,
    (share, index): Spot => [x - 28 + share * 56, top * (index % 2 ? random(0.56, 0.64) : random(0.68, 0.73))],
  );
  const snow: Spot[] = [...snowline, [x + 28, top - 4], [x - 28, top - 4]];
  shape(pad, snow, { color: EARTHS.bone, outline: 0, inside: body });
  shade(pad, snow, { inside: shadow, grain: 'light', tint: 0.14 });
  line(pad, ridge.slice(0, 5), { weight: 0.7 });
  line(
    pad,
    curve([
      [-26, top * 0.4],
      [-30, top * 0.24],
      [random(-42, -36), top * 0.1],
    ]),
    { weight: 0.6 },
  );
  line(pad, skyline, { weight: 1.1 });
}
