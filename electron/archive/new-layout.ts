// A copy of a campaign in its game's newest layout. The original is never changed.

import { applyChanges, type Change } from '../../shared/mural/changes.ts';
import { boundsOf } from '../../shared/mural/contours.ts';
import { adding, patching } from '../../shared/mural/editing.ts';
import {
  type Box,
  centreOf,
  compose,
  encloses,
  grow,
  heightOf,
  type Matrix,
  scaling,
  translation,
  widthOf,
} from '../../shared/mural/geometry.ts';
import { tightBoundsOf } from '../../shared/mural/hit.ts';
import { artOf, isFreehand, type Mark } from '../../shared/mural/marks.ts';
import { blankSnapshot, INK_LAYER, type Mural, muralFrom, newLayer } from '../../shared/mural/mural.ts';
import { FILLING } from '../../shared/mural/scenery.ts';
import { createLibrary } from '../library/library.ts';
import type { LoggedGesture } from '../store/history.ts';
import { entrySchemaOf } from '../store/steps.ts';
import { newSeed } from '../table/chance.ts';
import type { Services } from '../table/play.ts';
import { advance, positionAfter } from '../table/position.ts';
import { NO_SCENERY, sceneryChanges } from '../table/scenery.ts';
import { completed } from '../table/setup.ts';
import { type Rebuilt, rebuild } from './rebuild.ts';

const LEFT_OVER = { ...newLayer('old-mural', 'From the old mural'), hidden: true };
/** A larger mark, such as the road, is no place that a drawing belongs to. */
const LARGEST_PLACE = 700;

function sideOf(box: Box): number {
  return Math.max(widthOf(box), heightOf(box));
}

function isPlaced(mark: Mark): boolean {
  return mark.tie !== null && !isFreehand(mark);
}

function fitting(from: Box, to: Box): Matrix {
  const scale = Math.min(widthOf(to) / widthOf(from), heightOf(to) / heightOf(from));
  const [start, end] = [centreOf(from), centreOf(to)];
  return compose(translation(end.x, end.y), scaling(scale), translation(-start.x, -start.y));
}

/** Each drawing goes where the mark that it redrew or lay on has gone. The rest has no place, and waits on a hidden layer. */
function carrying(old: Mural, mural: Mural): Change[] {
  const placed = new Map([...mural.marks.values()].map((mark) => [mark.tie?.key, mark]));
  const places = [...old.marks.values()].filter(isPlaced).flatMap((mark) => {
    const [box, now] = [boundsOf(mark, old), placed.get(mark.tie?.key)];
    return now && sideOf(box) <= LARGEST_PLACE ? { key: mark.tie?.key, box, now } : [];
  });
  places.sort((a, b) => sideOf(a.box) - sideOf(b.box));
  const own = [...old.marks.values()].filter((mark) => !isPlaced(mark));
  const redrawn = new Set<Mark>();
  const hidden = new Set(old.layers.filter((layer) => layer.hidden).map(({ id }) => id));

  const fillings = [...placed.values()].filter(({ tie }) => tie?.role === FILLING);
  /** A picture that the new layout puts where the old had an empty frame gives way to what was drawn there. */
  const filling = (frame: Mark): Mark[] =>
    fillings.filter((mark) => encloses(boundsOf(frame, mural), boundsOf(mark, mural)));

  const marks = own.map((mark): Mark => {
    const drawn = tightBoundsOf([mark], old);
    const place = places.find(({ key, box }) =>
      mark.tie ? key === mark.tie.key : encloses(grow(box, sideOf(box) / 3), drawn),
    );
    if (!place || hidden.has(mark.layer)) return { ...mark, layer: LEFT_OVER.id, tie: null };
    for (const under of mark.tie ? [place.now] : filling(place.now)) redrawn.add(under);
    const layer = mural.layers.some(({ id }) => id === mark.layer) ? mark.layer : INK_LAYER;
    const at = compose(fitting(place.box, boundsOf(place.now, mural)), mark.at);
    return { ...mark, layer, at, tie: mark.tie && place.now.tie };
  });
  const needsLayer = marks.some(({ layer }) => layer === LEFT_OVER.id);
  return [
    ...(needsLayer ? [{ op: 'addLayer', layer: LEFT_OVER, index: mural.layers.length } as const] : []),
    ...[...new Set(own.flatMap((mark) => artOf(mark, old) ?? []))].map((art) => ({ op: 'art', art }) as const),
    ...adding(marks),
    ...patching([...redrawn], { show: 'hidden' }),
  ];
}

/** The rules place their marks anew, step by step, so that the copy has a replay too. */
export function inNewLayout({ store, games }: Services, { head, steps, mural: old }: Rebuilt): Rebuilt | null {
  const game = games.get(head.game);
  if (!game?.withLayout) return null;
  const former = game.setupSchema.parse({ ...Object(head.setup), ...game.afresh, layout: undefined });
  const setup = completed(game, former, newSeed());
  const [library, mural, entrySchema] = [
    createLibrary(store),
    muralFrom(blankSnapshot()),
    entrySchemaOf(game.eventSchema),
  ];
  const gestures: LoggedGesture[] = [];
  let [position, scenery] = [positionAfter(game, setup, []), NO_SCENERY];

  function log(author: string, changes: Change[], madeAt: string): void {
    applyChanges(mural, changes);
    if (changes.length > 0) gestures.push({ commandId: null, author, madeAt, step: position.step, changes });
  }

  for (const step of [null, ...steps]) {
    if (step) position = advance(game, position, entrySchema.parse(step.entry));
    const next = game.scenery(position.state, head.title);
    log('rules', sceneryChanges(library, mural, scenery, next, position.step), step?.madeAt ?? head.createdAt);
    scenery = next;
  }
  log('host', carrying(old, mural), head.updatedAt);
  return rebuild(games, { head: { ...head, setup }, steps, gestures });
}
