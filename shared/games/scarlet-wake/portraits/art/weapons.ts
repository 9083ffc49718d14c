// Each is gripped at the origin and points up.
import { oval, times } from '../../../../mural/sketch/paths.ts';
import type { Parts } from '../parts.ts';
import {
  all,
  ash,
  at,
  bar,
  black,
  both,
  type Cut,
  cloud,
  edge,
  edged,
  FLAME,
  gouge,
  grey,
  NOTHING,
  own,
  repeated,
  rod,
  scarlet,
  smoke,
  solid,
  star,
  white,
  whole,
} from './cuts.ts';

export const FIST: Cut = all(
  solid('M-26 30H28L64 330H-34z', black, gouge('M18 60L36 200', 3.4, white)),
  edged('M-27 26H29L32 44H-28z', white),
  edged(
    'M-24-18Q-24-28-12-28L18-27Q30-24 27-13Q33-6 28 1Q32 9 26 15Q28 28 12 30L-14 30Q-30 22-28 4z',
    own,
    solid('M-40-10H-21Q-20 18 0 32H-40z'),
    gouge('M-4-12L29-13M-4 2L29 1M-2 15H27', 3.4),
  ),
  edged('M-27-6Q-30-32-12-35L10-33Q16-23 4-19L-10-17Q-12-6-20-2z', own),
);

function blade(outline: string, bevel: string, stain: string): Cut {
  return edged(outline, white, solid(bevel, ash), solid(stain, scarlet));
}

function haft(top: number, ink: string = smoke): Cut {
  return rod(`M0 110V${top}`, 9, ink);
}

const GRIP = rod('M0 42V-36', 11, smoke);

function link(x: number, y: number, turn: number): Cut {
  return at({ x, y, turn }, edge(oval([0, 0], 10, 17), 13), edge(oval([0, 0], 10, 17), 5.5, white));
}

