// Frozen: campaigns in mid-play rely on every key, place and size here. A change is a new version, in a new folder.
// The Wake's own drawings, each about its middle. Each is made once, since the scenery is asked for at every step.
import { ART_SIZE, type Shape } from '../../../../../shared/mural/art.ts';
import { band, frame, openRing, slash, splash, tallyStrokes, thread } from '../../../../../shared/mural/brushwork.ts';
import type { Box } from '../../../../../shared/mural/geometry.ts';
import { INKS } from '../../../../../shared/mural/pigments.ts';
import type { Proposal } from '../../../../../shared/mural/scenery.ts';

export type Look = Pick<Proposal, 'figure' | 'size' | 'color'>;

const STANDING_OPACITY = 0.16;

function drawing<Sizes extends number[]>(color: string, draw: (...sizes: Sizes) => Shape[]): (...sizes: Sizes) => Look {
  const made = new Map<string, Look>();
  return (...sizes) => {
    const look = made.get(sizes.join()) ?? { figure: { shapes: draw(...sizes) }, size: ART_SIZE, color };
    made.set(sizes.join(), look);
    return look;
  };
}

function centred(width: number, height: number): Box {
  return { minX: -width / 2, minY: -height / 2, maxX: width / 2, maxY: height / 2 };
}

/** A pale edge keeps a mark clear of whatever is drawn beneath it. */
function edged(d: (width: number) => string, width: number, edge: number): Shape[] {
  return [{ d: d(width + edge), color: INKS.white }, { d: d(width) }];
}

export const frameOf = drawing(INKS.black, (width: number, height: number, weight: number, seed: number) => [
  { d: frame(centred(width, height), weight, seed) },
]);

export const bandOf = drawing(INKS.black, (width: number, height: number) => [
  { d: band(centred(width, height), height) },
]);

export const threadOf = drawing(INKS.scarlet, (length: number) => [
  { d: thread({ x: 0, y: -length / 2 }, { x: 0, y: length / 2 }, 5) },
]);

/** It passes beneath the middle, where the eyes are likely to be. */
export const strikeOf = drawing(INKS.scarlet, (width: number, height: number, seed: number) => {
  const [x, y] = [width / 2 + 8, height / 2];
  const [from, to] = [
    { x, y: -y * (0.1 + (seed % 3) * 0.08) },
    { x: -x - 14, y: y + 4 },
  ];
  return [{ d: slash(from, to, 36, seed) }];
});

export const mercyOf = drawing(INKS.scarlet, (radius: number) => [{ d: openRing(radius, 22, 5) }]);

export const mourningOf = drawing(INKS.black, (width: number, height: number) => {
  const [x, y] = [width / 2, height / 2];
  const cross = (weight: number): string =>
    slash({ x, y: -y }, { x: -x, y }, weight, 4) + slash({ x: -x, y: -y }, { x, y }, weight, 9);
  return edged(cross, 36, 9);
});

export const sealOf = drawing(INKS.scarlet, (radius: number) => edged((reach) => splash(reach, 6), radius, 16));

const STROKES = tallyStrokes();

/** Up to five Peons. Those still standing are faint. */
export const tallyOf = drawing(INKS.black, (peons: number, fallen: number) =>
  STROKES.slice(0, peons).map((d, index): Shape => {
    if (index >= fallen) return { d, opacity: STANDING_OPACITY };
    return index === STROKES.length - 1 ? { d, color: INKS.scarlet } : { d };
  }),
);
