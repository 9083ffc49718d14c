import { finish } from '../../work.ts';
import { overlapOf, without } from '../clip.ts';
import type { Rings } from '../coats.ts';
import { type Box, boxAround, clamp, cornersOf, grow, lerp, overlaps, type Point, unionOf } from '../geometry.ts';
import { weathered } from '../sketch/draw.ts';
import { merged, toCoats, uncovering } from '../sketch/finish.ts';
import { type Daub, frame, newPad, type Pad } from '../sketch/pad.ts';
import { MOTIF_SIZE, type Motif } from './motif.ts';
import { weightFor } from './motifs.ts';
import { MOST_REPEATS, type Repeat, type Tie } from './repeats.ts';

/** In a scribble, a repeat is hidden only by so many of those in front, so that the cost stays in line with its length. */
const MOST_IN_FRONT = 12;
const MOST_KEPT = 3 * MOST_REPEATS;

interface Figure {
  daubs: Daub[];
  /** All that it hides. */
  cover: Point[][];
  box: Box;
}

/** In order of last use. A stroke is painted afresh at every move of the pen, and all but its last repeats are old. */
const figures = new Map<string, Figure>();

function kept(key: string, make: () => Figure): Figure {
  const figure = figures.get(key) ?? make();
  figures.delete(key);
  figures.set(key, figure);
  const [oldest = key] = figures.keys();
  if (figures.size > MOST_KEPT) figures.delete(oldest);
  return figure;
}

function onRail(rail: Tie[], pitch: number, { x, y }: Point): Point {
  const place = (x / pitch + 0.5) * (rail.length - 1);
  const index = clamp(Math.floor(place), 0, rail.length - 2);
  const at = (field: number): number => lerp(rail[index]?.[field] ?? 0, rail[index + 1]?.[field] ?? 0, place - index);
  return { x: at(0) + (at(2) * y) / MOTIF_SIZE, y: at(1) + (at(3) * y) / MOTIF_SIZE };
}

function padFor({ pitch }: Motif, { seed, x, y, size, flip, rail }: Repeat, brushSize: number): Pad {
  const scale = size / MOTIF_SIZE;
  if (!rail) return frame(newPad(seed, { weight: weightFor(size) }), { x, y, scale, flip });
  // Those that join must wobble alike where they meet.
  return {
    ...newPad(seed, { weight: weightFor(brushSize) }),
    tremor: 0,
    scale,
    place: (at) => onRail(rail, pitch, at),
  };
}

function figureOf(motif: Motif, repeat: Repeat, brushSize: number): Figure {
  const pad = padFor(motif, repeat, brushSize);
  weathered(pad, () => (repeat.isPost ? motif.post?.(pad) : motif.draw(pad, repeat)));
  const daubs = merged(finish(uncovering(pad.daubs)));
  const cover = motif.manner === 'bends' ? [] : pad.daubs.flatMap(({ tier, rings }) => (tier === 'solid' ? rings : []));
  return { daubs, cover, box: unionOf(daubs.flatMap(({ rings }) => rings.map(boxAround))) };
}

function behind(figure: Figure, others: Figure[]): Figure {
  const cover = overlapOf(
    others.flatMap((other) => other.cover),
    [cornersOf(grow(figure.box, 1))],
  );
  return { ...figure, daubs: figure.daubs.map((daub) => ({ ...daub, rings: without(daub.rings, cover) })) };
}

/** One coat for each paint, however many repeats there are. */
export function motifCoats(motif: Motif, repeats: Repeat[], brushSize: number, opacity: number): Rings[] {
  const drawn = repeats.map((repeat) => {
    const key = JSON.stringify([motif.name, brushSize, repeat]);
    return { key, figure: kept(key, () => figureOf(motif, repeat, brushSize)) };
  });
  const daubs = drawn.flatMap(({ key, figure }, index) => {
    const inFront = drawn
      .slice(index + 1)
      .filter((other) => other.figure.cover.length > 0 && overlaps(other.figure.box, figure.box))
      .slice(0, MOST_IN_FRONT);
    if (inFront.length === 0) return figure.daubs;
    const others = inFront.map((other) => other.figure);
    return kept(key + inFront.map((other) => other.key).join(), () => behind(figure, others)).daubs;
  });
  return toCoats(daubs, opacity);
}
