// The lower register beneath a location: its name, its atrocity and theme, its Loot and its dead.
import { isDeath } from '../../../../../shared/games/chronicles/outcomes.ts';
import { lootPicture } from '../../../../../shared/games/chronicles/pictures.ts';
import {
  CULTURE_NAMES,
  CULTURES,
  type Culture,
  corpseSymbol,
  rivalOf,
} from '../../../../../shared/games/chronicles/terms.ts';
import type { Location, SceneRecord } from '../../../../../shared/games/chronicles/view.ts';
import type { Point } from '../../../../../shared/mural/geometry.ts';
import { PIGMENTS } from '../../../../../shared/mural/pigments.ts';
import { type Proposal, STAND_IN } from '../../../../../shared/mural/scenery.ts';
import type { State } from '../../state.ts';
import { CORPSE } from './art/dead.ts';
import { drawing } from './drawings.ts';
import { type Look, painted, stamp, UMBER, words } from './looks.ts';
import { COLORS, columnWidth, depthOf, FRAME, LEVEL, seedOf } from './plan.ts';

const MARGIN = 14;
const NAME = { y: LEVEL.register + 42, em: 44, height: 58 };
const SIGNS = { y: LEVEL.register + 100, size: 54, em: 30 };
const FIELD = { top: LEVEL.register + 134, bottom: FRAME.maxY - 8 };
/** The row of named dead and Loot: the height of its pictures, and of the words beneath. */
const NAMED = { picture: 66, words: 34, em: 25 };
const LONGEST = { corpse: 132, principal: 160 };

/** A mark whose place is given by its distance from the column's middle, and its height on the sheet. */
type Put = (key: string, label: string, at: Point, look: Look & Partial<Proposal>) => Proposal;

/** Rows that hold `count` corpses at the greatest length that the room allows. */
function ranksFor(count: number, width: number, height: number): { length: number; across: number } {
  const shapes = Array.from({ length: count }, (_, index) => {
    const across = index + 1;
    const pitch = Math.min(width / across, (height / Math.ceil(count / across)) * (CORPSE.length / CORPSE.height));
    return { length: Math.min(LONGEST.corpse, pitch * 0.97), across };
  });
  // Of equals the widest, so that a few lie side by side.
  return shapes.reduce((best, shape) => (shape.length >= best.length ? shape : best), { length: 0, across: 1 });
}

function signMarks({ culture, atrocity, theme }: SceneRecord, width: number, put: Put): Proposal[] {
  const half = Math.min(width / 2, 210);
  const signs = [
    { key: 'war', what: 'Glyph of War', glyph: atrocity, left: -half + 8, color: COLORS[rivalOf(culture)] },
    { key: 'theme', what: 'Theme', glyph: theme, left: 22, color: UMBER },
  ];
  return signs.flatMap(({ key, what, glyph, left, color }) => {
    if (!glyph) return [];
    const room = half - SIGNS.size - (key === 'war' ? 2 : 30);
    const name = words({ text: glyph.name, face: 'italic', align: 'left' }, SIGNS.em, [room, SIGNS.size], color);
    return [
      put(
        key,
        `${what}: ${glyph.name}`,
        { x: left + SIGNS.size / 2, y: SIGNS.y },
        stamp(glyph.symbol, SIGNS.size, color),
      ),
      put(`${key}-name`, `The name of the ${what}`, { x: left + SIGNS.size + 8, y: SIGNS.y }, name),
    ];
  });
}

interface Corpse {
  culture: Culture;
  index: number;
  /** A principal character's. */
  name: string | undefined;
}

/** The principal characters who died are among the corpses that were awarded, and come first. */
function corpsesOf({ characters }: State, { corpses, cast, culture: victims }: SceneRecord): Corpse[] {
  const fallen = cast.filter(({ fate }) => isDeath(fate)).map(({ character }) => characters[character]);
  return CULTURES.flatMap((culture) =>
    Array.from({ length: corpses?.[culture] ?? 0 }, (_, index) => ({
      culture,
      index,
      name: culture === victims ? fallen[index] : undefined,
    })),
  );
}

