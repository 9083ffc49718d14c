import { isRing } from '../../shared/export/guides.ts';
import { groupBy } from '../../shared/group-by.ts';
import type { Art } from '../../shared/mural/art.ts';
import { boundsOf } from '../../shared/mural/contours.ts';
import { shapesOf } from '../../shared/mural/editing.ts';
import { encloses, grow, heightOf, overlaps, unionOf, widthOf } from '../../shared/mural/geometry.ts';
import { tightBoundsOf } from '../../shared/mural/hit.ts';
import { artOf, isFreehand, type Mark } from '../../shared/mural/marks.ts';
import type { Mural } from '../../shared/mural/mural.ts';
import { exportedStack } from '../../shared/mural/svg.ts';
import type { Sign } from '../../shared/protocol/story.ts';
import { visiting, type Work } from '../../shared/work.ts';
import type { Library } from '../library/library.ts';
import { fittedArt } from '../library/outlines.ts';

export interface KeyPicture {
  art: Art;
  color: string;
}

/** Of its shorter side: how far a drawing may stray from the mark that it replaces. */
const STRAY = 0.3;
const MARKS_AT_A_TIME = 100;

/** What shows where a mark was: the ink that redraws it, and whatever colours that or was drawn in its place. */
function* drawingOver(mural: Mural, family: Mark[]): Work<Mark[]> {
  const box = unionOf(family.map((mark) => boundsOf(mark, mural)));
  const room = grow(box, Math.min(widthOf(box), heightOf(box)) * STRAY);
  const within: Mark[] = [];
  yield* visiting([...mural.marks.values()], MARKS_AT_A_TIME, (mark) => {
    if (mark.tie || mark.kind === 'picture' || !overlaps(box, boundsOf(mark, mural))) return;
    if (encloses(room, tightBoundsOf([mark], mural))) within.push(mark);
  });
  return exportedStack(mural, null, [...family, ...within]).flatMap(({ marks }) => marks);
}

/** `family` is one of the rules' marks, and any ink that is tied to it. */
function* pictureOf(mural: Mural, family: Mark[]): Work<KeyPicture | null> {
  const proposed = family.find((mark) => !isFreehand(mark) && mark.show !== 'hidden' && !isRing(mark));
  const own = proposed && family.length === 1 && artOf(proposed, mural);
  if (own) return { art: own, color: proposed.color };
  const drawing = yield* drawingOver(mural, family);
  const shapes = shapesOf(mural, drawing);
  if (!drawing[0] || shapes.length === 0) return null;
  const credit = drawing.map((mark) => artOf(mark, mural)?.credit).find(Boolean);
  return { art: fittedArt(shapes, credit), color: drawing[0].color };
}

/** Gives a function from a sign to the picture that stands for it on this mural, or to null if none does now. */
export function keyPictures(library: Library, mural: Mural): (sign: Sign) => Work<KeyPicture | null> {
  const tied = [...mural.marks.values()].filter(({ tie }) => tie);
  const families = [...groupBy(tied, ({ tie }) => tie?.key).values()];
  return function* ({ symbol, color, tie: wanted }) {
    if (!wanted) {
      const art = symbol && library.symbol(symbol)?.art;
      return art ? { art, color } : null;
    }
    const fields = ['key', 'site', 'role'] as const;
    const fitting = families.filter(([mark]) =>
      fields.every((field) => !wanted[field] || wanted[field] === mark?.tie?.[field]),
    );
    // Of many dead, one that the artist drew stands for them all.
    const isRedrawn = (family: Mark[]): number => Number(family.some(isFreehand));
    for (const family of fitting.toSorted((a, b) => isRedrawn(a) - isRedrawn(b)).reverse()) {
      const picture = yield* pictureOf(mural, family);
      if (picture) return picture;
    }
    return null;
  };
}
