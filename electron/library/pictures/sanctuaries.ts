import { arch, door, roof, slab, stonework, wall, windows } from '../../../shared/mural/sketch/buildings.ts';
import { dots, line, shape } from '../../../shared/mural/sketch/draw.ts';
import { frame, type Pad } from '../../../shared/mural/sketch/pad.ts';
import { deep } from '../../../shared/mural/sketch/palette.ts';
import { leaf, oval, type Spot, spiral, times } from '../../../shared/mural/sketch/paths.ts';
import {
  at,
  CHALK,
  DARK,
  FINE,
  fir,
  flame,
  GRANITE,
  mass,
  roundTree,
  SANDSTONE,
  SLATE,
  shrub,
  steps,
  THATCH,
  TILES,
} from './parts.ts';

export function temple(pad: Pad): void {
  const floor = at(pad, 0, -steps(pad, 312, 3, GRANITE));
  shape(floor, slab([0, 0], 216, 140), deep('bark'));
  shape(floor, arch([0, 0], 44, 104), DARK);
  flame(at(floor, 0, -2, 0.7));
  for (const x of [-104, -48, 48, 104]) {
    wall(at(floor, x), 32, 130, CHALK, 26);
    shape(floor, `${slab([x, 0], 40, 9)}${slab([x, -128], 42, 12)}`, { ...CHALK, outline: 0.7 });
  }
  shape(floor, slab([0, -140], 264, 24), SANDSTONE);
  dots(
    floor,
    times(9, (share): Spot => [share * 224 - 112, -152]),
    4.4,
    deep('clay'),
  );
  shape(floor, leaf([0, -234], [0, -272], 24), THATCH);
  shape(floor, 'M-148-164L0-244L148-164Z', CHALK);
  shape(floor, 'M-104-174L0-229L104-174Z', { ...SLATE, outline: 0.6 });
  shape(floor, oval([0, -197], 15), THATCH);
}

export function shrine(pad: Pad): void {
  let y = -steps(pad, 210, 2, GRANITE);
  for (const [width, height] of [
    [132, 70],
    [104, 70],
    [78, 64],
  ] as const) {
    const storey = at(pad, 0, y);
    wall(storey, width, height, CHALK);
    shape(storey, [-1, 1].map((side) => slab([side * (width / 2 - 6), 0], 12, height)).join(''), TILES);
    windows(storey, [[0, y > -30 ? 0 : -26]], width * 0.26, y > -30 ? 54 : 30);
    const eaves = width / 2 + 44;
    shape(
      at(storey, 0, -height),
      `M${14 - eaves} 4L${-eaves} -20Q${-width / 3} -8 0-44Q${width / 3} -8 ${eaves} -20L${eaves - 14} 4Z`,
      SLATE,
    );
    dots(
      storey,
      [
        [10 - eaves, 14 - height],
        [eaves - 10, 14 - height],
      ],
      6,
      deep('gold'),
    );
    y -= height + 6;
  }
  shape(pad, `${leaf([0, -290], [0, -316], 12)}${oval([0, -286], 8)}`, { ...THATCH, outline: 0.6 });
  for (const x of [-128, 128]) shrub(at(pad, x));
}

export function abbey(pad: Pad): void {
  wall(at(pad, 40), 216, 104, CHALK);
  shape(pad, 'M-60-104V-166H128L156-104Z', TILES);
  line(pad, 'M-50-124H140M-50-146H130', FINE);
  shape(pad, [0, 52, 104].map((x) => arch([x, -26], 26, 60)).join(''), { ...SLATE, outline: 0.7 });
  const belfry = at(pad, -88);
  wall(belfry, 88, 214, SANDSTONE);
  stonework(belfry, 80, 140);
  roof(at(belfry, 0, -214), 'cone', 94, SLATE);
  windows(belfry, [[0, -140]], 50, 62);
  shape(belfry, 'M-18-152Q-11-158-11-174Q0-192 11-174Q11-158 18-152Z', deep('gold', 0));
  door(belfry, 42, 66);
}

