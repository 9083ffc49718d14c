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
import { type Proposal, STAND_IN } from '../../../../../shared/mural/scenery.ts';
import type { State } from '../../state.ts';
import { CORPSE } from './art/dead.ts';
import { PALETTE } from './art/palette.ts';
import { drawing } from './drawings.ts';
import { EPITAPH_EM, type Field, layField } from './field.ts';
import { guessWidth, type Look, painted, plateFor, stamp, UMBER, words } from './looks.ts';
import { COLORS, columnWidth, depthOf, FRAME, LAND_LAYER, LEVEL, seedOf } from './plan.ts';

const MARGIN = 16;
/** The name's plate hangs on the hem of the land. */
const NAME = { y: LEVEL.register + 20, em: 38 };
const SIGNS = { top: LEVEL.register + 56, size: 54, em: 31, gap: 7 };
/** With Loot beside them in a narrow column, the two glyphs stand over their names. */
const STACKED = { below: 600, width: 104, size: 46, em: 27, height: 76 };
const LOOT = { size: 62, em: 27, color: '#8f5a12' };
const TURF = { y: FRAME.maxY + 1, height: 14 };

/** A mark whose place is given by its distance from the column's middle, and its height on the sheet. */
type Put = (key: string, label: string, at: Point, look: Look & Partial<Proposal>) => Proposal;

interface Corpse {
  culture: Culture;
  index: number;
  /** A principal character's. */
  name: string | undefined;
}