function fieldMarks(state: State, scene: SceneRecord, seed: number, width: number, put: Put): Proposal[] {
  const { loot, site } = scene;
  const all = corpsesOf(state, scene);
  const [named, nameless] = [all.filter(({ name }) => name), all.filter(({ name }) => !name)];
  const lay = ({ culture, index, name }: Corpse, at: Point, length: number): Proposal => {
    const role = corpseSymbol(culture);
    const figure = drawing('corpse', { seed: seedOf(seed, site), index, culture, isPrincipal: name !== undefined });
    const look = { ...painted(figure, COLORS[culture], depthOf('figure')), size: length, role };
    return put(`${role}:${index}`, name ?? `${CULTURE_NAMES[culture]} corpse`, at, look);
  };

  const cells = named.length + Number(loot !== null);
  const pitch = Math.min(width / cells, 250);
  const longest = Math.min(LONGEST.principal, pitch * 0.97);
  const top = FIELD.top + (cells > 0 ? NAMED.picture + NAMED.words + 2 : 0);
  const ranks = ranksFor(nameless.length, width, FIELD.bottom - top);
  const length = Math.min(ranks.length, named.length > 0 ? longest * 0.82 : Infinity);
  const rows = Math.ceil(nameless.length / ranks.across);
  const rise = Math.min((FIELD.bottom - top) / rows, length * 0.5);
  const crowd = nameless.map((corpse, place) => {
    const row = Math.floor(place / ranks.across);
    const inRow = Math.min(ranks.across, nameless.length - row * ranks.across);
    const x = ((place % ranks.across) - (inRow - 1) / 2) * Math.min(width / ranks.across, length * 1.15);
    return lay(corpse, { x, y: (top + FIELD.bottom) / 2 + (row - (rows - 1) / 2) * rise }, length);
  });

  // With no crowd beneath it, the row stands in the middle.
  const y = crowd.length > 0 ? FIELD.top : (FIELD.top + FIELD.bottom - NAMED.picture - NAMED.words) / 2;
  const pictureAt = (cell: number): Point => ({ x: (cell - (cells - 1) / 2) * pitch, y: y + NAMED.picture / 2 });
  const caption = (key: string, label: string, text: string, cell: number, color?: string): Proposal => {
    const look = words({ text, face: 'italic', align: 'centre' }, NAMED.em, [pitch - 8, NAMED.words], color);
    return put(key, label, { x: pictureAt(cell).x, y: y + NAMED.picture + 1 + NAMED.words / 2 }, look);
  };
  const principals = named.flatMap((corpse, cell) => [
    lay(corpse, pictureAt(cell), longest),
    caption(`fallen:${corpse.index}`, `The name of ${corpse.name}`, corpse.name ?? '', cell, COLORS[corpse.culture]),
  ]);
  if (!loot) return [...principals, ...crowd];
  const prize = stamp(loot.stamp ?? lootPicture(loot.name), NAMED.picture, PIGMENTS.yellowOchre);
  return [
    ...principals,
    put('loot', `Loot: ${loot.name}`, pictureAt(named.length), loot.stamp ? prize : { ...prize, role: STAND_IN }),
    caption('loot-name', 'The name of the Loot', loot.name, named.length),
    ...crowd,
  ];
}

export function registerMarks(state: State, { id: site, name }: Location, seed: number): Proposal[] {
  const width = columnWidth(state.players.length) - 2 * MARGIN;
  const put: Put = (key, label, { x, y }, look) => ({
    key: `${site}:${key}`,
    label,
    ...look,
    spot: { kind: 'site', x, y: y - LEVEL.site },
    site,
  });
  const heading = words({ text: name, face: 'title', align: 'centre' }, NAME.em, [width, NAME.height]);
  const scene = state.scenes.find((one) => one.site === site);
  return [
    put('name', `The name of ${name}`, { x: 0, y: NAME.y }, heading),
    ...(scene ? [...signMarks(scene, width, put), ...fieldMarks(state, scene, seed, width, put)] : []),
  ];
}
