// Which of the rules' marks new ink belongs to.
import { groupBy } from '../group-by.ts';
import { boundsOf } from './contours.ts';
import {
  type Box,
  centreOf,
  encloses,
  grow,
  heightOf,
  holds,
  longerSideOf,
  overlaps,
  unionOf,
  widthOf,
} from './geometry.ts';
import { tightBoundsOf } from './hit.ts';
import { isFreehand, isProposed, type Mark } from './marks.ts';
import { type Mural, SITE_REACH, type Site } from './mural.ts';
import { siteNearest } from './sites.ts';
import { isBackdrop, isLinework, isStandIn } from './yielding.ts';

/** Ink this near to a location's drawing is part of it, as a flag is of its tower. */
const NEAR = 50;
/** Colour within a drawing larger than this is more likely a thing of its own. */
const LARGEST_FIGURE = 400;

function roomOf(box: Box): Box {
  return grow(box, Math.min(widthOf(box), heightOf(box)) * 0.3);
}

/** A drawing grows upwards more than any other way. */
function plotOf({ x, y }: Site): Box {
  return { minX: x - 2 * SITE_REACH, maxX: x + 2 * SITE_REACH, minY: y - 3 * SITE_REACH, maxY: y + 1.6 * SITE_REACH };
}

/** All that stands for a location: its picture, and the artist's drawing of it. */
function pictureAt(mural: Mural, families: Mark[][], site: Site): Mark[] | undefined {
  const isPicture = (mark: Mark): boolean =>
    isProposed(mark) && mark.tie.site === site.id && !isBackdrop(mark, mural) && holds(boundsOf(mark, mural), site);
  return families.find((family) => family.some(isPicture));
}

/** The mark that `ink` redraws, colours or adds to, out of those that are `tied` and on layers that can be seen. */
export function ownerOf(mural: Mural, tied: Mark[], ink: Mark[]): Mark | undefined {
  if (tied.length === 0) return undefined;
  const drawn = tightBoundsOf(ink, mural);
  const boxOf = (marks: Mark[]): Box => unionOf(marks.map((mark) => boundsOf(mark, mural)));
  const seen = (family: Mark[]): Mark[] => family.filter(({ show }) => show !== 'hidden');
  const families = [...groupBy(tied, ({ tie }) => tie?.key).values()];
  const isColor = !ink.some(isLinework);

  /** Where ink is taken to be part of a family, if anywhere. */
  const claimOf = (family: Mark[]): Box | null => {
    const place = family.find((mark) => mark.show === 'guide' || isStandIn(mark));
    if (place) return boxOf([place]);
    const lines = isColor ? seen(family).filter(isLinework) : [];
    return lines.length > 0 && longerSideOf(boxOf(lines)) <= LARGEST_FIGURE ? boxOf(lines) : null;
  };
  const [claimed] = families
    .flatMap((family) => {
      const box = claimOf(family);
      return box && encloses(roomOf(box), drawn) ? { family, size: longerSideOf(box) } : [];
    })
    .sort((a, b) => a.size - b.size);
  if (claimed) return claimed.family[0];

  const site = siteNearest(mural, centreOf(drawn));
  const picture = site && encloses(plotOf(site), drawn) ? seen(pictureAt(mural, families, site) ?? []) : [];
  if (!overlaps(grow(boxOf(picture), NEAR), drawn)) return undefined;
  const isOnNeighbour = (mark: Mark): boolean =>
    isProposed(mark) && !picture.includes(mark) && !isBackdrop(mark, mural) && encloses(grow(boxOf([mark]), 8), drawn);
  return seen(tied).some(isOnNeighbour) ? undefined : picture[0];
}

/** The mark as part of the drawing that `owner` is in, and so of its groups. */
export function joined<M extends Mark>(mark: M, { tie, groups = [] }: Mark): M {
  if (!tie) return mark;
  const { byHand: _, ...plain } = tie;
  const outer = groups.includes(tie.key) ? groups.slice(0, groups.indexOf(tie.key)) : groups;
  return {
    ...mark,
    tie: isFreehand(mark) ? plain : { ...plain, byHand: true },
    ...(outer.length > 0 && { groups: outer }),
  };
}
