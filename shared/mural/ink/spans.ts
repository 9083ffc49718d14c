import { dequal } from 'dequal';
import { newId } from '../../id.ts';
import type { Mark, Stroke } from '../marks.ts';

type Span = [from: number, to: number];

function spanOf({ span }: Stroke): Span {
  return span ?? [0, 1];
}

/** Both are pieces of one stroke, and neither has been moved or recoloured without the other. */
export function isSameStroke(a: Stroke, b: Mark): b is Stroke {
  const looksOf = ({ samples, brush, at, z, color, show, within }: Stroke): unknown => [
    z,
    samples,
    brush,
    at,
    color,
    show,
    within,
  ];
  return b.kind === 'stroke' && dequal(looksOf(a), looksOf(b));
}

/**
 * The pieces of one stroke after `taken` gives way to `given`, when the pieces that are `present` are no longer just
 * those. Only the stretches in which the two differ come or go, and pieces that then meet are one again.
 */
export function respanned(present: Stroke[], taken: Stroke[], given: Stroke[]): Stroke[] {
  const all = [...present, ...given, ...taken];
  const ends = [...new Set(all.flatMap(spanOf))].sort((a, b) => a - b);
  const covers = (piece: Stroke, share: number): boolean => spanOf(piece)[0] <= share && share < spanOf(piece)[1];
  const spans: Span[] = [];
  for (const [index, from] of ends.slice(0, -1).entries()) {
    const [is, was, would] = [present, taken, given].map((pieces) => pieces.some((piece) => covers(piece, from)));
    if (!(was === would ? is : would)) continue;
    const start = spans.at(-1)?.[1] === from ? spans.pop()?.[0] : from;
    spans.push([start ?? from, ends[index + 1] ?? from]);
  }
  // The first cut's undo hands the stroke's own id on, so that whoever drew it can still take it back.
  const heirs = [...present.filter(({ id }) => !taken.some((piece) => piece.id === id)), ...given];
  const unchanged = spans.map((span) => present.find((piece) => dequal(spanOf(piece), span)));
  const used = new Set(unchanged.map((piece) => piece?.id));
  return spans.flatMap((span, index) => {
    const [model] = all;
    const same = unchanged[index];
    if (same || !model) return same ?? [];
    const meets = (piece: Stroke): boolean => spanOf(piece)[0] < span[1] && span[0] < spanOf(piece)[1];
    const candidates = [...given.filter((piece) => !piece.span), ...heirs];
    const id = candidates.find((piece) => meets(piece) && !used.has(piece.id))?.id ?? newId();
    used.add(id);
    const { span: _, ...whole } = model;
    return dequal(span, [0, 1]) ? { ...whole, id } : { ...whole, id, span };
  });
}
