import {
  cottage,
  door,
  pennant,
  roof,
  shadow,
  slab,
  stonework,
  tower,
  wall,
  windows,
} from '../../../shared/mural/sketch/buildings.ts';
import { line, shape } from '../../../shared/mural/sketch/draw.ts';
import type { Pad } from '../../../shared/mural/sketch/pad.ts';
import { deep, pale, soft } from '../../../shared/mural/sketch/palette.ts';
import { lobed, oval, times } from '../../../shared/mural/sketch/paths.ts';
import {
  at,
  barrel,
  CHALK,
  FINE,
  fir,
  flame,
  GRANITE,
  mass,
  SANDSTONE,
  SLATE,
  THATCH,
  TILES,
  timber,
  water,
} from './parts.ts';

export function bridge(pad: Pad): void {
  for (const x of [-82, 82]) {
    const peak = tower(at(pad, x, -100), { width: 52, height: x < 0 ? 118 : 96, stone: CHALK, top: ['cone', TILES] });
    pennant(at(pad, x, -100 - peak), THATCH);
  }
  water(pad, 140, 34);
  const spans = 'H136V-30A22 30 0 0 0 92-30V0H60V-30A60 70 0 0 0-60-30V0H-92V-30A22 30 0 0 0-136-30V0';
  shape(pad, `M-156 0V-88Q0-186 156-88V0${spans}Z`, SANDSTONE);
  shape(pad, 'M-158-84V-102Q0-200 158-102V-84Q0-178-158-84Z', CHALK);
  const joints = times(9, (share) => {
    const [x, y] = [Math.cos(Math.PI * (0.05 + 0.9 * share)), Math.sin(Math.PI * (0.05 + 0.9 * share))];
    return `M${x * 60} ${-30 - y * 70}l${x * 17} ${-y * 17}`;
  });
  line(pad, `${joints.join('')}M-78-30A78 88 0 0 1 78-30`, FINE);
}

export function ship(pad: Pad): void {
  timber(pad, 'M0-60V-276', 8);
  pennant(at(pad, 0, -270), THATCH);
  line(pad, 'M-4-268L-132-112M4-268L134-116', { weight: 0.5, blunt: true });
  const cloth = 'M-84-250H84Q116-180 88-108Q0-128-80-108Q-58-180-84-250Z';
  const inside = shape(pad, cloth, deep('bone', 0));
  const stripes = [-84, -17, 50].map((x) => `M${x}-252q28 72 4 146h34q28-72-4-146Z`);
  shape(pad, stripes.join(''), { ...TILES, outline: 0, inside });
  line(pad, cloth);
  timber(pad, 'M-94-252H94', 7);
  const prow = 'Q122-84 120-140Q122-166 146-158L158-144L140-142Q160-30 84-8';
  shape(pad, `M-86-8Q-160-34-146-134Q-140-156-122-146Q-136-138-130-120Q-120-84-84-80H84${prow}Z`, deep('bark'));
  line(pad, 'M-126-60Q0-30 128-62', { ...deep('sand'), weight: 0.6 });
  times(5, (share, index) =>
    shape(pad, oval([share * 152 - 76, -76], 16), { ...(index % 2 ? CHALK : THATCH), outline: 0.7 }),
  );
  water(pad, 156, 32);
}

export function harbour(pad: Pad): void {
  const quay = at(pad, -76, -52);
  tower(at(quay, -26), { width: 88, height: 176, stone: SANDSTONE, top: ['gable', TILES] });
  timber(quay, 'M16-156H62', 8);
  line(quay, 'M56-154V-122', FINE);
  barrel(at(quay, 56, -92, 0.8));
  cottage(at(quay, 4), { width: 92, height: 62, stone: CHALK, top: ['hipped', SLATE] });
  wall(at(pad, -76), 160, 52, GRANITE);
  stonework(at(pad, -76, -16), 150, 36);
  timber(pad, 'M70-50V-266', 7);
  pennant(at(pad, 70, -264), TILES);
  shape(pad, 'M78-250Q146-190 152-92H78Z', CHALK);
  shape(pad, 'M62-232Q40-150 14-92H62Z', THATCH);
  shape(pad, 'M2-78Q80-62 158-82Q146-14 110-10H44Q10-20 2-78Z', deep('bark'));
  line(pad, 'M12-54Q80-42 148-58', { ...deep('sand'), weight: 0.7 });
  water(pad, 156, 28);
}

