import { lerp } from '../../../shared/mural/geometry.ts';
import { PIGMENTS } from '../../../shared/mural/pigments.ts';
import { type Color, channelsOf, hexOf } from '../../../shared/mural/rgb.ts';

interface NamedColor {
  name: string;
  color: string;
}

/** Earths, and the few minerals and dyes that went with them, in the order of their hues. */
const PAINTS: Record<string, string> = {
  Soot: PIGMENTS.soot,
  'Burnt umber': '#52301c',
  Bark: '#6b4423',
  Sienna: '#8f4a22',
  Oxblood: '#5f1a17',
  'Red ochre': PIGMENTS.redOchre,
  Cinnabar: '#bf3f22',
  Terracotta: '#b5603a',
  'Red lead': '#d0701f',
  'Yellow ochre': PIGMENTS.yellowOchre,
  Orpiment: '#d6a021',
  Clay: '#8a6a45',
  Olive: '#77742c',
  'Green earth': PIGMENTS.greenEarth,
  Pine: '#26432f',
  Malachite: '#377356',
  Verdigris: '#2c7473',
  Azurite: '#326f9c',
  Woad: PIGMENTS.woad,
  Indigo: '#242f55',
  Murex: '#56345c',
  Madder: '#8e2c47',
  Slate: '#4e555b',
  Flint: '#756d62',
};

const CHALK: Color = [255, 252, 244];

/** Cut with chalk, as a painter would, which keeps a tint earthy. */
function chalked(color: string, share: number): string {
  return hexOf(channelsOf(color).map((channel, index) => lerp(channel, CHALK[index] ?? 255, share)));
}

/** Each pigment, with its two tints. */
export const PALETTE: NamedColor[][] = Object.entries(PAINTS).map(([name, color]) => [
  { name, color },
  { name: `${name}, light`, color: chalked(color, 0.3) },
  { name: `${name}, pale`, color: chalked(color, 0.6) },
]);

const NAMES = new Map(PALETTE.flat().map(({ name, color }) => [color, name]));

export function nameOfColor(color: string): string {
  return NAMES.get(color) ?? color;
}
