import { PIGMENTS } from '../../../shared/mural/pigments.ts';
import { tinted } from '../../../shared/mural/tint.ts';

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

/** Each pigment, with its two tints. */
export const PALETTE: NamedColor[][] = Object.entries(PAINTS).map(([name, color]) => [
  { name, color },
  { name: `${name}, light`, color: tinted(color, 0.3) },
  { name: `${name}, pale`, color: tinted(color, 0.62) },
]);

const NAMES = new Map(PALETTE.flat().map(({ name, color }) => [color, name]));

export function nameOfColor(color: string): string {
  return NAMES.get(color) ?? color;
}
