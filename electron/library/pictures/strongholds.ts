import {
  arch,
  battlements,
  cottage,
  door,
  pennant,
  roof,
  slab,
  stonework,
  tower,
  wall,
  windows,
} from '../../../shared/mural/sketch/buildings.ts';
import { dots, line, shape } from '../../../shared/mural/sketch/draw.ts';
import { frame, type Pad } from '../../../shared/mural/sketch/pad.ts';
import { deep, type Solid, soft } from '../../../shared/mural/sketch/palette.ts';
import { leaf, oval, type Spot, times } from '../../../shared/mural/sketch/paths.ts';
import {
  at,
  CHALK,
  DARK,
  FINE,
  GRANITE,
  mass,
  SANDSTONE,
  SLATE,
  shrub,
  smoke,
  THATCH,
  TILES,
  timber,
} from './parts.ts';

export function watchtower(pad: Pad): void {
  cottage(at(pad, 72), { width: 84, height: 56, stone: SANDSTONE, top: ['hipped', TILES] });
  wall(pad, 116, 176, GRANITE, 92);
  stonework(pad, 84, 176);
  door(pad, 36, 58);
  windows(pad, [[-2, -104]], 16, 36);
  shape(pad, 'M-46-168L-64-190H64L46-168Z', deep('stone'));
  const top = at(pad, 0, -190);
  pennant(at(top, 0, -tower(top, { width: 70, height: 42, stone: CHALK, top: ['gable', TILES] })), THATCH);
  battlements(top, 132, GRANITE);
  shrub(at(pad, -74), 32);
}

export function castle(pad: Pad): void {
  pennant(at(pad, 6, -tower(at(pad, 6), { width: 104, height: 250, stone: CHALK }) + 4), TILES);
  tower(at(pad, -62), { width: 46, height: 196, stone: SANDSTONE, top: ['cone', SLATE] });
  wall(pad, 250, 88, GRANITE);
  battlements(at(pad, 0, -88), 250, GRANITE);
  stonework(pad, 190, 88);
  for (const x of [-120, 120]) tower(at(pad, x), { width: 60, height: 146, stone: CHALK, top: ['cone', TILES] });
  door(pad, 54, 72);
}

export function gate(pad: Pad): void {
  wall(pad, 310, 84, GRANITE);
  battlements(at(pad, 0, -84), 310, GRANITE);
  wall(pad, 140, 190, SANDSTONE);
  battlements(at(pad, 0, -190), 140, SANDSTONE);
  shape(pad, arch([0, 0], 112, 152), CHALK);
  const way = shape(pad, arch([0, 0], 84, 136), deep('char'));
  const bars = times(5, (share) => `M${share * 60 - 30}-140V-52`).join('');
  line(pad, `${bars}M-44-112H44M-44-90H44M-44-68H44`, { ...deep('sand'), inside: way, blunt: true });
  for (const x of [-92, 92]) {
    pennant(at(pad, x, 6 - tower(at(pad, x), { width: 64, height: 250, stone: CHALK })), TILES);
    stonework(at(pad, x), 58, 70);
  }
}

export function palace(pad: Pad): void {
  roof(at(pad, 0, -120), 'hipped', 190, SLATE);
  pennant(at(pad, 0, -tower(pad, { width: 92, height: 212, stone: SANDSTONE, top: ['dome', THATCH] })), TILES);
  wall(pad, 236, 112, CHALK);
  shape(pad, slab([0, -108], 248, 14), TILES);
  windows(
    pad,
    [-68, 68].map((x): Spot => [x, -30]),
    22,
    56,
  );
  for (const x of [-122, 122]) tower(at(pad, x), { width: 58, height: 168, stone: SANDSTONE, top: ['onion', SLATE] });
  shape(pad, 'M-36 0V-62Q-36-84 0-102Q36-84 36-62V0Z', THATCH);
  door(pad, 44, 70);
}

export function ruin(pad: Pad): void {
  const broken =
    'M-140 0V-262L-122-286L-112-262L-94-300L-80-250L-64-240L-56-196L-10-190L4-168L34-164L44-122L62-108L66 0';
  mass(pad, `${broken}H22V-84A37 37 0 0 0-52-84V0Z`, GRANITE, 'M-80-260H-58V0H-80ZM44-130H70V0H44Z');
  stonework(at(pad, -104), 66, 170);
  windows(pad, [[-108, -190]], 22, 48);
  line(pad, 'M-20-190l6 22l-10 14l6 24M-94-296l-2 34', FINE);
  mass(pad, 'M100-14V-150L112-138L120-160L134-142V-14Z', CHALK, 'M124-170H140V0H124Z');
  line(pad, 'M111-20V-128M122-20V-134', FINE);
  shape(pad, slab([117, 0], 54, 14), CHALK);
  shape(pad, 'M42 0L46-26L84-20L82 0ZM-30 0L-26-18L4-22L8 0Z', SANDSTONE);
  line(pad, 'M-138-20Q-120-60-138-100T-130-170', deep('pine'));
  const ivy = times(7, (share, index) =>
    leaf([-134, -30 - share * 130], [index % 2 ? -156 : -112, -44 - share * 130], 15),
  );
  shape(pad, ivy.join(''), deep('pine', 0));
}

function tent(pad: Pad, stripe: Solid): void {
  const cloth = 'M-62 0L-54-74Q-16-96 0-140Q16-96 54-74L62 0Z';
  const inside = shape(pad, cloth, deep('bone', 0));
  shape(pad, 'M0-140L-40-74L-46 0H-28L-22-74ZM0-140L40-74L46 0H28L22-74Z', { ...stripe, outline: 0, inside });
  line(pad, cloth);
  shape(pad, `M-57-80H57v8${'q-9.5 18-19 0'.repeat(6)}Z`, { ...THATCH, outline: 0.6 });
  shape(pad, 'M-20 0Q-4-24 0-56Q4-24 20 0Z', DARK);
}

export function camp(pad: Pad): void {
  pennant(at(pad, 0, -268), TILES);
  tent(frame(pad, { y: -4, scale: 1.92, stretch: 0.76 }), TILES);
  for (const x of [-104, 104]) {
    pennant(at(pad, x, -116, 0.8), THATCH);
    tent(at(pad, x, 0, 0.84), SLATE);
  }
}

export function hall(pad: Pad): void {
  smoke(at(pad, 88, -174));
  shape(pad, 'M-156-70L-112-176H112L156-70Z', THATCH);
  line(pad, 'M-138-104H138M-124-140H124', FINE);
  wall(pad, 284, 70, soft('bark'));
  line(pad, times(13, (share) => `M${share * 252 - 126}-4V-66`).join(''), FINE);
  mass(pad, 'M-74 0V-124L0-236L74-124V0Z', SANDSTONE, 'M52-170H80V0H52Z');
  line(pad, 'M-72-112H72M-44-112V0M44-112V0', { ...deep('bark'), weight: 1.6, blunt: true });
  for (const flip of [false, true]) {
    timber(frame(pad, { flip }), 'M-92-104L20-266Q34-290 48-276', 14);
    shape(frame(pad, { flip }), oval([108, -36], 17), TILES);
    dots(frame(pad, { flip }), [[108, -36]], 5, deep('bone'));
  }
  shape(pad, oval([0, -154], 18), THATCH);
  door(pad, 54, 88);
}
