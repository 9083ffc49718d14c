// Each faces right, with its feet at the origin, and is about 100 long.
import { dots, line, type Paint, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { frame, type Pad, pick } from '../../../../../../../shared/mural/sketch/pad.ts';
import { leaf, limb, lobed, oval, type Spot, times } from '../../../../../../../shared/mural/sketch/paths.ts';
import { deep, soft } from './paints.ts';

export function sheep(pad: Pad): void {
  line(pad, 'M-24-24V0M-12-24V0M14-24V0M25-24V0', { ...deep('char'), weight: 1.4, blunt: true });
  shape(pad, lobed([0, -44], 44, 29, 9, pad.random), deep('bone', 0.8));
  shape(
    frame(pad, { x: 36, y: pick(pad, [-58, -34]), turn: 30 }),
    `${oval([8, 0], 16, 10)}M0-4l-13-9l4 14Z`,
    deep('char', 0),
  );
}

export function stag(pad: Pad): void {
  const legs = 'L24-40L28 0H24L15-36L9 0H5L7-37L-18-38L-22-22L-18 0H-22L-29-22L-28-34L-36-20L-37 0H-41L-41-24';
  shape(
    pad,
    `M-37-58Q-10-66 14-62L23-86L14-94L28-92L47-82L45-77L33-77Q34-54 24-40${legs}L-37-48L-45-62Z`,
    deep('clay', 0.7),
  );
  line(pad, 'M28-92Q14-104 14-122M20-101L6-106M16-110L24-120M31-92Q38-104 34-120M36-104L46-112', {
    ...deep('char'),
    weight: 1.1,
  });
  dots(
    pad,
    [
      [-24, -53],
      [-12, -50],
      [0, -54],
    ],
    2.4,
    deep('bone'),
  );
}

export function camel(pad: Pad): void {
  const back = 'M-38-52Q-34-70-24-72Q-12-98 4-74Q14-62 24-62Q34-64 33-84Q34-96 44-94L58-88V-82L44-82Q46-48 18-44';
  shape(
    pad,
    `${back}L19-24L26 0H20L12-24L9-38L3 0H-3L1-42L-20-43L-22-24L-16 0H-22L-29-26L-38 0H-44L-36-28Z`,
    deep('bark', 0.6),
  );
  shape(pad, 'M-24-73Q-11-97 3-75L2-52H-24Z', deep('clay', 0.6));
  line(pad, 'M-23-58H1', deep('bone'));
}

export function heron(pad: Pad): void {
  line(pad, 'M-2-44V0M4-44L14-26L0-22', { ...deep('char'), weight: 1.1 });
  shape(pad, limb('M12-58Q28-66 16-80T20-101', 10, 6, 9), deep('bone', 0.8));
  shape(pad, 'M23-105L46-97L22-97Z', deep('gold', 0.6));
  shape(pad, leaf([20, -62], [-34, -36], 25), deep('bone', 0.8));
  shape(pad, leaf([8, -59], [-34, -38], 14), soft('stone', 0.6));
}

/** About its middle. A dead one is flipped belly up by its frame. */
export function fish(pad: Pad, paint = deep('gold', 0.7)): void {
  shape(pad, 'M50 0Q14-36-28-4L-50-20L-43 0L-50 20L-28 4Q14 34 50 0Z', paint);
  line(pad, 'M20-14Q12 0 20 14', { weight: 0.7 });
  dots(pad, [[32, -3]], 3.4);
}

export function fishBones(pad: Pad): void {
  const ribs = times(4, (share) => `M${share * 40 - 30} ${-11 - share * 8}q10 ${11 + share * 8} 0 ${22 + share * 16}`);
  line(pad, `M-36 0H24${ribs.join('')}`, { ...deep('bone'), weight: 1.3, blunt: true });
  shape(pad, 'M22-18Q44-14 52 0Q44 14 22 18ZM-34 0L-52-17V17Z', deep('bone', 0));
  dots(pad, [[33, -3]], 4.5);
}

export function rat(pad: Pad): void {
  line(pad, 'M-30-10Q-52-4-56-20T-80-30', { ...deep('clay'), weight: 1.3 });
  shape(pad, `M-34-6C-40-48 8-48 24-30L52-12L22-7L26 0H14L10-6H-14L-10 0H-26Z`, deep('char', 0.5));
  shape(pad, oval([19, -35], 8), soft('clay', 0.6));
  dots(pad, [[33, -19]], 2.8, deep('bone'));
}

export function starvedOx(pad: Pad): void {
  const back = 'M-42-58L-34-68L-24-60Q-4-54 12-62L20-68L38-54L47-52L54-28L46-25L35-42L22-40';
  line(pad, 'M-41-58Q-52-48-48-24', { weight: 1.2 });
  shape(
    pad,
    `${back}L21-20L24 0H17L14-20L11-34L7 0H0L2-33Q-12-34-22-46L-25-24L-21 0H-28L-33-26L-38 0H-45L-42-28Z`,
    deep('bone', 1.1),
  );
  line(pad, times(5, (share) => `M${share * 28 - 16}-55q-5 8 0 ${12 + share * 5}`).join(''), { weight: 1.2 });
  shape(pad, 'M39-52Q26-62 33-74Q34-62 44-55Q54-60 53-73Q62-58 47-50Z', deep('char', 0));
  dots(pad, [[45, -43]], 2);
}

/** Birds on the wing, seen from far off. */
export function flock(pad: Pad, spots: Spot[], span: number, paint: Paint = deep('char')): void {
  for (const [x, y] of spots) {
    const bird = frame(pad, { x, y, scale: (span / 100) * pad.random(0.8, 1.1), turn: pad.random(-16, 16) });
    shape(bird, 'M-50-8Q-20-40 0-6Q20-40 50-8Q20-18 0 14Q-20-18-50-8Z', { ...paint, outline: 0 });
  }
}
