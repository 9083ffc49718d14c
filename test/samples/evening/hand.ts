// An unsteady hand with what a new user is given: the ink as it comes, the palette, and a tap to fill.
import { PALETTE } from '../../../renderer/mural/controls/palette.ts';
import { filling } from '../../../renderer/mural/easel/filling.ts';
import { editModel, type MuralModel, modelOf } from '../../../renderer/mural/easel/model.ts';
import { adding } from '../../../shared/mural/editing.ts';
import { IDENTITY, type Point } from '../../../shared/mural/geometry.ts';
import type { Texture } from '../../../shared/mural/marks/fill.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import { INK_LAYER, snapshotOf, WASH_LAYER } from '../../../shared/mural/mural.ts';
import { PIGMENTS } from '../../../shared/mural/pigments.ts';
import { packSamples } from '../../../shared/mural/samples.ts';
import { yielding } from '../../../shared/mural/yielding.ts';
import { wobbly } from '../../fixtures/doodles.ts';
import type { DrawBeat } from '../script.ts';

/** The whole hide in a laptop's window, and the gap that a fill closes by default. */
const VIEW = { pixel: 1.6, gap: 16 };
const INK = { kind: 'ink', version: 2, size: 10, steady: 3 * VIEW.pixel, curve: 1 } as const;
const WOBBLE = 4;
/** How far a location's ground lies below its middle. */
const GROUND = 150;

type Gesture = (model: MuralModel, origin: Point) => Mark[];
export type Doodle = Gesture[];

/** One stroke through some corners, given as x and y by turns. */
export function line(corners: number[]): Gesture {
  return ({ mural }, origin) => {
    const z = mural.topZ + 1;
    const samples = wobbly(corners, WOBBLE, z).map(({ x, y }, index) => ({
      x: origin.x + x,
      y: origin.y + y,
      pressure: 0.62 + 0.22 * Math.sin(index / 4 + z),
      tiltX: 0,
      tiltY: 0,
    }));
    const common = {
      id: '',
      layer: INK_LAYER,
      z,
      color: PIGMENTS.soot,
      at: IDENTITY,
      show: 'shown',
      tie: null,
    } as const;
    return [{ kind: 'stroke', ...common, brush: INK, samples: packSamples(samples) }];
  };
}

/** It overshoots its start, as a quick circle does. */
export function oval(x: number, y: number, across: number, down: number): Gesture {
  const turns = Array.from({ length: 14 }, (_, step) => (step * Math.PI) / 6);
  return line(turns.flatMap((turn) => [x + across * Math.cos(turn), y + down * Math.sin(turn)]));
}

export function tap(x: number, y: number, pigment: string, texture: Texture = 'pigment'): Gesture {
  return (model, origin) => {
    const color = PALETTE.flat().find(({ name }) => name === pigment)?.color;
    if (!color) throw new Error(`The palette has no ${pigment}`);
    const point = { x: origin.x + x, y: origin.y + y };
    const { fresh } = filling(model, [[point]], { layer: WASH_LAYER, color, texture, opacity: 1 }, VIEW);
    if (fresh.length === 0) throw new Error(`A tap at ${x}, ${y} fills nothing with ${pigment}`);
    return fresh;
  };
}

export function doodling(site: string, doodle: Doodle): DrawBeat[] {
  return doodle.map((gesture, count) => (mural) => {
    const model = modelOf(snapshotOf(mural));
    const middle = mural.sites.get(site);
    if (!middle) throw new Error(`There is no ${site}`);
    const marks = gesture(model, { x: middle.x, y: middle.y + GROUND });
    const { applied, touched } = editModel(model, adding(marks.map((mark) => ({ ...mark, id: `${site}-${count}` }))));
    return [...applied, ...yielding(model.mural, [...model.notable.values()], touched)];
  });
}
