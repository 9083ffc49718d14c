import { boundsOf } from '../../../shared/mural/contours.ts';
import { boxAround, centreOf, grow, unionOf } from '../../../shared/mural/geometry.ts';
import { flyTo, framing, showWhole, wholeView } from '../../mural/easel/camera.ts';
import type { Easel } from '../../mural/easel/easel.ts';
import { invalidateAreas } from '../../mural/paint/tile-cache.ts';

const MARGIN = 90;
/** Even a lone mark is shown with this much of the mural round it. */
const LEAST_REACH = 480;

/** Dims all but these marks and draws near to them. Null brings back the whole mural. */
export function highlight(easel: Easel, lit: Set<string> | null): void {
  const { mural, paintCache } = easel.model;
  if (paintCache.lit === lit) return;
  paintCache.lit = lit;
  invalidateAreas(easel.tileCache);
  easel.screen.repaint();

  const shown = [...mural.marks.values()].filter(({ id, show }) => lit?.has(id) && show !== 'hidden');
  const area = unionOf(shown.map((mark) => boundsOf(mark, mural)));
  const { size } = easel.store.getState();
  const close = framing(unionOf([grow(area, MARGIN), grow(boxAround([centreOf(area)]), LEAST_REACH)]), size);
  if (shown.length > 0 && close.scale > wholeView(mural.sheet, size).scale) flyTo(easel, close);
  else showWhole(easel);
}
