import { newId } from '../../../shared/id.ts';
import type { Art } from '../../../shared/mural/art.ts';
import type { Change } from '../../../shared/mural/changes.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import {
  type Box,
  centreOf,
  clamp,
  compose,
  encloses,
  grow,
  heightOf,
  type Matrix,
  scaling,
  translation,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import { FARTHEST_EDGE } from '../../../shared/mural/ground/hide-shape.ts';
import type { Picture } from '../../../shared/mural/marks.ts';
import type { Sheet } from '../../../shared/mural/materials.ts';
import { DEFAULT_SHEET, MAX_SHEET_WIDTH, type Mural, newLayer, RULES_LAYER } from '../../../shared/mural/mural.ts';
import { PIGMENTS } from '../../../shared/mural/pigments.ts';

export const PHOTO_LAYER = 'photo';

export type PhotoUse = 'keep' | 'trace';

export interface Placing {
  use: PhotoUse;
  /** The paper shows the emblems and the dead already. */
  hidesStoryMarks: boolean;
}

const SHORT_SIDE = heightOf(DEFAULT_SHEET);

export function fitting(box: Box, room: Box): Matrix {
  const scale = Math.min(widthOf(room) / widthOf(box), heightOf(room) / heightOf(box));
  const [from, to] = [centreOf(box), centreOf(room)];
  return compose(translation(to.x, to.y), scaling(scale), translation(-from.x, -from.y));
}

/** A sheet of the photo's proportions, with `margin` round it. */
function sheetFor({ box }: Art, margin: number): Box {
  const scale = SHORT_SIDE / Math.min(widthOf(box), heightOf(box));
  const side = (length: number): number => clamp(Math.floor(length * scale + 1e-6) + margin * 2, 0, MAX_SHEET_WIDTH);
  return { minX: 0, minY: 0, maxX: side(widthOf(box)), maxY: side(heightOf(box)) };
}

/** A sheet whose hide takes in all of this one, as far as a sheet can be that large. */
function widened(sheet: Box): Box {
  const room = (side: number): number => Math.min(FARTHEST_EDGE, (MAX_SHEET_WIDTH - side) / 2);
  const [x, y] = [room(widthOf(sheet)), room(heightOf(sheet))];
  return { minX: sheet.minX - x, minY: sheet.minY - y, maxX: sheet.maxX + x, maxY: sheet.maxY + y };
}

/** A pasted doodle is a picture too, but lies among the ink. */
export function photosOn({ marks }: Mural): Picture[] {
  return [...marks.values()].filter((mark) => mark.kind === 'picture').filter(({ layer }) => layer === PHOTO_LAYER);
}

function layingOut({ layers }: Mural, hidesStoryMarks: boolean): Change[] {
  const layer = { ...newLayer(PHOTO_LAYER, 'Photo'), locked: true };
  const { id, ...patch } = layer;
  const changes: Change[] = layers.some((other) => other.id === id)
    ? [
        { op: 'setLayer', id, patch },
        { op: 'moveLayer', id, index: 0 },
      ]
    : [{ op: 'addLayer', layer, index: 0 }];
  return hidesStoryMarks ? [...changes, { op: 'setLayer', id: RULES_LAYER, patch: { hidden: true } }] : changes;
}

/**
 * Lays a photo beneath everything, in place of any that was there. An empty sheet takes the photo's proportions, and a
 * kept photo then covers the hide altogether. What is drawn already keeps its hide, and the photo lies within it.
 * When a photo that covered the hide gives way, the hide grows to hold what was drawn on it.
 */
export function placingPhoto(mural: Mural, art: Art, { use, hidesStoryMarks }: Placing): Change[] {
  const former = photosOn(mural);
  const isEmpty = mural.marks.size === former.length && mural.sites.size === 0;
  const margin = isEmpty && use === 'keep' ? 0 : FARTHEST_EDGE;
  // Ink that was drawn over this very photo must still meet it.
  const same = isEmpty ? undefined : former.find((one) => one.art === art.id);
  const { covered: _, ...bare } = isEmpty ? { ...mural.sheet, ...sheetFor(art, margin) } : mural.sheet;
  const wasCovered = !isEmpty && former.some((one) => encloses(grow(boundsOf(one, mural), 2), bare));
  const covers = use === 'keep' && (isEmpty || (wasCovered && same));
  const sheet: Sheet = covers ? { ...bare, covered: true } : { ...bare, ...(wasCovered && widened(bare)) };
  const mark: Picture = {
    kind: 'picture',
    id: newId(),
    layer: PHOTO_LAYER,
    z: 0,
    color: PIGMENTS.soot,
    at: same?.at ?? fitting(art.box, grow(sheet, -margin)),
    show: use === 'keep' ? 'shown' : 'guide',
    tie: null,
    art: art.id,
  };
  return [
    ...(mural.art.has(art.id) ? [] : [{ op: 'art', art } as const]),
    ...former.map(({ id }) => ({ op: 'remove', id }) as const),
    { op: 'sheet', sheet },
    ...layingOut(mural, hidesStoryMarks),
    { op: 'add', mark },
  ];
}
