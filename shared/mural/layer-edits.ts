// Gestures on a whole layer and its marks.
import { newId } from '../id.ts';
import { ok, type Result, refuse } from '../result.ts';
import type { Change } from './changes.ts';
import { adding, copiesOf, discarding, patching, reordering, replacing } from './editing.ts';
import { IDENTITY } from './geometry.ts';
import { opacityOf } from './marks/stroke.ts';
import { type Fill, isFreehand, isProposed, type Mark, type Stroke } from './marks.ts';
import { BUILT_IN_LAYERS, type Layer, type Mural, RULES_LAYER } from './mural.ts';

export function marksOn({ marks }: Mural, { id }: Layer): Mark[] {
  return [...marks.values()].filter(({ layer }) => layer === id);
}

export function deletingLayer(mural: Mural, layer: Layer): Change[] {
  const marks = marksOn(mural, layer);
  const kept = patching(marks.filter(isProposed), { layer: RULES_LAYER });
  return [...discarding(marks), ...kept, { op: 'removeLayer', id: layer.id }];
}

/** The copy lies just above, and is unlocked so that it can be worked on. */
export function duplicatingLayer(mural: Mural, layer: Layer): { copy: Layer; changes: Change[] } {
  const copy = { ...layer, id: newId(), name: `${layer.name.slice(0, 55)} copy`, locked: false };
  const shown = marksOn(mural, layer).filter(({ show }) => show === 'shown');
  const marks = copiesOf(mural, shown, IDENTITY).map((mark) => ({ ...mark, layer: copy.id }));
  return { copy, changes: [{ op: 'addLayer', layer: copy, index: mural.layers.indexOf(layer) + 1 }, ...adding(marks)] };
}

function faded(mark: Stroke | Fill, by: number): Mark {
  if (mark.kind === 'fill') return { ...mark, opacity: mark.opacity * by };
  return { ...mark, brush: { ...mark.brush, opacity: opacityOf(mark) * by } };
}

/** The marks keep their look, so a faded layer's fade passes to each of them. A built-in layer stays, empty. */
export function mergingLayer(mural: Mural, layer: Layer, into: Layer): Result<Change[]> {
  const shut = [layer, into].find(({ hidden, locked }) => hidden || locked);
  if (shut) return refuse(`The layer "${shut.name}" is ${shut.locked ? 'locked' : 'hidden'}, so nothing was merged.`);
  const marks = marksOn(mural, layer);
  const fade = layer.opacity === into.opacity || marks.length === 0 ? 1 : layer.opacity / into.opacity;
  if (fade > 1 || (fade < 1 && !marks.every(isFreehand))) {
    return refuse(`Merging would change how "${layer.name}" looks. Give it the same opacity as "${into.name}" first.`);
  }
  return ok([
    ...(fade < 1 ? replacing(marks.filter(isFreehand).map((mark) => faded(mark, fade))) : []),
    ...patching(marks, { layer: into.id }),
    ...reordering(mural, marks, 'front'),
    ...(BUILT_IN_LAYERS.includes(layer.id) ? [] : [{ op: 'removeLayer', id: layer.id } as const]),
  ]);
}
