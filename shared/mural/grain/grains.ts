import { z } from 'zod';
import { CLOUD_SIZE, cloud, type Relief, TOOTH_SIZE, tooth } from './tooth.ts';
import { BRICKS, DOTS, HATCHING, SCALES, WEAVE_SIZE } from './weaves.ts';

export const grainSchema = z.enum([
  'dust',
  'light',
  'half',
  'heavy',
  'dense',
  'cloud',
  'hatching',
  'dots',
  'scales',
  'bricks',
]);
export type GrainId = z.infer<typeof grainSchema>;

/**
 * A square tile that repeats from the sheet's origin, whatever mark is painted with it, so that it lines up between
 * marks. Murals depend on a released one, so it never changes.
 */
export interface Grain {
  size: number;
  /** About how much of it is paint, for a picture too small to show a grain. */
  tone: number;
  /** Each is painted in the coat's colour, at its opacity. */
  layers: [relief: Relief, opacity: number][];
}

const SOLID: Relief = { id: 'solid', d: () => `M-9-9h${TOOTH_SIZE + 18}v${TOOTH_SIZE + 18}H-9z` };
const [PEAKS, UPPER, MOST, ALL_BUT_PITS] = [tooth(14), tooth(36), tooth(62), tooth(84)];

export const GRAINS: Record<GrainId, Grain> = {
  dust: { size: TOOTH_SIZE, tone: 0.1, layers: [[PEAKS, 0.7]] },
  light: { size: TOOTH_SIZE, tone: 0.3, layers: [[UPPER, 0.8]] },
  half: { size: TOOTH_SIZE, tone: 0.6, layers: [[MOST, 0.95]] },
  heavy: { size: TOOTH_SIZE, tone: 0.85, layers: [[ALL_BUT_PITS, 1]] },
  dense: {
    size: TOOTH_SIZE,
    tone: 0.95,
    layers: [
      [SOLID, 0.74],
      [ALL_BUT_PITS, 0.92],
    ],
  },
  cloud: { size: CLOUD_SIZE, tone: 0.3, layers: [80, 64, 48, 32, 16].map((percent) => [cloud(percent), 0.16]) },
  hatching: { size: WEAVE_SIZE, tone: 0.25, layers: [[HATCHING, 0.92]] },
  dots: { size: WEAVE_SIZE, tone: 0.1, layers: [[DOTS, 0.92]] },
  scales: { size: WEAVE_SIZE, tone: 0.2, layers: [[SCALES, 0.92]] },
  bricks: { size: WEAVE_SIZE, tone: 0.18, layers: [[BRICKS, 0.92]] },
};
