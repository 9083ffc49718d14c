import type { Change } from '../../../shared/mural/changes.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { adding, patching } from '../../../shared/mural/editing.ts';
import { type Box, centreOf, clamp, encloses, grow, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import { tightBoundsOf } from '../../../shared/mural/hit.ts';
import { isFreehand, type Mark } from '../../../shared/mural/marks.ts';
import { flyTo, framing, showWhole } from './camera.ts';
import { chooseTool, type Easel } from './easel.ts';
import { commit } from './edits.ts';
import { pooled } from './pools.ts';
import { changeSettings, useSettings } from './settings.ts';

function longerSide(box: Box): number {
  return Math.max(widthOf(box), heightOf(box));
}

export function hasInk(proposed: Mark, tied: Mark[]): boolean {
  return tied.some((mark) => isFreehand(mark) && mark.tie?.key === proposed.tie?.key);
}

/** Guides that the artist has begun to draw over. */
export function inkedGuides(tied: Mark[]): Mark[] {
  return tied.filter((mark) => mark.show === 'guide' && hasInk(mark, tied));
}

function guideUnder(easel: Easel, ink: Mark[]): Mark | undefined {
  const { tied, tracing, layers } = easel.store.getState();
  const { mural } = easel.model;
  const guides = tied.filter((mark) => mark.show === 'guide' && !layers.find(({ id }) => id === mark.layer)?.hidden);
  if (guides.length === 0) return undefined;
  const chosen = guides.find(({ id }) => id === tracing?.guide);
  if (chosen) return chosen;
  const drawn = tightBoundsOf(ink, mural);
  const sizeOf = (guide: Mark): number => longerSide(boundsOf(guide, mural));
  const roomOf = (box: Box): Box => grow(box, Math.min(widthOf(box), heightOf(box)) * 0.3);
  return guides
    .filter((guide) => encloses(roomOf(boundsOf(guide, mural)), drawn))
    .sort((a, b) => sizeOf(a) - sizeOf(b))[0];
}

/** Ink drawn on a guide becomes that mark. Drawing somewhere else says that the last one is finished. */
export function inking(easel: Easel, ink: Mark[]): Change[] {
  const guide = guideUnder(easel, ink);
  const finished = inkedGuides(easel.store.getState().tied).filter((other) => other !== guide);
  const tie = guide?.tie ?? null;
  return [
    ...adding(pooled(easel.model, ink).map((mark) => ({ ...mark, tie }))),
    ...patching(finished, { show: 'hidden' }),
  ];
}

/** "Draw it myself": zooms in, and lends a pen of the mark's colour that is fine enough for it. */
export function beginTracing(easel: Easel, proposed: Mark): void {
  const { camera, fitted, size, mirror, tracing } = easel.store.getState();
  const box = boundsOf(proposed, easel.model.mural);
  if (proposed.show !== 'guide') commit(easel, patching([proposed], { show: 'guide' }));
  chooseTool(easel, 'pen');
  const { pen, ink, color } = useSettings.getState();
  const fine = clamp(Math.round(Math.min(widthOf(box), heightOf(box)) / 12), 2, 8);
  changeSettings({ color: proposed.color, pen: Math.min(pen, fine), ink: Math.min(ink, fine) });
  easel.store.setState({
    tracing: { camera, fitted, pen: { pen, ink, color }, ...tracing, guide: proposed.id },
    mirror: mirror && { ...mirror, centre: centreOf(box) },
    selection: [],
  });
  flyTo(easel, framing(grow(box, Math.max(60, longerSide(box) * 0.3)), size));
}

/** With ink on it the guide has done its work. Without, the rules' own mark comes back. */
export function finishTracing(easel: Easel, guide: Mark): void {
  const { tied, tracing } = easel.store.getState();
  commit(easel, patching([guide], { show: hasInk(guide, tied) ? 'hidden' : 'shown' }));
  easel.store.setState({ tracing: null, selection: [] });
  if (!tracing) return;
  changeSettings(tracing.pen);
  if (tracing.fitted) showWhole(easel);
  else flyTo(easel, tracing.camera);
}
