// The kinds of mark that the soak makes: with the pen, and as the changes that a device would send.
import type { Chance } from '../../electron/games/engine/game.ts';
import type { Table } from '../../electron/table/table.ts';
import { textureSchema } from '../../shared/mural/marks/fill.ts';
import { isFreehand } from '../../shared/mural/marks.ts';
import { brushSchema } from '../../shared/mural/media/media.ts';
import { motifSchema } from '../../shared/mural/patterns/motif-id.ts';
import { packPoints } from '../../shared/mural/samples.ts';
import type { App } from '../e2e/harness/app.ts';
import { line, type Point } from '../e2e/harness/input.ts';
import { strokeThrough } from '../fixtures/strokes.ts';

function ring({ x, y }: Point, radius: number) {
  const angles = Array.from({ length: 13 }, (_, step) => (step * Math.PI) / 6);
  return angles.map((angle) => ({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }));
}

const level = ({ x, y }: Point, below: number) => line({ x: x - 50, y: y + below }, { x: x + 50, y: y + below }, 3);

function withTool(key: string, path: (at: Point) => Point[]) {
  return async ({ page, pen }: App, at: Point) => {
    const [first, ...rest] = path(at);
    await page.keyboard.press(key);
    await pen.down(first);
    await pen.move(...rest);
    return () => pen.up();
  };
}

async function group({ page }: App) {
  await page.keyboard.press('v');
  await page.keyboard.press('ControlOrMeta+a');
  return () => page.keyboard.press('ControlOrMeta+g');
}

/** One gesture each, in this order. `begin` gives what ends it, and its stored changes hold `leaves`. */
export const DOODLE = [
  { begin: withTool('p', (at) => ring(at, 40)), leaves: /"kind":"ink"/ },
  { begin: withTool('g', (at) => [at]), leaves: /"kind":"fill".*"texture"/ },
  { begin: withTool('w', (at) => level(at, 80)), leaves: /"kind":"wash","version":2/ },
  { begin: withTool('d', (at) => level(at, 160)), leaves: /"motif"/ },
  { begin: withTool('b', (at) => level(at, 220)), leaves: /"kind":"stroke".*"version":2/ },
  { begin: group, leaves: /"groups"/ },
];

/** A stroke in any medium, a pattern or a fill. It may also group, recolour or remove an older mark. */
export function anyChanges({ mural }: Table, id: string, chance: Chance) {
  const oneOf = <T>(all: readonly T[]) => all[chance(all.length)];
  const at = { x: 200 + chance(1_800), y: 200 + chance(1_000) };
  const points = Array.from({ length: 2 + chance(20) }, (_, n) => ({ x: at.x + n * 6, y: at.y + chance(30) }));
  const kind = oneOf(brushSchema.shape.kind.options);
  const motif = kind === 'pattern' && { motif: oneOf(motifSchema.options), size: 60 };
  const { brush, samples, ...common } = strokeThrough(id, points, { kind, version: 2, ...motif });
  const rings = [packPoints(ring(at, 80))];
  const body = oneOf([
    { brush, samples },
    { brush, samples },
    { brush, samples, within: rings, held: true },
    { kind: 'fill', rings, opacity: 0.8, texture: oneOf(textureSchema.options) },
  ]);
  const mark = { ...common, ...body, z: mural.topZ + 1 };
  const ink = [...mural.marks.values()].filter(isFreehand);
  if (ink.length === 0) return [{ op: 'add', mark }];
  const [old, groups] = [oneOf(ink).id, [`${id}-group`]];
  return oneOf([
    [{ op: 'add', mark }],
    [
      { op: 'add', mark: { ...mark, groups } },
      { op: 'set', id: old, patch: { groups } },
    ],
    [{ op: 'add', mark }, chance(2) ? { op: 'remove', id: old } : { op: 'set', id: old, patch: { color: '#8c2f1b' } }],
  ]);
}