export function lighthouse(pad: Pad): void {
  const beams = 'M30-256L142-292V-262ZM30-248L146-240L136-212ZM-30-256L-142-292V-262ZM-30-248L-146-240L-136-212Z';
  shape(pad, beams, deep('gold', 0));
  cottage(at(pad, 72, -24), { width: 76, height: 50, stone: CHALK, top: ['hipped', SLATE] });
  const shaft = 'M-52-24L-32-216H32L52-24Z';
  const inside = shape(pad, shaft, deep('bone', 0));
  shape(pad, 'M-60-64L60-88V-122L-60-98ZM-60-138L60-162V-194L-60-170Z', { ...TILES, outline: 0, inside });
  shadow(pad, 'M30-24L18-216H32L52-24Z');
  line(pad, shaft);
  door(at(pad, -2, -26), 26, 40);
  shape(pad, slab([0, -226], 54, 46), pale('gold', 0.9));
  flame(at(pad, 0, -228, 0.66));
  shape(pad, slab([0, -214], 88, 14), deep('char', 0.6));
  roof(at(pad, 0, -272), 'gable', 70, SLATE);
  mass(pad, 'M-118 0L-96-34L-62-42L-40-26H104L130 0Z', deep('stone'), 'M-62-44L-50 0H140V-14H-30Z');
}

function stiltHut(pad: Pad, legs: number): void {
  for (const x of [-46, 0, 46]) timber(pad, `M${x * 1.1}-6L${x} ${-legs}`, 8);
  line(pad, `M-48-24L0 ${-legs}L48-24`, { weight: 0.8 });
  const floor = at(pad, 0, -legs);
  wall(floor, 96, 60, SANDSTONE);
  windows(floor, [[-6, 0]], 28, 44);
  timber(floor, 'M-62 0H62', 9);
  line(floor, 'M-12-152L6-126M12-152L-6-126', { weight: 1.1 });
  mass(floor, 'M-70-52Q-34-84 0-134Q34-84 70-52Q0-42-70-52Z', THATCH, 'M0-136L36-40H80V-136Z');
  line(floor, 'M-40-78q40 10 80 0M-20-102q20 6 40 0', FINE);
}

export function stilts(pad: Pad): void {
  stiltHut(at(pad, -58, 0, 1.3), 88);
  stiltHut(at(pad, 88, 0, 0.96), 70);
  water(pad, 150);
  for (const [x, height] of [
    [-146, 96],
    [-132, 72],
    [22, 64],
  ] as const) {
    line(pad, `M${x} -8V${-height}`, deep('pine'));
    shape(pad, oval([x, -height], 5, 14), deep('bark', 0));
  }
}

export function waterfall(pad: Pad): void {
  fir(at(pad, -92, -226, 0.86));
  fir(at(pad, 102, -196, 0.76));
  const cliff = 'M-154 0L-142-110L-126-124L-122-226L-58-246H52L76-204L128-196L132-96L148-84L156 0Z';
  mass(pad, cliff, GRANITE, 'M52-250L70-120L104-90L110 0H170V-250Z');
  line(pad, 'M-124-124l42-10l4-44M-140-56l46-8M84-150l44 6', FINE);
  shape(pad, 'M-50-248Q0-262 44-248Q58-140 66-24H-70Q-62-140-50-248Z', soft('water'));
  line(pad, 'M-32-240Q-40-170-44-90M-8-246V-160M16-232Q22-150 24-70M-14-130L-18-60M36-200L44-110', {
    ...deep('bone'),
    weight: 1.3,
  });
  water(pad, 132);
  for (const x of [-56, 54, 0]) shape(pad, lobed([x, -38], 38, 22, 8, pad.random), { ...CHALK, outline: 0.6 });
}
