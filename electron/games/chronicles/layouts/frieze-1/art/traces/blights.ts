import { lerp } from '../../../../../../../shared/mural/geometry.ts';
import { line, shade, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { chance, frame, type Pad } from '../../../../../../../shared/mural/sketch/pad.ts';
import { leaf, limb, lobed, oval, type Spot, times } from '../../../../../../../shared/mural/sketch/paths.ts';
import { PALETTE } from '../palette.ts';
import { SIDES } from '../plot.ts';
import { fishBones, flock, rat, starvedOx } from '../props/beasts.ts';
import { spread, strewn } from '../props/lines.ts';
import { deep, soft } from '../props/paints.ts';
import { person } from '../props/person.ts';
import { deadTree, toadstool } from '../props/plants.ts';
import { beam, skull } from '../props/works.ts';
import { smoke } from './elements.ts';
import {
  attacker,
  clearing,
  FEET,
  many,
  overhead,
  patch,
  reachOf,
  type Scene,
  sidesOf,
  stature,
  towering,
  victim,
} from './scene.ts';

const VENOM = '#8aa832';

export function famine(scene: Scene): void {
  const { pad, toll, room } = scene;
  const [scale, reach] = [stature(scene), reachOf(scene)];
  for (const side of sidesOf(scene)) {
    const tree = towering(scene, side, 0.85);

    deadTree(frame(tree, { stretch: lerp(0.7, 1, room) }));
  }
  const { x, y } = overhead(scene);
  flock(
    pad,
    times(many(scene, 2, 5), (share, index): Spot => [x + (share - 0.5) * (x ? 110 : 260), y + (index % 2) * 44 - 20]),
    66,
  );
  const dust = shape(pad, patch(scene, 12), soft('bark', 0.7));
  const cracks = strewn(pad, reach, [30, 80], 62).map(
    ([at, top]) => `M${at} ${top}l-10 16l14 14l-8 22m8-22l24-4l12 10m-50-20l-20 2`,
  );
  line(pad, cracks.join(''), { inside: dust, weight: 0.8 });
  for (const side of SIDES) {
    for (const at of spread(pad, reach - 14, Math.max(reach - 120, 130), 30)) {
      const stalk = frame(pad, { x: side * at, y: FEET, flip: chance(pad, 0.5), scale: pad.random(0.8, 1.15) });
      line(stalk, 'M0 0Q-4-70 12-68T22-48', { ...deep('char'), weight: 1.1 });
      shape(stalk, leaf([22, -52], [24, -20], 11), deep('sand', 0.7));
    }
  }
  const bowl = (grip: Pad): void => void shape(grip, 'M-8-10H20Q18 4 6 4T-8-10Z', deep('bone'));
  starvedOx(frame(pad, { x: -40 * scale, y: FEET, scale: scale * 1.25 }));
  times(toll > 0.5 && room > 0.3 ? 2 : 1, (_, index) =>
    victim(
      scene,
      { x: (78 + index * 52) * scale, flip: true, stretch: 0.85 },
      { arms: ['out', 'down'], lean: 24, stride: 6, holds: [bowl] },
    ),
  );
}

/** Death, about 100 tall. */
function reaper(pad: Pad): void {
  beam(pad, 'M13 0L9-98', 1.6);
  shape(pad, 'M8-99Q32-102 44-80Q28-93 9-92Z', deep('bone', 1));
  shape(pad, 'M-18 0Q-10-36-12-62Q-14-84-4-90Q8-86 7-68L13-58L12-48L6-52L11 0L4-5L-1 0L-7-5L-12 1Z', deep('char'));
  skull(frame(pad, { x: -1.5, y: -74, scale: 0.16, turn: 8 }));
  line(pad, 'M-2-63V-42M-8-59q6 3 12 0M-8-54q6 3 12 0M-7-49q5 3 10 0M8-57h6M8-54h6', {
    ...deep('bone'),
    weight: 1.2,
    blunt: true,
  });
}

export function plague(scene: Scene): void {
  const { pad, toll } = scene;
  const reach = reachOf(scene);
  if (toll >= 0.3) {
    const cross = towering(scene, -1, 0.6);
    for (const [x, y, scale] of [
      [-8, -14, 0.9],
      [12, 2, 0.62],
    ] as const) {
      shape(
        frame(cross, { x, y, scale, turn: pad.random(-9, 9) }),
        'M-4 0V-62H-18V-71H-4V-90H4V-71H18V-62H4V0Z',
        deep('bone'),
      );
    }
  }
  const { x, y } = overhead(scene);
  for (const [at, up] of strewn(pad, x ? 50 : lerp(70, 190, toll), [-24, 16], 50)) {
    const fly = frame(pad, { x: at - x, y: y + up, turn: pad.random(-50, 50) });
    shape(fly, `${leaf([0, 0], [-14, -18], 11)}${leaf([0, 0], [9, -20], 11)}`, deep('bone', 0.5));
    shape(fly, oval([0, 0], 11, 6), deep('char', 0));
  }
  reaper(towering(scene, 1, lerp(0.74, 0.95, scene.room)));
  clearing(scene);
  if (toll >= 0.3) {
    const cart = frame(pad, { x: 96 - reach, y: FEET, scale: stature(scene) * 0.9 });
    for (const [at, top] of [
      [-6, -56],
      [4, -76],
    ] as const) {
      const shroud = frame(cart, { x: at, y: top, turn: pad.random(-5, 5) });
      shape(shroud, `M-56-8Q0-14 30-10L36-6C58-22 58 22 36 6L30 10Q0 12-56 6Z`, deep('bone'));
      line(shroud, 'M-36-9V7M-10-11V9M16-11V10', { tint: 0, weight: 1.3, blunt: true });
    }
    beam(cart, 'M-56-40H70', 11);
    shape(cart, oval([0, -22], 22), soft('bark', 1.2));
    line(cart, 'M-22-22H22M0-44V0M-15-37L15-7M15-37L-15-7', { blunt: true });
  }
  spread(pad, toll >= 0.3 ? 190 - reach : -reach + 30, reach - 20, 62).forEach((at, index) => {
    rat(frame(pad, { x: at, y: index % 2 ? 76 : FEET, scale: lerp(0.8, 1, toll), flip: true }));
  });
}

function bellyUp(pad: Pad): void {
  const own = frame(pad, { turn: 180 + pad.random(-14, 14), scale: 0.8 });
  shape(own, 'M50 0Q14-36-28-4L-50-20L-43 0L-50 20L-28 4Q14 34 50 0Z', deep('bone'));
  line(own, 'M22-8l12 12m0-12l-12 12', { blunt: true });
}

export function poison(scene: Scene): void {
  const { pad, flank, toll, headroom } = scene;
  const reach = reachOf(scene);
  const venom = { color: VENOM };
  if (toll >= 0.3) {
    const ring = towering(scene, -1, 0.42);
    toadstool(frame(ring, { stretch: 0.7, turn: -6 }), deep('plum'));
    toadstool(frame(ring, { x: 22, y: 4, scale: 0.55, turn: 12 }), deep('plum'));
    const fumes = times(many(scene, 2, 5), (share, index) =>
      oval([-flank + (index % 2 ? 22 : -14), -160 - share * toll * 190], 20 - share * 9),
    );
    shape(pad, fumes.join(''), venom);
  }
  const scale = lerp(0.85, 1.3, toll);
  const [x, y] = [flank - 14, lerp(-150, 72 - headroom(flank), Math.min(1, toll * 1.4))];
  const drops = spread(pad, y + 80 * scale, 40, 58).map(
    (at, index) => `M${x + 20 - (index % 2) * 14} ${at - 24}c30 40 12 48 0 48s-30-8 0-48Z`,
  );
  shape(pad, drops.join(''), venom);
  const bottle = frame(pad, { x: x - 62 * scale, y, scale, turn: 118 });
  shape(bottle, 'M-42 52V-22Q-42-44-12-50V-78H-17V-88H17V-78H12V-50Q42-44 42-22V52Q0 60-42 52Z', {
    ...venom,
    outline: 1.1,
  });
  shape(bottle, oval([0, 10], 36), deep('char', 0));
  skull(frame(bottle, { y: 10, scale: 0.56, turn: -118 }));
  shape(pad, patch(scene, 44), venom);
  const bubbles = strewn(pad, reach - 30, [68, 114], 66).map((spot) => oval(spot, pad.random(6, 12)));
  shape(pad, bubbles.join(''), { ...venom, tint: 0.56, outline: 0.6 });
  for (const x of spread(pad, -10, reach - 40, 96)) bellyUp(frame(pad, { x, y: pad.random(66, 96) }));
  const cup = (grip: Pad): void => void shape(grip, 'M-9-16H9Q9-4 2-2V6H7V9H-7V6H-2V-2Q-9-4-9-16Z', deep('gold'));
  times(many(scene, 1, 2), (_, index) =>
    victim(scene, { x: -50 - index * 88 }, { arms: ['out', 'flung'], lean: -30, holds: [cup] }),
  );
}

export function pollution(scene: Scene): void {
  const { pad, flank, toll, headroom } = scene;
  const reach = reachOf(scene);
  for (const side of sidesOf(scene)) {
    const height = headroom(side * flank) * lerp(0.36, 0.56, toll);
    smoke(scene, [side * flank, -height - 14], -side * flank * lerp(0.3, 0.8, toll), [
      deep('char', 0.7),
      soft('char', 0.7),
    ]);
    const own = frame(pad, { x: side * flank, y: 60 });
    const stack = shape(own, `M-36 0L-20 ${-height - 50}H20L36 0Z`, deep('clay'));
    shade(own, `M-40 0V${-height - 60}H40V0Z`, { color: PALETTE.char, grain: 'bricks', inside: stack });
    shape(own, `M-27 ${-height - 44}v-18h54v18Z`, deep('char'));
  }
  const sludge = shape(pad, patch(scene, 46), deep('char'));
  const slicks = strewn(pad, reach - 20, [66, 120], 110).map(([x, y]) => `M${x - 36} ${y}q18-12 36 0t36 0`);
  line(pad, slicks.join(''), { ...deep('olive'), weight: 2, inside: sludge });
  for (const x of spread(pad, 120 - reach, reach - 24, 100))
    fishBones(frame(pad, { x, y: pad.random(86, 98), scale: 0.85, turn: pad.random(-14, 14) }));
  const tipper = frame(pad, { x: 26 - reach, y: FEET, scale: stature(scene) });

  shape(tipper, limb('M56-52Q76-46 76-10', 16, 20), deep('char', 0));
  attacker(scene, { x: 22 - reach }, { arms: ['out', 'low'], lean: 12 });
  const barrel = frame(tipper, { x: 42, y: -58, turn: 110 });
  shape(barrel, 'M-15-22H15Q23 0 15 22H-15Q-23 0-15-22Z', soft('bark', 1));
  line(barrel, 'M-18-10H18M-18 10H18', { weight: 1.2, blunt: true });
}

function evilEye(pad: Pad): void {
  shape(pad, lobed([0, 0], 138, 56, 13, pad.random), deep('plum'));
  const white = shape(pad, 'M-84 0Q0-68 84 0Q0 68-84 0Z', deep('bone', 1.2));
  shape(pad, oval([0, 0], 31), { inside: white });
  shape(pad, leaf([0, -26], [0, 26], 18), deep('gold', 0));
}

function ghost(pad: Pad): void {
  shape(pad, 'M0 0C22-10-20-26-18-52L-36-70L-18-66C-24-108 24-108 18-66L36-72L20-50C14-30 40-12 0 0Z', deep('bone', 1));
  shape(pad, `${oval([-7, -80], 4, 5)}${oval([7, -80], 4, 5)}${oval([0, -64], 4.5, 8)}`, deep('char', 0));
}

export function curse(scene: Scene): void {
  const { pad, flank, toll, room } = scene;
  const reach = reachOf(scene);
  for (const side of sidesOf(scene)) {
    shape(towering(scene, side, 0.9), 'M8-100L-7-68L0-69L-10-38L-4-40L-8-4L4-46L-2-45L8-75L2-74L16-100Z', soft('plum'));
  }
  const { x, y } = overhead(scene);
  evilEye(frame(pad, { x: x * 0.9, y, scale: lerp(0.7, x ? 0.85 : 1.05, toll) }));
  shape(pad, patch(scene, 84), deep('plum', 0.7));
  if (toll > 0.45 && room > 0.3)
    for (const side of SIDES) ghost(frame(pad, { x: side * (flank + 44), y: -30, scale: 1.3, flip: side > 0 }));
  for (const at of spread(pad, 130 - reach, reach - 20, 84))
    ghost(frame(pad, { x: at, y: FEET, scale: stature(scene) * pad.random(0.85, 1), turn: pad.random(-10, 10) }));
  const staff = (grip: Pad): void => {
    beam(grip, 'M0 66V-30', 3.6);
    skull(frame(grip, { y: -38, scale: 0.28 }));
  };
  person(frame(pad, { x: 56 - reach, y: FEET, scale: stature(scene) }), {
    dress: 'cloak',
    arms: ['out', 'flung'],
    holds: [staff],
  });
}
