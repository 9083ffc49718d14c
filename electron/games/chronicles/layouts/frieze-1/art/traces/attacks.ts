import { rivalOf } from '../../../../../../../shared/games/chronicles/terms.ts';
import { lerp } from '../../../../../../../shared/mural/geometry.ts';
import { dots, line, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { frame, type Pad } from '../../../../../../../shared/mural/sketch/pad.ts';
import { leaf, limb, lobed, oval, spiral, times } from '../../../../../../../shared/mural/sketch/paths.ts';
import { COLORS } from '../../plan.ts';
import { SIDES } from '../plot.ts';
import { spread, strewn } from '../props/lines.ts';
import { deep, motif, soft } from '../props/paints.ts';
import { arrow, bow, dagger, person } from '../props/person.ts';
import { bush } from '../props/plants.ts';
import { beam } from '../props/works.ts';
import { stars } from '../sky.ts';
import {
  ALARMED,
  attacker,
  clearing,
  FEET,
  many,
  overhead,
  reachOf,
  type Scene,
  sidesOf,
  stature,
  towering,
  victim,
} from './scene.ts';

const NIGHT = '#47536f';

export function ambush(scene: Scene): void {
  const { pad, flank, toll, room, headroom } = scene;
  const scale = stature(scene);
  clearing(scene);
  for (const side of sidesOf(scene)) {
    const own = frame(pad, { flip: side > 0 });
    const top = headroom(0) - 24;
    times(many(scene, 3, 6), (share, index) => {
      const angle = lerp(0.3, 1.32, share);
      const out = 1 - (index % 2) * 0.1;
      const at = { x: -Math.cos(angle) * (flank + 10) * out, y: -150 - Math.sin(angle) * (top - 150) * out };
      arrow(frame(own, { ...at, scale: 0.85, turn: lerp(-62, 10, share) }));
    });
    const archer = (x: number, y: number, lean: number): void => {
      attacker(
        scene,
        { x: side * x, y, scale: scale * 1.12, flip: side > 0 },
        { arms: ['out', 'drawn'], lean, holds: [bow] },
      );
      bush(frame(pad, { x: side * (x + 8), y: y + 12, scale: scale * 0.62, stretch: lerp(0.9, 1.2, room) }));
    };
    if (toll > 0.45) archer(flank + 8, -26, -24);
    archer(reachOf(scene) - 46, FEET - 4, 6);
  }
  times(room > 0.3 ? many(scene, 1, 3) : 1, (share, index) =>
    victim(scene, { x: (share - 0.5) * 130, scale: scale * 0.9, flip: index % 2 > 0 }, ALARMED),
  );
}

function ladder(pad: Pad, length: number): void {
  shape(
    pad,
    times(Math.floor(length / 30), (_, rung) => `M-20 ${-16 - rung * 30}h40v-7h-40Z`).join(''),
    deep('sand', 0.7),
  );
  for (const x of [-20, 20]) beam(pad, `M${x} 0V${-length}`, 8);
}

export function assault(scene: Scene): void {
  const { pad, half, flank, toll, enemy, headroom } = scene;
  const scale = stature(scene);
  clearing(scene);
  for (const side of sidesOf(scene)) {
    const length = headroom(side * flank) * lerp(0.65, 1.05, toll);
    const own = frame(frame(pad, { x: side * Math.min(half - 14, flank + 30), y: 50, flip: side > 0 }), { turn: 12 });
    ladder(own, length);
    times(length > 330 ? 2 : 1, (_, index) => {
      const climber = frame(own, { x: -10, y: 112 - length + index * 150, scale: 1.1 });
      person(climber, { dress: enemy, arms: ['out', 'up'], stride: 10, holds: [null, dagger] });
    });
  }
  const reach = Math.min(reachOf(scene) - 40, lerp(80, 170, toll));
  for (const x of spread(pad, -reach - 30, -reachOf(scene), 50).filter((x) => x > 30 - half && x < -reach - 30)) {
    for (const side of SIDES) motif(pad, enemy, { x: side * x, y: FEET, scale, flip: side < 0 });
  }
  for (const x of spread(pad, -reach, reach - 30, 58))
    attacker(scene, { x }, { arms: ['low', 'down'], lean: 14, stride: 19 });
  const ram = frame(pad, { x: reach - 14, y: FEET - 42 * scale, scale });
  beam(ram, `M0 0H${(-2 * reach + 10) / scale}`, 15);
  shape(ram, 'M-6-13Q14-22 36 0Q38 12 24 12L-6 12Z', soft('stone', 1));
  shape(ram, oval([4, -6], 13), deep('gold'));
  line(ram, spiral([4, -6], 10, 1.3), { weight: 0.8 });
}

function serpent(pad: Pad): void {
  shape(pad, limb('M-12-4C20-8 20-20 0-25S-18-40 0-45S16-58 4-62', 1, 6, 6.5, 5), deep('pine'));
}

export function betrayal(scene: Scene): void {
  const { pad, flank, toll, enemy } = scene;
  const scale = stature(scene) * 1.06;
  clearing(scene);
  const blade = towering(scene, 1, 0.95);
  serpent(blade);
  dagger(frame(blade, { y: -76, scale: 1.9, stretch: 0.8, turn: 180 }));
  shape(blade, limb('M9-13Q13-21 0-25T-11-33M0 0', 6), deep('pine'));
  shape(blade, limb('M10-52Q10-60 0-62T-2-68', 5.5), deep('pine'));
  line(blade, 'M14-64h7l3-3m-3 3l3 2', { tint: 0 });
  shape(blade, leaf([-2, -67], [16, -64], 9), deep('pine'));
  dots(blade, [[7, -67]], 1.1, deep('bone'));
  if (toll >= 0.3) {
    const flag = frame(towering(scene, -1, 0.8), { color: COLORS[rivalOf(enemy)] });
    beam(flag, 'M-4 0L-2-62L12-98', 2.2);
    shape(frame(flag, { x: 11, y: -95, turn: 20 }), 'M0 0H-24L-17 7L-26 12L-13 15L-22 26L-9 23L0 27Z');
  }
  const pairs = toll > 0.5 && flank > 200 ? [-110, 110] : [0];
  for (const x of pairs) {
    const stabbing = (grip: Pad): void => dagger(frame(grip, { turn: 112, scale: 1.15 }));
    victim(scene, { x: x + 36 * scale, scale }, { arms: ['up', 'out'], lean: -14, stride: 9 });
    const purse = (grip: Pad): void => void shape(grip, 'M-5-4H5L2 2C18 12 12 24 0 24S-18 12-2 2Z', deep('gold'));
    person(frame(pad, { x: x - 30 * scale, y: FEET, scale }), {
      dress: 'cloak',
      arms: ['up', 'down'],
      lean: 16,
      stride: 20,
      holds: [stabbing, purse],
    });
  }
  dots(pad, strewn(pad, reachOf(scene) - 30, [FEET - 2], 44), 6.5, deep('gold'));
}

function nightfall(scene: Scene): void {
  const { pad, half, toll } = scene;
  const { x, y } = overhead(scene);
  const across = x ? 110 : Math.min(half, lerp(120, 270, toll));
  const own = frame(pad, { x, y });
  const dark = shape(own, lobed([0, 0], across, 54, Math.round(across / 13), pad.random), {
    color: NIGHT,
    outline: 0.7,
  });
  stars(
    own,
    strewn(pad, across * 0.8, [-18, 18], 64).filter(([at]) => Math.abs(at) > 30),
    13,
    { ...deep('bone', 0), inside: dark },
  );
  shape(own, 'M18-34C-42-34-42 34 18 34C-12 20-12-20 18-34Z', soft('gold', 0));
}

export function sneak(scene: Scene): void {
  const { pad, enemy } = scene;
  const [scale, reach] = [stature(scene), reachOf(scene)];
  nightfall(scene);
  clearing(scene);
  const spy = frame(pad, { x: -scene.flank - 14, y: 10, scale: lerp(1.4, 2.3, scene.toll) });
  const lantern = (grip: Pad): void => {
    shape(grip, 'M0 0L-8 10H8ZM-7 25H7V28H-7Z', deep('char', 0));
    shape(grip, 'M-7 10H7V25H-7Z', deep('gold'));
  };
  person(spy, { dress: 'cloak', arms: ['low', 'down'], lean: 14, stride: 6, holds: [lantern] });
  bush(frame(spy, { x: -4, y: 16, scale: 0.44 }));
  const knife = (grip: Pad): void => dagger(frame(grip, { turn: 30, scale: 0.7 }));
  for (const x of spread(pad, 10 - reach, reach - 130, 100)) {
    person(frame(pad, { x, y: FEET, scale }), {
      dress: 'cloak',
      arms: ['up', 'out'],
      lean: 38,
      stride: 24,
      holds: [knife],
    });
  }
  const sleeper = rivalOf(enemy);
  person(frame(pad, { x: reach - 84, y: FEET - 14, scale, turn: 78, flip: true, color: COLORS[sleeper] }), {
    dress: sleeper,
    arms: ['down', 'down'],
    stride: 3,
    lean: 16,
  });
  line(
    pad,
    times(
      3,
      (share) =>
        `M${reach - 10 + share * 16} ${50 - share * 90}h${14 + share * 10}l${-14 - share * 10} ${16 + share * 10}h${14 + share * 10}`,
    ).join(''),
    { color: NIGHT, weight: 1.7, blunt: true },
  );
}
