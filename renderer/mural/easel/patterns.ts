import { shapesOf } from '../../../shared/mural/editing.ts';
import { clamp, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import { artOf } from '../../../shared/mural/marks.ts';
import { materialOf } from '../../../shared/mural/materials.ts';
import type { MotifId } from '../../../shared/mural/patterns/motif-id.ts';
import { MOTIFS } from '../../../shared/mural/patterns/motifs.ts';
import type { SymbolEntry } from '../../../shared/protocol/library.ts';
import { ask } from '../../connection/connection.ts';
import { toast } from '../../ui/toasts.tsx';
import { chooseTool, type Easel } from './easel.ts';
import { selectionBox } from './selection.ts';
import { changeSettings, SIZE_LIMITS } from './settings.ts';

/** A motif's own pigment belongs to the hide. */
export function colorOfMotif({ model, supplies }: Easel, motif: MotifId): string {
  return (materialOf(model.mural.sheet) === 'paper' && supplies.swatches[0]?.color) || MOTIFS[motif].color;
}

/** Another motif comes in the size and pigment that suit it. */
export function chooseMotif(easel: Easel, motif: MotifId): void {
  if (motif === easel.store.getState().pattern) return;
  easel.store.setState({ pattern: motif });
  changeSettings({ pattern: MOTIFS[motif].size, color: colorOfMotif(easel, motif) });
}

export function saveSelection({ store, model: { mural } }: Easel, name: string): Promise<SymbolEntry | undefined> {
  const { selection } = store.getState();
  const credit = selection.map((mark) => artOf(mark, mural)?.credit).find(Boolean);
  return ask('library.save', { name, shapes: shapesOf(mural, selection), credit });
}

/** Keeps the selection among the artist's own stamps, and takes it up as a pattern of the same size and colour. */
export async function makeBrush(easel: Easel, taken: SymbolEntry[]): Promise<void> {
  const [box, [first]] = [selectionBox(easel), easel.store.getState().selection];
  const number = Math.max(0, ...taken.map(({ name }) => Number(/^Brush (\d{1,6})$/.exec(name)?.[1] ?? 0))) + 1;
  const pattern = box && (await saveSelection(easel, `Brush ${number}`));
  if (!pattern || !first) return;
  easel.store.setState({ pattern });
  chooseTool(easel, 'pattern');
  const { min, max } = SIZE_LIMITS.pattern;
  changeSettings({ pattern: clamp(Math.round(Math.max(widthOf(box), heightOf(box))), min, max), color: first.color });
  toast(`Draw a line to repeat it. It is kept under Pattern as “${pattern.name}”.`);
}