/** All that the marks beneath one location share. */
interface Column {
  width: number;
  scene: SceneRecord | undefined;
  isStacked: boolean;
  signsHeight: number;
  named: Corpse[];
  nameless: Corpse[];
  field: Field;
  put: Put;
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

function columnOf(state: State, site: string): Column {
  const width = columnWidth(state.players.length) - 2 * MARGIN;
  const scene = state.scenes.find((one) => one.site === site);
  const isStacked = Boolean(scene?.loot) && width < STACKED.below;
  const signsHeight = isStacked ? STACKED.height : LOOT.size;
  const all = scene ? corpsesOf(state, scene) : [];
  const [named, nameless] = [all.filter(({ name }) => name), all.filter(({ name }) => !name)];
  const height = TURF.y - TURF.height - SIGNS.top - signsHeight - 4;
  const names = named.flatMap(({ name }) => name ?? []);
  const put: Put = (key, label, { x, y }, look) => ({
    key: `${site}:${key}`,
    label,
    ...look,
    spot: { kind: 'site', x, y: y - LEVEL.site },
    site,
  });
  const field = layField(names, nameless.length, { width, height });
  return { width, scene, isStacked, signsHeight, named, nameless, field, put };
}

/** A picture and its words, which need `width` and are laid from `left`. */
interface Sign {
  width: number;
  lay(left: number): Proposal[];
}

function glyphSigns({ culture, atrocity, theme, loot, corpses }: SceneRecord, column: Column): Sign[] {
  const { put, isStacked, signsHeight, width } = column;
  // Or a stranger would wonder why it is the attackers who lie dead.
  const hasFailed = !loot && corpses !== null && corpses[culture] === 0 && corpses[rivalOf(culture)] > 0;
  const share = hasFailed ? 0.54 : 0.5;
  const glyphs = [
    {
      key: 'war',
      what: 'Glyph of War',
      glyph: atrocity,
      color: COLORS[rivalOf(culture)],
      share,
      note: hasFailed ? ', beaten\u00a0off' : '',
    },
    { key: 'theme', what: 'Theme', glyph: theme, color: UMBER, share: 1 - share, note: '' },
  ];
  return glyphs.flatMap(({ key, what, glyph, color, share, note }): Sign[] => {
    if (!glyph) return [];
    const text = glyph.name + note;
    const pair = (at: Point, size: number, wordsAt: Point, look: Look): Proposal[] => [
      put(key, `${what}: ${glyph.name}`, at, stamp(glyph.symbol, size, color)),
      put(`${key}-name`, `The name of the ${what}`, wordsAt, look),
    ];
    if (isStacked) {
      const { size, em, height } = STACKED;
      const look = words({ text, face: 'italic', align: 'centre' }, em, [STACKED.width - 4, height - size - 1], color);
      const at = (left: number, down: number): Point => ({ x: left + STACKED.width / 2, y: SIGNS.top + down });
      return [{ width: STACKED.width, lay: (x) => pair(at(x, size / 2), size, at(x, (height + size + 1) / 2), look) }];
    }
    const { size, em, gap } = SIGNS;
    const room = Math.min(guessWidth(text, em) + 8, width * (loot ? 0.29 : share) - size - gap - 4);
    const look = words({ text, face: 'italic', align: 'left' }, em, [room - 3, signsHeight], color);
    const y = SIGNS.top + signsHeight / 2;
    return [
      { width: size + gap + room, lay: (x) => pair({ x: x + size / 2, y }, size, { x: x + size + gap, y }, look) },
    ];
  });
}

function lootSign({ name, stamp: chosen }: NonNullable<SceneRecord['loot']>, widest: number, column: Column): Sign {
  const { put, signsHeight } = column;
  const indent = LOOT.size + SIGNS.gap;
  const room = Math.min(guessWidth(name, LOOT.em), widest - indent);
  const prize = stamp(chosen ?? lootPicture(name), LOOT.size, LOOT.color);
  const caption = words({ text: name, face: 'italic', align: 'left' }, LOOT.em, [room, signsHeight]);
  const y = SIGNS.top + signsHeight / 2;
  return {
    width: indent + room,
    lay: (x) => [
      put('loot', `Loot: ${name}`, { x: x + LOOT.size / 2, y }, chosen ? prize : { ...prize, role: STAND_IN }),
      put('loot-name', 'The name of the Loot', { x: x + indent, y }, caption),
    ],
  };
}

/** In one row, about the middle of the column. */
function signMarks(scene: SceneRecord, column: Column): Proposal[] {
  const widthOf = (signs: Sign[]): number => signs.reduce((sum, { width }) => sum + width, 0);
  const glyphs = glyphSigns(scene, column);
  const signs = scene.loot ? [...glyphs, lootSign(scene.loot, column.width - widthOf(glyphs), column)] : glyphs;
  const gap = Math.min(36, (column.width - widthOf(signs)) / signs.length);
  const left = -(widthOf(signs) + gap * (signs.length - 1)) / 2;
  return signs.flatMap(({ lay }, index) => lay(left + widthOf(signs.slice(0, index)) + gap * index));
}

function deadMarks({ named, nameless, field, signsHeight, put }: Column, seed: number): Proposal[] {
  const at = ({ places }: Field['nameless'], place: number, down = 0): Point => {
    const { x = 0, y = 0 } = places[place] ?? {};
    return { x, y: SIGNS.top + signsHeight + 4 + y + down };
  };
  const lay = ({ culture, index, name }: Corpse, point: Point, length: number): Proposal => {
    const role = corpseSymbol(culture);
    const figure = drawing('corpse', { seed, index, culture, isPrincipal: name !== undefined });
    const look = { ...painted(figure, COLORS[culture], depthOf('figure')), size: length, role };
    return put(`${role}:${index}`, `${CULTURE_NAMES[culture]} corpse${name ? `: ${name}` : ''}`, point, look);
  };
  const { length, room } = field.named;
  const drop = ((length * CORPSE.height) / CORPSE.length + room.height) / 2;
  const principals = named.flatMap((corpse, place) => {
    const { name: text = '', culture, index } = corpse;
    const look = words(
      { text, face: 'italic', align: 'centre' },
      EPITAPH_EM,
      [room.width, room.height],
      COLORS[culture],
    );
    return [
      lay(corpse, at(field.named, place), length),
      put(`fallen:${index}`, `The name of ${text}`, at(field.named, place, drop), look),
    ];
  });
  return [...principals, ...nameless.map((one, place) => lay(one, at(field.nameless, place), field.nameless.length))];
}

function plateOf({ width }: Column, name: string): ReturnType<typeof plateFor> {
  return plateFor(name, NAME.em, width + 8, PALETTE.bark);
}

/** What belongs to the land: the plate for the name, and the turf, whose poppies give way to the dead. */
export function registerGround(state: State, { id: site, name }: Location, seed: number): Proposal[] {
  const column = columnOf(state, site);
  const { width, field, put } = column;
  const turf = drawing('turf', { seed: seedOf(seed, site), width, room: Math.min(100, Math.round(field.spare)) });
  return [
    put('plate', `The plate for ${name}`, { x: 0, y: NAME.y }, plateOf(column, name)[0]),
    put('turf', `The turf of ${name}`, { x: 0, y: TURF.y }, painted(turf, PALETTE.olive, depthOf('trace'))),
  ].map((proposal) => ({ ...proposal, layer: LAND_LAYER }));
}

export function registerMarks(state: State, { id: site, name }: Location, seed: number): Proposal[] {
  const column = columnOf(state, site);
  const heading = words({ text: name, face: 'title', align: 'centre' }, NAME.em, plateOf(column, name)[1]);
  return [
    column.put('name', `The name of ${name}`, { x: 0, y: NAME.y }, heading),
    ...(column.scene ? signMarks(column.scene, column) : []),
    ...deadMarks(column, seedOf(seed, site)),
  ];
}
