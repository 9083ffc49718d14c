import { lerp } from '../../../../../../../shared/mural/geometry.ts';
import { areaOf, dots, line, type Paint, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { frame, type Pad } from '../../../../../../../shared/mural/sketch/pad.ts';
import { lobed, oval, type Spot, spiral, times } from '../../../../../../../shared/mural/sketch/paths.ts';
import { PALETTE } from '../palette.ts';
import { FRONT } from '../plot.ts';
import { spread, strewn } from '../props/lines.ts';
import { deep, motif, soft } from '../props/paints.ts';
import { torch } from '../props/person.ts';
import { house } from '../props/works.ts';
import { swell } from '../terrains/waters.ts';
import { ALARMED, attacker, many, overhead, patch, reachOf, type Scene, sidesOf, towering, victim } from './scene.ts';

const EMBER = '#b8431f';
const DEEPS = '#3a6c80';

/** Billows that rise from `from`, and drift over the picture beneath the Traits. */
export function smoke({ pad, toll, headroom }: Scene, [x, y]: Spot, drift: number, paints: [Paint, Paint]): void {
  const count = Math.round(lerp(3, 7, toll));
  times(count, (share, index) => {
    const [at, radius] = [x + drift * share ** 2.2, lerp(24, lerp(40, 56, toll), Math.min(1, share * 1.6))];
    const top = radius * 0.9 - Math.min(headroom(at - radius), headroom(at + radius));
    const middle: Spot = [at, lerp(y, top, Math.sin(share * 1.57))];
    shape(pad, lobed(middle, radius * 1.2, radius * 0.9, 7, pad.random), paints[index % 2]);
    line(pad, spiral(middle, radius * 0.5, 1.3, index), { ...soft('stone'), weight: 1 });
  });
}

export function fire(scene: Scene): void {
  const { pad, half, flank, toll, headroom } = scene;
  const reach = reachOf(scene);
  const glow = spread(pad, -150, 150, 76).map((x) => {
    const top = -lerp(130, 320, toll) * pad.random(0.8, 1);
    return `M${x - 50} 10C${x - 80} ${top * 0.4} ${x + 20} ${top * 0.6} ${x - 6} ${top}C${x + 70} ${top * 0.6} ${x + 30} ${top * 0.4} ${x + 56} 10Z`;
  });
  shape(pad, glow.join(''), { color: PALETTE.gold, tint: 0.42, outline: 0 });
  for (const side of sidesOf(scene)) {
    const height = headroom(side * flank) * lerp(0.4, 0.8, toll);
    smoke(scene, [side * flank, -height * 0.7], -side * flank * lerp(0.2, 0.72, toll), [
      soft('char', 0.7),
      deep('stone', 0.7),
    ]);
    for (const x of spread(pad, Math.max(reach, flank + 20), 150, 92)) {
      motif(pad, 'flames', {
        x: side * x,
        y: 44,
        scale: ((height + 44) / 100) * pad.random(0.85, 1.05),
        stretch: 0.58,
        color: EMBER,
      });
    }
  }
  shape(pad, patch(scene, 84), soft('char', 0));
  for (const x of spread(pad, -reach + 60, reach, 84)) {
    motif(pad, 'flames', { x, y: FRONT, scale: lerp(0.95, 1.35, toll) * pad.random(0.85, 1.1), color: EMBER });
  }
  const x = Math.max(30 - half, 10 - reach);

  attacker(scene, { x }, { arms: ['out', 'flung'], lean: 8, stride: 18, holds: [torch] });
}

/** A wave about 100 tall, which curls over to the right. */
function breaker(pad: Pad): void {
  const crest = 'M-34 4C-26-30-30-92 2-98C24-100 32-78 21-69C15-65 8-69 11-76C-6-76-4-24 30 4Z';
  const claws = times(7, (share) => {
    const angle = lerp(-2.5, 0.5, share);
    return oval([5 + Math.cos(angle) * 21, -80 + Math.sin(angle) * 18], 5.4);
  });
  shape(pad, claws.join(''), deep('bone', 0.6));
  shape(pad, crest, { color: DEEPS });
  line(pad, 'M-24 0C-18-30-22-86 2-90Q20-90 19-77M-12 0C-12-30-16-76 2-82M4 0Q-8-24-8-52', {
    ...deep('bone'),
    weight: 1.4,
  });
  dots(
    pad,
    [
      [32, -62],
      [25, -55],
      [34, -48],
    ],
    1.9,
    { color: DEEPS },
  );
}

export function flood(scene: Scene): void {
  const { pad, half, flank, toll, room } = scene;
  const reach = Math.max(reachOf(scene), flank + 20);
  const level = lerp(-16, -120, toll);
  const water = areaOf(
    pad,
    `M${-reach - 50} ${FRONT + 6}Q${-reach} 40 ${-reach} ${level - 30}H${reach}Q${reach} 40 ${reach + 50} ${FRONT + 6}Z`,
  );
  const cloud = overhead(scene);
  const across = Math.min(half - Math.abs(cloud.x) + 30, lerp(90, 220, toll));
  const rain = strewn(pad, across - 14, [44, 84], 30).map(([x, y]) => `M${cloud.x + x} ${cloud.y + y}l-9 26`);
  line(pad, rain.join(''), { color: DEEPS, tint: 0.28, weight: 1.3 });
  for (const x of spread(pad, -across, across, 76))
    shape(pad, lobed([cloud.x + x, cloud.y + pad.random(-14, 0)], 60, 38, 7, pad.random), soft('char', 0.7));
  swell(scene, level, { color: DEEPS, tint: 0.56 }, water, false);
  for (const side of sidesOf(scene))
    breaker(frame(towering(scene, side, side > 0 ? 0.84 : 0.62), { stretch: lerp(0.62, 0.76, room) }));
  swell(scene, 10, { color: DEEPS, tint: 0.28 }, water, true);
  times(many(scene, 1, 3 + room), (share, index) => {
    const x = (share - 0.5) * reach * 1.3;
    if (index === 1) house(frame(pad, { x, y: 112, turn: 18, scale: 1.1 }), 50);
    else victim(scene, { x, y: 132, scale: 1.25, turn: pad.random(-14, 14) }, ALARMED);
  });
  swell(scene, 78, { color: DEEPS }, water, false);
  swell(scene, 108, { color: DEEPS }, water, true);
}
