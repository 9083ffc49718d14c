import { isDeepStrictEqual } from 'node:util';
import { newId } from '../../shared/id.ts';
import { ART_SIZE, type Art, type Lettering } from '../../shared/mural/art.ts';
import { compose, distance, invert, type Matrix, type Point, scaling } from '../../shared/mural/geometry.ts';
import type { Tie } from '../../shared/mural/marks/kind.ts';
import type { Stamp, Text } from '../../shared/mural/marks.ts';
import { isProposed } from '../../shared/mural/marks.ts';
import { type Mural, RULES_LAYER } from '../../shared/mural/mural.ts';
import { type Proposal, type Scenery, STAND_IN } from '../../shared/mural/scenery.ts';
import { finish, type Work } from '../../shared/work.ts';
import type { Library } from '../library/library.ts';
import { drawnArt } from '../library/outlines.ts';
import { fitWords } from './fit.ts';

export type Figures = Pick<Library, 'symbol' | 'letter'> & Pick<Scenery, 'draw'>;

/** A mark, with the art that the mural must hold for it. */
export interface Drawn {
  mark: Stamp | Text;
  art: Art;
}

const MAX_LABEL = 200;

export function tieOf({ key, label, site, role: asked, guide }: Proposal, step: number): Tie {
  // A guide stands in for nothing, since it is never exported.
  const role = guide && asked === STAND_IN ? undefined : asked;
  return { key, label: label.slice(0, MAX_LABEL), step, ...(site && { site }), ...(role && { role }) };
}

/** Where the proposal asks for its origin to be. */
export function pointOf({ spot, site }: Proposal, { sites }: Mural): Point {
  const origin = spot.kind === 'fixed' ? undefined : sites.get(site ?? '');
  return { x: (origin?.x ?? 0) + spot.x, y: (origin?.y ?? 0) + spot.y };
}

/** A new mark at the very point that the proposal asks for. */
export function* drawingProposal(figures: Figures, mural: Mural, proposal: Proposal, step: number): Work<Drawn> {
  const { figure, color, size, label, guide, room, depth, grained } = proposal;
  const { x, y } = pointOf(proposal, mural);
  const at = (length: number, drop = 0): Matrix => [length / ART_SIZE, 0, 0, length / ART_SIZE, x, y + drop];
  const show = guide ? 'guide' : 'shown';
  // Not random, so that the same game gives the same mural wherever it is played, unless a drawing has taken it.
  const usualId = `${step}:${proposal.key}`;
  const common = {
    id: mural.marks.has(usualId) ? newId() : usualId,
    layer: mural.layers.find(({ id }) => id === proposal.layer)?.id ?? RULES_LAYER,
    z: depth ?? mural.topZ + 1,
    color,
    show,
    tie: tieOf(proposal, step),
    ...(grained && { grained }),
  } as const;
  const words = (asked: Lettering, largest: number): Drawn => {
    const { art, lettering, em, drop } = room
      ? fitWords(figures, asked, largest, room)
      : { art: figures.letter(asked).art, lettering: asked, em: largest, drop: 0 };
    return { art, mark: { kind: 'text', ...common, at: at(em, drop), art: art.id, lettering } };
  };
  if ('lettering' in figure) return words(figure.lettering, size);
  if (!('symbol' in figure)) {
    const shapes = 'shapes' in figure ? figure.shapes : (figures.draw?.(figure) ?? []);
    const art = drawnArt(Array.isArray(shapes) ? shapes : yield* shapes);
    return { art, mark: { kind: 'stamp', ...common, at: at(size), art: art.id } };
  }
  const art = figures.symbol(figure.symbol)?.art;
  // The user may have deleted a stamp of their own since choosing it, and that must not stop the game.
  if (!art) return words({ text: label, face: 'italic', align: 'centre', wrap: 6 }, size / 4);
  return { art, mark: { kind: 'stamp', ...common, at: at(size), art: art.id, symbol: figure.symbol } };
}

/** Where a revised mark lies, with whatever the artist did to its place and size. */
function revisedPlace(figures: Figures, mural: Mural, { at }: Stamp | Text, before: Proposal, after: Proposal): Matrix {
  if (after.room) {
    const placeOf = (proposal: Proposal): Matrix => finish(drawingProposal(figures, mural, proposal, 0)).mark.at;
    return compose(at, invert(placeOf(before)), placeOf(after));
  }
  const [a, b, c, d, x, y] = compose(at, scaling(after.size / before.size));
  const isUnmoved = after.spot.kind !== 'near' && distance({ x, y }, pointOf(before, mural)) < 0.5;
  const point = isUnmoved ? pointOf(after, mural) : { x, y };
  return [a, b, c, d, point.x, point.y];
}

/** A guide that has been drawn over gives way to that ink. */
function revisedShow({ marks }: Mural, { show }: Stamp | Text, before: Proposal, after: Proposal): Stamp['show'] {
  if (show === 'hidden' || !before.guide === !after.guide) return show;
  if (after.guide) return 'guide';
  return [...marks.values()].some((mark) => !isProposed(mark) && mark.tie?.key === after.key) ? 'hidden' : 'shown';
}

/** Carries over what changed between two proposals of one key, and keeps whatever the artist did to the mark. */
export function* revising(
  figures: Figures,
  mural: Mural,
  mark: Stamp | Text,
  [before, after]: [Proposal, Proposal],
): Work<Partial<Drawn> & Pick<Drawn, 'mark'>> {
  const { id, layer, z, tie, groups } = mark;
  const at = revisedPlace(figures, mural, mark, before, after);
  const show = revisedShow(mural, mark, before, after);
  const color = mark.color === before.color ? after.color : mark.color;
  const step = tie?.step ?? 0;
  const isSame = !after.room && isDeepStrictEqual(before.figure, after.figure);
  const drawn = isSame ? { mark } : yield* drawingProposal(figures, mural, after, step);
  return {
    ...drawn,
    mark: { ...drawn.mark, id, layer, z, show, at, color, tie: tieOf(after, step), ...(groups && { groups }) },
  };
}
