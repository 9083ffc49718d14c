import { isFreehand, type Mark } from '../mural/marks.ts';
import type { Mural } from '../mural/mural.ts';
import { counted } from '../words.ts';

/** A ring only says where to draw, so it is no use in a picture. */
export function isRing(mark: Mark): boolean {
  return mark.kind === 'stamp' && mark.symbol === 'ring';
}

/** What the rules offered to be drawn over, on a layer that shows, and nobody has begun to draw. */
export function untracedGuides({ marks, layers }: Mural): Mark[] {
  const tied = [...marks.values()].filter(({ tie }) => tie);
  const traced = new Set(tied.filter(isFreehand).map(({ tie }) => tie?.key));
  const visible = new Set(layers.filter(({ hidden }) => !hidden).map(({ id }) => id));
  return tied.filter(
    (mark) => mark.show === 'guide' && visible.has(mark.layer) && !traced.has(mark.tie?.key) && !isRing(mark),
  );
}

/** A copy to export. On the mural itself they stay guides, to be traced later. */
export function withGuidesShown(mural: Mural): Mural {
  const shown = untracedGuides(mural).map((mark): [string, Mark] => [mark.id, { ...mark, show: 'shown' }]);
  return { ...mural, marks: new Map([...mural.marks, ...shown]) };
}

export function guidesWarning(count: number): string {
  return `${counted(count, 'guide')} ${count === 1 ? 'has' : 'have'} not been traced, and would be left out.`;
}
