import {
  arch,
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
import { deep, pale, type Solid, soft } from '../../../shared/mural/sketch/palette.ts';
import { lobed, oval, times } from '../../../shared/mural/sketch/paths.ts';
import {
  at,
  barrel,
  CHALK,
  DARK,
  FINE,
  flame,
  GRANITE,
  mass,
  roundTree,
  SANDSTONE,
  SLATE,
  shrub,
  smoke,
  THATCH,
  TILES,
  thatched,
  timber,
} from './parts.ts';

export function village(pad: Pad): void {
  roundTree(at(pad, 96, -40, 1.8));
  tower(at(pad, 0), { width: 62, height: 246, stone: SANDSTONE, top: ['cone', SLATE] });
  smoke(at(pad, -104, -186, 0.9));
  shape(pad, slab([-104, -140], 16, 46), GRANITE);
  tower(at(pad, -72), { width: 92, height: 132, stone: pale('clay', 0.9), top: ['gable', TILES] });
  cottage(at(pad, 92), { width: 106, height: 76, stone: CHALK, top: ['hipped', TILES] });
  thatched(at(pad, -108), 80, 52, SANDSTONE);
  thatched(at(pad, -2), 98, 68);
}

export function farm(pad: Pad): void {
  roundTree(at(pad, 84, -30, 2.3));
  const barn = at(pad, -44);
  mass(barn, 'M-92 0V-120L0-232L92-120V0Z', CHALK, 'M66-200H100V0H66Z');
  shape(barn, 'M-114-100Q-70-190 0-252Q70-190 114-100L86-94Q50-160 0-208Q-50-160-86-94Z', THATCH);
  line(barn, 'M-88-108H88M-68-108V0M68-108V0', { ...deep('bark'), weight: 1.4, blunt: true });
  shape(barn, slab([0, 0], 96, 96), deep('bark'));
  line(barn, 'M0 0V-96M-46-74H46M-46-22H46', { ...deep('sand'), weight: 0.8 });
  windows(barn, [[0, -126]], 32, 42);
  line(barn, 'M0-246V-282M-16-268H18', { weight: 0.8, blunt: true });
  shape(barn, 'M-18-300L-6-290H4L6-304L18-298L12-294Q12-276-2-278Q-16-280-18-300Z', DARK);
  mass(pad, 'M60 0C50-60 84-92 106-106C128-92 162-60 152 0Z', THATCH, 'M108-110Q136-50 124 0H170V-110Z');
  line(pad, 'M76-66q30 12 60 0M64-32q42 14 84 0', FINE);
}

export function windmill(pad: Pad): void {
  wall(pad, 136, 176, CHALK, 84);
  stonework(pad, 96, 110);
  door(pad, 38, 60);
  roof(at(pad, 0, -176), 'dome', 100, TILES);
  for (const turn of [40, 130, 220, 310]) {
    const sail = frame(pad, { y: -192, turn });
    shape(sail, 'M0-30H36L42-146H0Z', { ...SANDSTONE, outline: 0.8 });
    line(sail, 'M0-59H37M0-88H39M0-117H40M19-30L21-146', { weight: 0.45, blunt: true });
    timber(sail, 'M0 0V-150', 7);
  }
  shape(pad, oval([0, -192], 11), THATCH);
  for (const x of [84, 112])
    shape(at(pad, x), 'M-15 0Q-22-26-6-36L-10-46H10L6-36Q22-26 15 0Z', { ...deep('sand'), outline: 0.7 });
  shrub(at(pad, -90));
}

export function inn(pad: Pad): void {
  const house = at(pad, -22);
  smoke(at(house, 58, -244, 0.8));
  shape(house, slab([58, -190], 24, 56), GRANITE);
  wall(house, 176, 86, GRANITE);
  wall(at(house, 0, -86), 204, 76, CHALK);
  const beams =
    'M-100-88H100M-66-88V-160M-22-88V-160M22-88V-160M66-88V-160M-100-158L-66-90M100-158L66-90M-22-90L22-158';
  line(house, beams, { ...deep('bark'), weight: 1.3, blunt: true });
  shape(house, `${slab([-44, -110], 24, 32)}${slab([44, -110], 24, 32)}${slab([36, -30], 46, 34)}`, {
    ...THATCH,
    outline: 0.7,
  });
  roof(at(house, 0, -162), 'hipped', 200, TILES);
  door(at(house, -38), 42, 68);
  line(pad, 'M80-146H152M108-146V-134M142-146V-134', { blunt: true });
  shape(pad, slab([125, -86], 54, 48), SLATE);
  shape(pad, 'M110-124H134V-118H143V-102H134V-95H110Z', deep('bone', 0));
  for (const x of [90, 126]) barrel(at(pad, x));
}

function stall(pad: Pad, stripe: Solid, wares: Solid): void {
  for (const x of [-58, 58]) timber(pad, `M${x}-3V-112`, 6);
  times(5, (_, strip) => {
    const [low, high] = [strip * 28 - 70, strip * 21 - 52.5];
    shape(pad, `M${low}-106L${high}-150h21L${low + 28}-106q-14 24-28 0Z`, {
      ...(strip % 2 ? CHALK : stripe),
      outline: 0.6,
    });
  });
  shape(pad, [-38, -13, 12, 37].map((x) => oval([x, -52], 12)).join(''), { ...wares, outline: 0.6 });
  wall(pad, 122, 46, soft('bark'));
  line(pad, 'M-58-23H58', FINE);
}

export function market(pad: Pad): void {
  pennant(at(pad, 0, -tower(pad, { width: 76, height: 226, stone: SANDSTONE, top: ['flared', TILES] })), THATCH);
  for (const flip of [false, true]) {
    const side = frame(pad, { flip });
    line(side, 'M38-216Q90-180 148-196V-110', { weight: 0.7, blunt: true });
    shape(side, 'M52-207l20 9l-16 18ZM84-195l22 2l-12 22ZM118-192l22-2l-9 24Z', {
      ...(flip ? SLATE : TILES),
      outline: 0.5,
    });
  }
  stall(at(pad, -84), TILES, THATCH);
  stall(at(pad, 84), SLATE, deep('olive'));
}

export function forge(pad: Pad): void {
  smoke(at(pad, -62, -228));
  const hearth = at(pad, -66);
  wall(at(pad, 20), 230, 126, soft('bark'));
  shape(pad, 'M-100-122V-186H104L154-122Z', SLATE);
  mass(hearth, 'M-72 0V-108L-28-164V-230H28V-164L72-108V0Z', soft('clay'), 'M14-232V-160L50-104V0H80V-232Z');
  stonework(at(hearth, 0, -100), 56, 130);
  shape(hearth, arch([0, 0], 88, 96), deep('char'));
  flame(at(hearth, 0, -2, 1.3));
  shape(pad, slab([72, 0], 100, 104), pale('gold', 0.7));
  shape(pad, 'M48 0V-10Q64-16 62-36Q38-38 26-58H116V-44Q88-40 88-26Q88-14 100-10V0Z', deep('char'));
  shape(frame(pad, { x: 84, y: -76, turn: -24 }), 'M-22-10H-6V-3H28V3H-6V10H-22Z', DARK);
}

export function well(pad: Pad): void {
  for (const x of [-74, 74]) timber(pad, `M${x}-70V-214`, 15);
  timber(pad, 'M-84-176H106V-148H126', 9);
  shape(pad, slab([0, -164], 44, 24), { ...THATCH, outline: 0.7 });
  line(pad, 'M-11-164v-24M0-140V-188M11-164v-24M-18-126Q0-156 18-126', { weight: 0.7, blunt: true });
  shape(pad, 'M-20-128H20L15-96H-15Z', soft('bark', 0.7));
  roof(at(pad, 0, -206), 'gable', 186, TILES);
  wall(pad, 176, 72, GRANITE);
  line(
    pad,
    'M-86-24H86M-86-48H86M-44 0v-24M8 0v-24M56 0v-24M-62-24v-24M-16-24v-24M34-24v-24M-40-48v-24M12-48v-24',
    FINE,
  );
  shape(pad, slab([0, -70], 196, 16), CHALK);
  shape(at(pad, -124), 'M-10 0C-34-24-22-42-8-48L-12-60H12L8-48C22-42 34-24 10 0Z', TILES);
  shrub(at(pad, 116));
}

export function mine(pad: Pad): void {
  const rig = at(pad, 56, -256);
  timber(pad, 'M14-130L56-256L104-90', 10);
  line(rig, oval([0, 0], 46), { ...deep('bark'), weight: 2.2 });
  line(rig, 'M-46 0H46M0-46V46M-33-33L33 33M-33 33L33-33M46 0V150', { weight: 0.8, blunt: true });
  mass(
    pad,
    'M-156 0L-136-108L-96-180L-44-206L6-178L58-168L116-112L156 0Z',
    GRANITE,
    'M-44-210L20-140L80-110L104 0H170V-210Z',
  );
  line(pad, 'M-96-178l8 34l-24 26M104-110l-10 30', FINE);
  dots(
    pad,
    [
      [-116, -66],
      [-60, -166],
      [60, -132],
      [-124, -36],
    ],
    6,
    deep('gold'),
  );
  shape(pad, 'M-82 0L-74-116H16L24 0Z', DARK);
  for (const beam of ['M-84-6L-76-118', 'M26-6L18-118', 'M-94-120H36']) timber(pad, beam, 15);
  shape(pad, lobed([80, -62], 36, 20, 7, pad.random), THATCH);
  shape(pad, 'M34-62H126L116-16H44Z', soft('bark'));
  shape(pad, `${oval([58, -14], 14)}${oval([102, -14], 14)}`, deep('char', 0.6));
}