export const WEAPONS: Record<Parts['weapon'], Cut> = {
  none: NOTHING,
  knife: all(
    GRIP,
    blade(
      'M-14-42V-130Q-8-150-16-180Q26-140 20-42z',
      'M-20-40V-190L2-130V-40z',
      'M-20-190H30V-112Q14-96 12-124Q2-112-2-134L-20-126z',
    ),
    rod('M-26-41H30', 6, ash),
  ),
  razor: all(
    rod('M0 36Q-6-20 4-70', 13, scarlet),
    at(
      { y: -70, turn: 24 },
      blade('M-6 10V-104Q14-112 28-100V-26Q10-22 6 10z', 'M-10 10V-120H5V10z', 'M18-120H40V-40Q20-50 18-120z'),
      solid(oval([1, 0], 4)),
    ),
  ),
  sword: all(
    GRIP,
    blade('M-13-44V-216L0-250 13-216V-44z', 'M-20-40V-260H0V-40z', 'M-20-260H20V-170Q8-150 6-186L-20-196z'),
    rod('M-40-34Q0-52 40-34', 8, ash),
    edged(oval([0, -44], 8), scarlet),
  ),
  sabre: all(
    GRIP,
    blade('M-9-44Q-14-160 30-250Q34-226 26-206Q8-140 11-44z', 'M-20-40V-260H28Q-4-160 0-40z', 'M0-260H50V-190L0-176z'),
    rod('M-24-42H20Q56-10 14 42', 5, ash),
  ),
  axe: all(
    haft(-196),
    blade(
      'M-22-178H10Q34-182 50-208Q84-156 54-100Q38-136 10-140H-22z',
      'M-30-210H40Q52-160 36-100H-30z',
      'M60-170L90-180V-90L44-96Q66-130 60-170z',
    ),
  ),
  cleaver: all(
    GRIP,
    blade(
      'M-12-40V-176H56Q64-120 56-66H8V-40z',
      'M-20-40V-180H8V-40z',
      'M70-150Q40-140 46-118Q26-108 40-92Q30-76 40-60H70z',
    ),
    solid(oval([6, -158], 6)),
  ),
  hammer: all(
    haft(-150),
    edged(
      'M-44-184H48V-128H-44z',
      grey,
      solid('M-50-144H50V-120H-50z'),
      gouge('M-32-174H26', 6, white),
      solid('M34-190H52V-126L38-116z', scarlet),
    ),
  ),
  club: all(
    gouge('M-34-180L36-160M-32-140L36-150M-28-112L32-124M-24-202L28-194', 7),
    edged(
      whole('M0-216Q20-216 20-192L8-30 9 46H0'),
      ash,
      gouge('M-8-196L-3-70M7-180L4-120', 3),
      solid('M-30-220H30V-176L10-160 4-182-30-170z', scarlet),
    ),
  ),
  chain: all(
    ...[
      [0, 50, 0],
      [2, -44, 6],
      [8, -72, 16],
      [12, -100, 0],
      [8, -128, -16],
      [10, -156, 24],
      [30, -174, 70],
      [52, -162, 150],
      [60, -136, 175],
      [60, -108, 0],
    ].map(([x = 0, y = 0, turn = 0]) => link(x, y, turn)),
    edged(star([58, -70], 30, 19, 9), smoke),
  ),
  whip: all(
    rod('M0-60C-10-170 76-200 60-130C48-90-20-130 6-190Q24-224 62-214', 5, scarlet),
    rod('M0 44V-70', 11, black),
    gouge('M-8-48l16-6M-8-60l16-6', 3, white),
  ),
  pistol: all(
    at(
      { x: 4, y: -18, turn: 4 },
      edge(oval([26, -26], 17, 15), 6),
      edged('M-30-70V-168H-40L-36-180H-10V-70z', smoke, gouge('M-22-172V-80', 5, white)),
      edged('M-30-14L-48-10-36-30V-84H12V-30L40-6 30 40-6 40z', smoke),
      edged('M-40-76H8V-38H-40z', white, gouge('M-27-74V-40M-15-74V-40M-3-74V-40', 6)),
      gouge('M-20-186C-42-204 4-212-14-240', 7, ash),
    ),
  ),
  rifle: all(
    rod('M-3-60V-246', 7, ash),
    edged('M-12 30L-10-150H12L14 20 34 130H-14z', smoke, gouge('M4-140V-40', 4, white)),
    rod('M-26-60V-130', 11, black),
    bar('M-26-76H-8M-26-114H-8M-12-132H14', 6),
    solid(oval([-26, -134], 9, 5), scarlet),
    bar('M-14-236H0', 6),
  ),
  bow: all(
    bar('M-34-210V170', 3, ash),
    rod('M-40-218Q-20-196 4-150Q24-90 0-20V20Q24 90-34 170', 8, scarlet),
    rod('M26 60L40-160', 3),
    edged('M28-154L43-196 53-152z', white),
  ),
  spear: all(
    haft(-150),
    edged('M0-140Q30-120 34-84Q14-100 6-92Q0-110-10-100z', scarlet),
    blade('M0-240Q32-176 8-144H-8Q-32-176 0-240z', 'M-30-250H0V-140H-30z', 'M-30-250H30V-204L-30-214z'),
  ),
  scythe: all(
    haft(-214),
    blade('M-8-220Q70-232 76-110Q52-182-8-186z', 'M-10-240H90V-130Q60-210-10-206z', 'M40-150H90V-100H40z'),
  ),
  hook: all(
    haft(-110),
    edged(
      'M-7-104V-150Q-8-212 30-212Q68-206 58-150L50-128Q52-190 28-192Q8-190 8-150V-104z',
      white,
      solid('M40-170H80V-120H40z', scarlet),
    ),
    bar('M-11-108H11M-11-96H11', 6),
  ),
  shears: all(
    both(
      at(
        { y: -66, turn: 13 },
        edged('M-8 30V-10Q-12-80 0-134Q16-70 9 0z', white, solid('M-20-140H20V-92L-20-80z', scarlet)),
      ),
    ),
    both(edge(oval([17, -30], 13, 17), 8)),
    solid(oval([0, -70], 5)),
  ),
  needle: all(
    rod('M0-140V-206', 1.5),
    rod('M0-30V52M-18 52H18', 5, ash),
    edged(
      'M-16-36V-132L0-148 16-132V-36z',
      white,
      solid('M-20-112H20V-30H-20z', scarlet),
      bar(
        repeated(5, (i) => `M2 ${i * 15 - 118}H16`),
        2.6,
      ),
    ),
    rod('M-28-36H28', 5, ash),
    solid('M8-226Q22-204 8-200Q-4-204 8-226z', scarlet),
  ),
  poison: all(
    edged(whole('M0-146H12V-116Q42-104 42-70Q40-34 14-24H0'), white, solid('M-50-92Q0-80 50-96V-20H-50z', scarlet)),
    edged('M-14-162H14V-144H-14z', smoke),
    solid(`${oval([0, -64], 14, 12)}M-8-56H8V-44H-8z`, white),
    solid(oval([-6, -64], 4) + oval([6, -64], 4)),
    gouge('M4-168C-20-190 28-196 6-226', 7, ash),
  ),
  torch: all(
    rod('M0 60V-90', 12, smoke),
    at({ y: -96, scale: 1.3 }, edged(FLAME, scarlet)),
    at({ y: -98, scale: 0.66 }, solid(FLAME, white)),
    edged('M-20-104H20L12-72H-12z', ash, bar('M-20-94H20M-20-83H20', 3)),
  ),
  parasol: all(
    rod('M0-240V50Q0 74-22 64', 4, ash),
    edged('M0-222Q18-140 36-66L18-76 0-60-18-76-36-66Q-18-140 0-222z', scarlet, gouge('M0-210L-17-76M0-210L17-76', 4)),
    bar('M-22-122L20-132', 7, white),
  ),
  cane: all(
    haft(-100, black),
    gouge('M1-96V-40', 3, white),
    edged(
      'M-10-96V-114Q-26-128-16-146Q0-162 20-146L52-126 16-124 10-96z',
      white,
      solid(oval([4, -140], 4.5), scarlet),
      bar('M-12-108H12', 4),
    ),
  ),
  knuckles: all(
    ...times(4, (_, i) => at({ x: 26, y: i * 15 - 22 }, edged('M0-8L34 0 0 8z', white))),
    solid(star([8, -8], 66, 40, 10), scarlet),
  ),
  cards: all(
    ...times(3, (_, i) =>
      at(
        { y: -10, turn: i * 22 - 20 },
        edged('M-25-112H25V-20H-25z', white, solid('M-4-100l13 18-13 18-13-18z', i === 1 ? black : scarlet)),
      ),
    ),
  ),
  lantern: all(
    rod('M0 80V-190Q20-214 40-186V-170', 5, smoke),
    at(
      { x: 40, y: -112 },
      edged('M-24-36H24L28 36H-28z', white),
      at({ y: 30, scale: 0.56 }, solid(FLAME, scarlet)),
      solid('M-32-34L0-62 32-34zM-34 34H34V46H-34z'),
    ),
  ),
  rose: all(
    rod('M0 60Q-8-40 6-120', 3, black),
    edged('M0-66Q20-100 44-88Q30-60 0-66zM-2-84Q-20-110-38-100Q-28-78-2-84z', smoke),
    edged(
      cloud([6, -142], 28, 28, 6),
      scarlet,
      gouge('M-14-150Q-10-120 22-128M26-140Q24-168-4-162M-2-146Q6-132 14-146Q8-156 0-150', 4),
    ),
  ),
};