export function library(pad: Pad): void {
  const floor = at(pad, 0, -steps(pad, 300, 2, GRANITE));
  shape(floor, oval([0, -278], 8), THATCH);
  wall(at(floor, 0, -150), 140, 34, CHALK);
  windows(
    floor,
    times(4, (share): Spot => [share * 90 - 48, -158]),
    11,
  );
  roof(at(floor, 0, -184), 'dome', 138, SLATE);
  wall(floor, 252, 140, SANDSTONE);
  shape(floor, slab([0, -138], 272, 15), CHALK);
  for (const x of [-82, 82]) {
    shape(floor, arch([x, -16], 58, 106), deep('char'));
    const spines = [TILES, THATCH, SLATE, CHALK];
    times(8, (_, book) => {
      const spine = slab([x - 18 + (book % 4) * 12, book < 4 ? -20 : -62], 9, pad.random(26, 36));
      shape(floor, spine, { ...spines[(book + (book >> 2)) % 4], outline: 0 });
    });
  }
  door(floor, 50, 76);
  shape(floor, 'M0-88Q-16-98-34-92V-124Q-16-130 0-120Q16-130 34-124V-92Q16-98 0-88Z', { ...CHALK, outline: 0.7 });
  line(floor, 'M0-90V-120M-26-114h18M-26-104h18M8-114h18M8-104h18', FINE);
}

export function pyramid(pad: Pad): void {
  times(5, (_, tier) =>
    wall(at(pad, 0, -tier * 42), 312 - tier * 48, 42, tier % 2 ? SANDSTONE : deep('sand'), 292 - tier * 48),
  );
  shape(pad, 'M-40 0L-22-210H22L40 0Z', CHALK);
  line(pad, times(11, (share) => `M${share * 16 - 36} ${-16 - share * 180}H${36 - share * 16}`).join(''), FINE);
  const top = at(pad, 0, -210);
  flame(at(top, 0, -56, 0.8));
  wall(top, 72, 48, TILES);
  shape(top, slab([0, -46], 90, 13), THATCH);
  windows(top, [[0, 0]], 26, 36);
}

export function stones(pad: Pad): void {
  shape(pad, oval([0, -100], 30), THATCH);
  for (const flip of [false, true]) {
    const side = frame(pad, { flip });
    mass(side, 'M108 0L112-108L130-142L150-120L156 0Z', deep('stone'), 'M138-150H160V0H134Z');
    mass(side, 'M36 0L44-110L40-218H92L100-120L98 0Z', GRANITE, 'M78-220H110V0H74Z');
    line(side, `${spiral([66, -140], 16, 1.8)}${spiral([64, -92], 13, -1.6)}`, { ...deep('clay'), weight: 0.8 });
  }
  mass(pad, 'M-114-214L-120-252L-84-274L70-280L116-258L112-212L10-206Z', GRANITE, 'M-124-228L120-230V-200H-124Z');
  line(pad, 'M-40-274l8 20l-8 12M52-276l-6 18', FINE);
  shape(pad, 'M-26 0L-30-30H30L26 0Z', deep('stone'));
}

export function tomb(pad: Pad): void {
  roundTree(at(pad, -34, -170, 1.4));
  fir(at(pad, 52, -160));
  mass(pad, 'M-156 0C-140-120-80-184 0-184S140-120 156 0Z', deep('olive'), 'M50-190Q120-110 104 0H160V-190Z');
  dots(
    pad,
    [
      [-92, -96],
      [-62, -140],
      [-112, -56],
      [56, -144],
      [96, -84],
      [8, -160],
    ],
    5,
    deep('bone'),
  );
  shape(pad, slab([0, 0], 70, 100), DARK);
  for (const x of [-44, 44]) wall(at(pad, x), 30, 98, GRANITE, 24);
  shape(pad, 'M-70-94L-66-122L0-132L68-120L72-94Z', GRANITE);
  shape(pad, 'M-9-30C-26-40-18-66 0-66S26-40 9-30V-20H-9Z', deep('bone', 0));
  dots(
    pad,
    [
      [-7, -46],
      [7, -46],
    ],
    4.6,
  );
  for (const x of [-134, -104, -76, 78, 106, 136])
    shape(pad, arch([x, 0], 26, pad.random(22, 34)), { ...GRANITE, outline: 0.7 });
}
