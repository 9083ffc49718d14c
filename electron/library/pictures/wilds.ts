import { shadow } from '../../../shared/mural/sketch/buildings.ts';
import { line, shape } from '../../../shared/mural/sketch/draw.ts';
import { frame, type Pad } from '../../../shared/mural/sketch/pad.ts';
import { deep, soft } from '../../../shared/mural/sketch/palette.ts';
import { leaf, limb, oval } from '../../../shared/mural/sketch/paths.ts';
import {
  at,
  CHALK,
  DARK,
  FINE,
  fir,
  flame,
  foliage,
  GRANITE,
  mass,
  roundTree,
  shrub,
  smoke,
  THATCH,
  TILES,
} from './parts.ts';

export function greatTree(pad: Pad): void {
  const boughs = 'L-96-176L-84-188L-20-142L-10-230H12L20-144L86-190L96-176L28-104';
  mass(
    pad,
    `M-74 0Q-24-18-26-104${boughs}Q24-18 76 0H34L20-10L6 0H-20L-30-9L-42 0Z`,
    deep('bark'),
    'M10-140H100V0H22Z',
  );
  line(pad, 'M-12-24Q-4-50-14-96', { ...deep('sand'), weight: 0.6 });
  shape(pad, oval([3, -76], 8, 15), DARK);
  for (const x of [-66, 66]) foliage(at(pad, x, -246), 60, 44, deep('olive'));
  for (const x of [-100, 100]) foliage(at(pad, x, -184), 54, 42);
  foliage(at(pad, 0, -266), 62, 46);
  foliage(at(pad, 0, -200), 56, 36, soft('pine'));
}

export function wood(pad: Pad): void {
  fir(at(pad, -62, 0, 2.7), soft('pine'));
  fir(at(pad, 26, 0, 3.12));
  roundTree(at(pad, 100, 0, 1.9), deep('olive'));
  roundTree(at(pad, -108, 0, 1.56), deep('gold'));
  shrub(at(pad, -28), 30);
}

export function orchard(pad: Pad): void {
  for (const [x, size] of [
    [0, 3.05],
    [-98, 1.9],
    [98, 2],
  ] as const) {
    const tree = at(pad, x, 0, size);
    roundTree(tree, x ? deep('pine') : deep('olive'));
    const fruit = [
      [-15, -80],
      [1, -89],
      [15, -79],
      [-19, -62],
      [0, -66],
      [18, -60],
    ];
    shape(tree, fruit.map(([across = 0, up = 0]) => oval([across, up], 7.5 / size)).join(''), {
      ...(x ? THATCH : TILES),
      outline: 0.5,
    });
  }
  shape(pad, [26, 42, 58].map((x) => oval([x, -32], 9)).join(''), { ...TILES, outline: 0.5 });
  shape(pad, 'M14-30H70L62 0H22Z', { ...THATCH, outline: 0.7 });
}

export function peak(pad: Pad): void {
  mass(pad, 'M10 0L60-160L92-206L122-140L158 0Z', deep('stone'), 'M92-210L100-100L120 0H170V-210Z');
  const edge = 'M-156 0L-108-140L-86-156L-56-240L-18-312L22-246L44-226L74-130L118 0Z';
  const inside = shape(pad, edge, soft('stone', 0));
  shape(pad, 'M-90-200L-58-190L-44-214L-24-176L-4-210L18-184L32-208L70-190V-320H-90Z', {
    ...CHALK,
    outline: 0.5,
    inside,
  });
  shadow(pad, 'M-18-312L-8-230L14-170L0-110L40 0H130V-312Z', inside);
  line(pad, edge);
  line(pad, 'M-86-154l14 44l-18 40M-30-130l-10 46', FINE);
  for (const [x, size] of [
    [-122, 0.9],
    [-80, 0.68],
    [84, 0.8],
    [122, 0.62],
  ] as const)
    fir(at(pad, x, 0, size));
}

export function volcano(pad: Pad): void {
  smoke(at(pad, 26, -216, 1.15));
  smoke(frame(pad, { x: -34, y: -208, flip: true }));
  flame(at(pad, 0, -196, 1.6));
  mass(
    pad,
    'M-156 0Q-70-90-46-206L-20-196L4-204L24-196L46-208Q70-90 156 0Z',
    deep('stone'),
    'M24-210Q40-90 84 0H170V-210Z',
  );
  shape(
    pad,
    'M-46-206L-20-196L4-204L24-196L46-208L58-150Q46-132 36-160Q34-80 18-92Q8-100 6-150Q-8-140-14-70Q-34-44-34-90L-32-156Q-48-128-58-152Z',
    TILES,
  );
  line(pad, 'M-22-180L-24-84M22-180V-112', { ...deep('gold'), weight: 1.2 });
}

export function cave(pad: Pad): void {
  fir(at(pad, -52, -212));
  fir(at(pad, 50, -206, 0.7));
  mass(
    pad,
    'M-156 0L-144-96L-110-176L-62-220L14-228L78-202L128-140L156 0Z',
    soft('stone'),
    'M14-230L78-150L110-90L116 0H170V-230Z',
  );
  line(pad, 'M-110-174l22 26l-10 34M-20-224l8 36M-144-94l34 14', FINE);
  shape(
    pad,
    'M-84 0L-76-84L-58-124L-46-98L-36-146L-18-114L-4-156L12-120L28-144L40-100L54-122L74-76L82 0Z',
    deep('char'),
  );
  shape(pad, `${leaf([-8, -58], [-34, -68], 12)}${leaf([8, -58], [34, -68], 12)}`, deep('gold', 0));
  shape(pad, 'M-116 0L-106-32L-74-40L-54 0ZM62 0L76-26L104-22L112 0Z', GRANITE);
}

export function lair(pad: Pad): void {
  const [hide, belly] = [deep('pine'), soft('gold', 0.6)];
  shape(pad, 'M-6-110L-30-306Q-50-258-92-262Q-92-218-136-206Q-116-176-142-140Q-90-140-70-90Z', TILES);
  line(pad, 'M-14-120L-90-258M-20-116L-132-204M-26-110L-134-142', FINE);
  shape(pad, limb('M-70-50C-170-60-160 0-90-12H-10', 44, 24, 16, 3), hide);
  shape(pad, 'M46-170l-24-14l24-10l-16-22l26-2l-6-26l24 12l6-26l16 24Z', { ...THATCH, outline: 0.6 });
  shape(pad, limb('M-50-72C10-90 90-40 74-130C60-190 66-224 98-218', 84, 86, 46, 34, 34), hide);
  shape(pad, limb('M-20-44C50-30 104-60 88-136Q80-170 82-192', 6, 20, 14, 6), belly);
  shape(pad, 'M82-238Q112-244 122-228L156-218L154-202L120-204L144-186L136-178Q96-186 82-204Z', hide);
  shape(pad, `${leaf([94, -236], [76, -280], 13)}${leaf([112, -224], [98, -222], 9)}`, deep('bone', 0.6));
  for (const x of [-48, 44]) shape(at(pad, x), 'M-22-70Q-30-30-10-22L-14 0H32L12-14Q24-44 16-70', hide);
}
