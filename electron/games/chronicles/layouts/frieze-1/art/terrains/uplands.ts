import { lerp } from '../../../../../../../shared/mural/geometry.ts';
import { line, type Paint, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { chance, frame, type Pad } from '../../../../../../../shared/mural/sketch/pad.ts';
import { type Spot, times } from '../../../../../../../shared/mural/sketch/paths.ts';
import { FRONT, SIDES, type Stage } from '../plot.ts';
import { sheep } from '../props/beasts.ts';
import { hump, spread, strewn, tufts } from '../props/lines.ts';
import { deep, pale, soft } from '../props/paints.ts';
import { broadleaf, conifer } from '../props/plants.ts';
import { hummocks, knoll } from './ground.ts';

/** A round hill in bands, as an embroiderer fills one. */
function bandedHill(pad: Pad, half: number, height: number, paint: Paint, band: Paint): void {
  const body = shape(pad, `${hump(0, 0, half, height)}Z`, { ...paint, outline: 0 });
  const strips = times(Math.round(height / 62), (_, index) => {
    const y = 30 - height + index * 62;
    return `M${-half} ${y + 50}Q0 ${y - 16} ${half} ${y + 4}v26Q0 ${y + 10} ${-half} ${y + 76}Z`;
  });
  shape(pad, strips.join(''), { ...band, outline: 0, inside: body });
}

export function hills(stage: Stage): void {
  const { pad, half, flank, room } = stage;
  for (const [share, height] of [
    [-0.4, 300],
    [0.42, 255],
    [0, 160],
  ] as const) {
    const reach = half * (1.02 - Math.abs(share));
    bandedHill(
      frame(pad, { x: share * half, y: 10 }),
      reach,
      height * pad.random(0.9, 1.1),
      pale(share ? 'pine' : 'gold'),
      pale('olive'),
    );
  }
  for (const side of SIDES) {
    const height = lerp(120, 200, room) * pad.random(0.85, 1.15);
    const own = frame(pad, { x: side * (flank + 8), y: 40 });
    broadleaf(frame(own, { y: 6 - height, scale: 1.15, stretch: 1.3 }));
    bandedHill(own, lerp(84, 140, room), height, {}, soft('pine'));
    line(own, hump(0, 0, lerp(84, 140, room), height));
  }
  knoll(stage);
  tufts(pad, strewn(pad, half - 30, [34], 70));
  hummocks(stage, 84, 150, [soft('pine'), {}]);
  for (const [x, y] of strewn(pad, half - 50, [72, 116], 170).filter(([at]) => stage.isFree(at)))
    sheep(frame(pad, { x, y, scale: 0.62, flip: chance(pad, 0.5) }));
}

interface Faces {
  lit: Paint;
  lee: Paint;
  outline: number;
  hasSnow: boolean;
}

function peak(pad: Pad, half: number, height: number, { lit, lee, outline, hasSnow }: Faces): void {
  const { random } = pad;
  const slope = (side: number): Spot[] => [
    [side * half * random(0.2, 0.3), -height * 0.76],
    [side * half * random(0.4, 0.48), -height * random(0.62, 0.7)],
    [side * half * random(0.58, 0.66), -height * 0.34],
    [side * half * 0.8, -height * random(0.2, 0.3)],
    [side * half, 0],
  ];
  const skyline: Spot[] = [...slope(-1).reverse(), [0, -height], ...slope(1)];
  const body = shape(pad, skyline, { ...lit, outline: 0 });
  const ridge = times(6, (share, index): Spot => [index && half * (index % 2 ? -0.06 : 0.14), -height * (1 - share)]);
  shape(pad, [...ridge, [half, 0], [half, -height]], { ...lee, outline: 0, inside: body });
  if (hasSnow) {
    const hem = times(
      9,
      (share, index): Spot => [(share - 0.5) * half * 1.1, -height * (index % 2 ? random(0.6, 0.67) : 0.75)],
    );
    shape(pad, [...hem, [half, -height - 4], [-half, -height - 4]], { ...deep('bone', 0), inside: body });
  }
  line(pad, skyline, outline > 0 ? { weight: outline } : soft('stone'));
}

export function mountain(stage: Stage): void {
  const { pad, half, flank, room, headroom } = stage;
  const far = { lit: pale('stone'), lee: { tint: 0.42 }, outline: 0, hasSnow: true };
  for (const share of [0.05, -0.45, 0.48]) {
    const x = share * half;
    peak(
      frame(pad, { x, y: 10 }),
      half * (1.02 - Math.abs(share)) * 0.95,
      headroom(x) * (Math.abs(share) < 0.2 ? 0.98 : pad.random(0.72, 0.86)),
      far,
    );
  }
  const near = { lit: { tint: 0.28 }, lee: {}, outline: 1, hasSnow: true };
  for (const side of SIDES) {
    const x = side * (flank + 8);
    peak(
      frame(pad, { x, y: 40 }),
      lerp(64, 124, room),
      headroom(x) * lerp(0.7, 1, room) * pad.random(0.85, 1.05),
      near,
    );
  }
  const ledge = knoll(stage, { tint: 0.28 });
  const clefts = spread(pad, -half, half, 64).map((x) => `M${x} ${pad.random(12, 22)}l26 4l-9 34l7 60h-30l12-56Z`);
  shape(pad, clefts.join(''), { outline: 0, inside: ledge });
  spread(pad, -half, half, 84).forEach((x, index) => {
    const own = frame(pad, { x, y: FRONT + 4 });
    peak(own, 72, pad.random(58, 96), { ...near, lee: soft('char'), hasSnow: false });
    if (index % 2 && stage.isFree(x)) conifer(frame(own, { x: -42, scale: pad.random(0.8, 1.1), stretch: 1.2 }));
  });
}
