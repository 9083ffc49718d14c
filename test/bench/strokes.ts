import { IDENTITY } from '../../shared/mural/geometry.ts';
import type { Stroke } from '../../shared/mural/marks.ts';
import type { Brush } from '../../shared/mural/media/media.ts';
import { DEFAULT_SHEET, INK_LAYER, WASH_LAYER } from '../../shared/mural/mural.ts';
import { PIGMENTS } from '../../shared/mural/pigments.ts';
import { packSamples, unpackSamples } from '../../shared/mural/samples.ts';
import { scatter } from '../../shared/mural/scatter.ts';

export const SAMPLES = 60;

const MARGIN = 150;
const COLORS = Object.values(PIGMENTS);
const USUAL = { version: 2, steady: 6, curve: 1 } as const;

/** Each as a new user gets it, with the whole hide in view, by its name in the picker. */
export const MEDIA = {
  'Smooth pen': { ...USUAL, kind: 'pen', size: 8 },
  Ink: { ...USUAL, kind: 'ink', size: 10 },
  Charcoal: { ...USUAL, kind: 'charcoal', size: 22 },
  'Dry brush': { ...USUAL, kind: 'dry-brush', size: 48 },
  'Smooth brush': { ...USUAL, kind: 'brush', size: 22 },
  Wash: { ...USUAL, kind: 'wash', size: 90, opacity: 0.5 },
} satisfies Record<string, Brush>;
export type Medium = keyof typeof MEDIA;

/** Curving lines that swell and thin, 90 to 150 units long, strewn evenly over the hide. */
export function seededStrokes(count: number, seed = 1, medium: Medium = 'Ink'): Stroke[] {
  const pick = scatter(seed);
  return Array.from({ length: count }, (_, index) => {
    let x = pick(MARGIN, DEFAULT_SHEET.maxX - MARGIN);
    let y = pick(MARGIN, DEFAULT_SHEET.maxY - MARGIN);
    let heading = pick(0, 2 * Math.PI);
    let bend = pick(-0.05, 0.05);
    const [pace, force] = [pick(1.5, 2.5), pick(0.3, 0.7)];
    const samples = Array.from({ length: SAMPLES }, (_, sample) => {
      bend += pick(-0.015, 0.015);
      heading += bend;
      x += pace * Math.cos(heading);
      y += pace * Math.sin(heading);
      const pressure = 0.15 + force * Math.sin((Math.PI * sample) / SAMPLES) + pick(-0.02, 0.02);
      return { x, y, pressure, tiltX: 0, tiltY: 0 };
    });
    return {
      kind: 'stroke',
      id: `seeded-${seed}-${index}`,
      layer: medium === 'Wash' ? WASH_LAYER : INK_LAYER,
      z: index + 1,
      color: COLORS[index % COLORS.length],
      at: IDENTITY,
      show: 'shown',
      tie: null,
      brush: MEDIA[medium],
      samples: packSamples(samples),
    };
  });
}

const BASE_62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** The same stroke as Excalidraw stores one. Its thin pen is about as wide as our ink: 8 units at full pressure. */
export function asElement({ id, z, color, samples: packed }: Stroke) {
  const samples = unpackSamples(packed);
  const [{ x, y }] = samples;
  const points = samples.map((sample) => [sample.x - x, sample.y - y]);
  const extent = (axis: number) => Math.max(...points.map((p) => p[axis])) - Math.min(...points.map((p) => p[axis]));
  return {
    type: 'freedraw',
    id,
    // A valid order key, so that Excalidraw has none to repair.
    index: `c${[62 * 62, 62, 1].map((place) => BASE_62[Math.floor(z / place) % 62]).join('')}`,
    x,
    y,
    width: extent(0),
    height: extent(1),
    points,
    pressures: samples.map(({ pressure }) => pressure),
    simulatePressure: false,
    lastCommittedPoint: points.at(-1),
    strokeColor: color,
    strokeWidth: 1,
    strokeStyle: 'solid',
    backgroundColor: 'transparent',
    fillStyle: 'solid',
    roughness: 1,
    opacity: 100,
    angle: 0,
    seed: z,
    version: 1,
    versionNonce: z,
    updated: 1,
    isDeleted: false,
    locked: false,
    groupIds: [],
    frameId: null,
    roundness: null,
    boundElements: null,
    link: null,
  };
}
