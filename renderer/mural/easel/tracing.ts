import type { Change } from '../../../shared/mural/changes.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { adding, patching, removing } from '../../../shared/mural/editing.ts';
import { type Box, centreOf, grow, heightOf, longerSideOf, widthOf } from '../../../shared/mural/geometry.ts';
import { isProposed, type Mark } from '../../../shared/mural/marks.ts';
import { joined, ownerOf } from '../../../shared/mural/redrawing.ts';
import { takeUpColor } from './brushes.ts';
import { flyTo, framing, showWhole } from './camera.ts';
import { chooseTool, type Easel, type EaselState } from './easel.ts';
import { commit } from './edits.ts';
import { pooled } from './pools.ts';
import { lendSettings, type Settings, SIZE_LIMITS, type Sized, takeBackSettings, useSettings } from './settings.ts';

/** The most that each tool may measure, as a share of the shorter side of what is redrawn. */
const FINE: Record<Sized, number> = {
  pen: 0.06,
  ink: 0.07,
  charcoal: 0.12,
  brush: 0.14,
  'dry-brush': 0.25,
  wash: 0.4,
  eraser: 0.25,
  pattern: 0.8,
  text: 1,
  stamp: 1.5,
};

/** What the artist has drawn for one of the rules' marks. */
function drawingOf(proposed: Mark, tied: Mark[]): Mark[] {
  return tied.filter((mark) => !isProposed(mark) && mark.tie?.key === proposed.tie?.key);
}

export function hasInk(proposed: Mark, tied: Mark[]): boolean {
  return drawingOf(proposed, tied).length > 0;
}

/** The empty ring that waits for a drawing is no picture, and is never more than a guide. */
export function isRing(proposed: Mark): boolean {
  return proposed.kind === 'stamp' && proposed.symbol === 'ring';
}

/** Guides that the artist has begun to draw over. */
export function inkedGuides(tied: Mark[]): Mark[] {
  return tied.filter((mark) => mark.show === 'guide' && hasInk(mark, tied));
}

export function tracedGuide({ tied, tracing }: EaselState): Mark | undefined {
  return tracing ? tied.find(({ id, show }) => id === tracing.guide && show === 'guide') : undefined;
}

/** Ink drawn on a guide becomes that mark. Drawing somewhere else says that the last one is finished. */
export function inking(easel: Easel, ink: Mark[]): Change[] {
  const state = easel.store.getState();
  const hidden = new Set(state.layers.filter((layer) => layer.hidden).map(({ id }) => id));
  const inSight = state.tied.filter(({ layer }) => !hidden.has(layer));
  const owner = tracedGuide(state) ?? ownerOf(easel.model.mural, inSight, ink);
  const finished = inkedGuides(state.tied).filter(({ tie }) => tie?.key !== owner?.tie?.key);
  return [
    ...adding(pooled(easel.model, ink).map((mark) => (owner ? joined(mark, owner) : mark))),
    ...patching(finished, { show: 'hidden' }),
  ];
}

function fineSizes(box: Box, settings: Settings): Partial<Settings> {
  const side = Math.min(widthOf(box), heightOf(box));
  const fineOf = (tool: Sized): number =>
    Math.min(settings[tool], Math.max(SIZE_LIMITS[tool].min, Math.ceil(side * FINE[tool])));
  return Object.fromEntries((Object.keys(FINE) as Sized[]).map((tool) => [tool, fineOf(tool)]));
}

function takeBackTools(easel: Easel): void {
  takeBackSettings();
  takeUpColor(easel);
}

/** "Draw it myself": zooms in, makes every tool fine enough for the mark, and lends a pen of its colour. */
export function beginTracing(easel: Easel, proposed: Mark): void {
  const { camera, fitted, size, mirror, tracing } = easel.store.getState();
  const box = boundsOf(proposed, easel.model.mural);
  easel.store.setState({ tracing: null });
  if (proposed.show !== 'guide') commit(easel, patching([proposed], { show: 'guide' }));
  chooseTool(easel, 'pen');
  const settings = useSettings.getState();
  // Taking another tool puts the lent colour away among `colors`, so those are given back too.
  const { colors, colorFor } = settings;
  lendSettings({ ...fineSizes(box, settings), color: proposed.color, colors, colorFor });
  easel.store.setState({
    tracing: { camera, fitted, ...tracing, guide: proposed.id },
    mirror: mirror && { ...mirror, centre: centreOf(box) },
    selection: [],
  });
  flyTo(easel, framing(grow(box, Math.max(60, longerSideOf(box) * 0.3)), size, camera));
}

/** With ink on it the guide has done its work. Without, the rules' own mark comes back. */
export function finishTracing(easel: Easel, guide: Mark): void {
  const { tied, tracing } = easel.store.getState();
  if (hasInk(guide, tied)) commit(easel, patching([guide], { show: 'hidden' }));
  else if (!isRing(guide)) commit(easel, patching([guide], { show: 'shown' }));
  easel.store.setState({ tracing: null, selection: [] });
  if (tracing?.fitted) showWhole(easel);
  else if (tracing) flyTo(easel, tracing.camera);
}

/** Before the table closes. A guide that was left behind would be missing from every export. */
export function leaveTracing(easel: Easel): void {
  const guide = tracedGuide(easel.store.getState());
  if (guide) finishTracing(easel, guide);
  takeBackSettings();
}

/** Gives the tools back however the tracing ends, as when it is undone or the rules withdraw the mark. */
export function watchTracing(easel: Easel): () => void {
  return easel.store.subscribe((now, before) => {
    if (before.tracing && !now.tracing) takeBackTools(easel);
    else if (now.tracing && !tracedGuide(now)) easel.store.setState({ tracing: null });
  });
}

export function restoreOriginal(easel: Easel, proposed: Mark): void {
  const drawing = drawingOf(proposed, easel.store.getState().tied);
  commit(easel, [...removing(drawing), ...patching([proposed], { show: 'shown' })]);
}
