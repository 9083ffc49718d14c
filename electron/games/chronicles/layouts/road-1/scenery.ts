// Frozen: campaigns in mid-play rely on every key, place and size here. A change is a new version, in a new folder.

import { SUITS, type Suit } from '../../../../../shared/games/chronicles/cards.ts';
import {
  CULTURE_NAMES,
  CULTURES,
  type Culture,
  corpseSymbol,
  rivalOf,
  TRAIT_NAMES,
} from '../../../../../shared/games/chronicles/terms.ts';
import type { Location, SceneRecord, Trait } from '../../../../../shared/games/chronicles/view.ts';
import type { Lettering } from '../../../../../shared/mural/art.ts';
import { PIGMENTS } from '../../../../../shared/mural/pigments.ts';
import type { Proposal, Scenery, Spot } from '../../../../../shared/mural/scenery.ts';
import type { Side } from '../../../../../shared/protocol/story.ts';
import { findTrait, type State } from '../../state.ts';
import { siteFacts } from '../site-facts.ts';

export const COLORS: Record<Culture, string> = { croen: PIGMENTS.woad, iho: PIGMENTS.redOchre };
const MIDDLE = 1_200;
const CITY = { y: 330, size: 360 };
const EMBLEM = { fromMiddle: 850, y: 350, size: 380 };
/** A long Trait is lettered smaller, so that its two lines fit where a short one has one. */
const TRAITS = { fromMiddle: 630, y: 288, leading: 72, width: 385, em: 35, longEm: 27, long: 26 };

/** Each symbol's size and height within its emblem. */
const EMBLEM_PARTS: Record<Suit, { size: number; y: number }> = {
  clubs: { size: 122, y: 0 },
  hearts: { size: 60, y: -101 },
  diamonds: { size: 60, y: 101 },
  spades: { size: EMBLEM.size, y: 0 },
};

type Look = Pick<Proposal, 'figure' | 'size' | 'color'>;

function stamp(symbol: string, size: number, color: string): Look {
  return { figure: { symbol }, size, color };
}

function words(lettering: Lettering, size: number, color: string = PIGMENTS.soot): Look {
  return { figure: { lettering }, size, color };
}

function fixed(x: number, y: number): Spot {
  return { kind: 'fixed', x, y };
}

/** The Croen stand on the left and the Iho mirror them. */
function beside(culture: Culture, fromMiddle: number, y: number): Spot {
  return fixed(culture === 'croen' ? MIDDLE - fromMiddle : MIDDLE + fromMiddle, y);
}

function alignOf(culture: Culture): Lettering['align'] {
  return culture === 'croen' ? 'left' : 'right';
}

function traitMarks({ culture, card: { suit }, glyph, text }: Trait): Proposal[] {
  const key = `${culture}:${suit}`;
  const label = `${CULTURE_NAMES[culture]} ${TRAIT_NAMES[suit]}`;
  const part = EMBLEM_PARTS[suit];
  const spot = beside(culture, EMBLEM.fromMiddle, EMBLEM.y + part.y);
  const symbol = { key: `emblem:${key}`, label, ...stamp(glyph.symbol, part.size, COLORS[culture]), spot };
  if (text === null) return [symbol];
  const em = text.length > TRAITS.long ? TRAITS.longEm : TRAITS.em;
  const y = TRAITS.y + SUITS.indexOf(suit) * TRAITS.leading;
  return [
    symbol,
    {
      key: `suit:${key}`,
      label: `${label}’s suit`,
      ...stamp(`suit:${suit}`, 24, COLORS[culture]),
      spot: beside(culture, TRAITS.fromMiddle - 12, y - 8),
    },
    {
      key: `trait:${key}`,
      label: `${label} in words`,
      ...words({ text, face: 'italic', align: alignOf(culture), wrap: TRAITS.width / em }, em),
      spot: beside(culture, TRAITS.fromMiddle - 36, y),
    },
  ];
}

export function emblemOf({ traits }: State, side: Culture): Side['emblem'] {
  return traits
    .filter(({ culture }) => culture === side)
    .map(({ card, glyph }) => {
      const { size, y } = EMBLEM_PARTS[card.suit];
      return { symbol: glyph.symbol, size: size / EMBLEM.size, y: y / EMBLEM.size };
    });
}

function cultureName(culture: Culture): Proposal {
  const text = CULTURE_NAMES[culture];
  return {
    key: `name:${culture}`,
    label: `The name of the ${text}`,
    ...words({ text, face: 'title', align: alignOf(culture) }, 54, COLORS[culture]),
    spot: beside(culture, TRAITS.fromMiddle, TRAITS.y - 62),
  };
}

function backdrop(title: string): Proposal[] {
  // A long title shrinks, so that it stays on one line within the hide.
  const titleEm = Math.min(60, Math.floor(2_600 / title.length));
  return [
    { key: 'city', label: 'Seriphin', ...stamp('city', CITY.size, PIGMENTS.soot), spot: fixed(MIDDLE, CITY.y) },
    {
      key: 'name:city',
      label: 'The name of Seriphin',
      ...words({ text: 'Seriphin', face: 'caption', align: 'centre' }, 38),
      spot: fixed(MIDDLE, CITY.y + CITY.size / 2 + 44),
    },
    { key: 'road', label: 'The road', ...stamp('road', 1_900, PIGMENTS.soot), spot: fixed(MIDDLE, 860) },
    {
      key: 'title',
      label: 'The title',
      ...words({ text: title, face: 'title', align: 'centre' }, titleEm),
      spot: fixed(MIDDLE, 1_395),
    },
    ...CULTURES.map(cultureName),
  ];
}

function victorsAspect(state: State): Proposal[] {
  const victor = state.war?.victor;
  const aspect = victor && findTrait(state, victor, 'clubs');
  if (!aspect) return [];
  const look = stamp(aspect.glyph.symbol, CITY.size * 0.32, COLORS[aspect.culture]);
  return [{ key: 'victor', label: 'The victor’s Aspect', ...look, spot: fixed(MIDDLE, CITY.y + CITY.size * 0.14) }];
}

/** A stamp, or a ring for the player to draw in. */
function picture(symbol: string | null, size: number, color: string): Look & Pick<Proposal, 'guide'> {
  return symbol ? stamp(symbol, size, color) : { ...stamp('ring', size * 1.1, color), guide: true };
}

function locationMarks({ id: site, name, stamp: symbol }: Location): Proposal[] {
  return [
    {
      key: `${site}:picture`,
      label: name,
      ...picture(symbol, 220, PIGMENTS.soot),
      spot: { kind: 'site', x: 0, y: 0 },
      site,
    },
    {
      key: `${site}:name`,
      label: `The name of ${name}`,
      ...words({ text: name, face: 'caption', align: 'centre', wrap: 11 }, 34),
      spot: { kind: 'site', x: 0, y: 160 },
      site,
    },
  ];
}

function sceneMarks({ site, culture, atrocity, theme, loot, corpses }: SceneRecord): Proposal[] {
  const marks: Proposal[] = [];
  function near(key: string, label: string, x: number, y: number, look: Look & Partial<Proposal>): void {
    marks.push({ key: `${site}:${key}`, label, ...look, spot: { kind: 'near', x, y }, site });
  }
  if (atrocity) {
    near('war', `Glyph of War: ${atrocity.name}`, -60, -205, stamp(atrocity.symbol, 125, COLORS[rivalOf(culture)]));
  }
  if (theme) near('theme', `Theme: ${theme.name}`, 75, -190, stamp(theme.symbol, 88, PIGMENTS.soot));
  for (const side of CULTURES) {
    const role = corpseSymbol(side);
    for (let count = 0; count < (corpses?.[side] ?? 0); count++) {
      const look = { ...stamp(role, 64, COLORS[side]), role };
      near(`${role}:${count}`, `${CULTURE_NAMES[side]} corpse`, -78, 235, look);
    }
  }
  if (loot) {
    near('loot', `Loot: ${loot.name}`, 115, 260, picture(loot.stamp, 84, PIGMENTS.yellowOchre));
    near('loot-name', 'The name of the Loot', 115, 335, {
      ...words({ text: loot.name, face: 'italic', align: 'centre', wrap: 6.5 }, 24),
      follows: `${site}:loot`,
    });
  }
  return marks;
}

export function scenery(state: State, title: string): Scenery {
  const proposals = [
    ...backdrop(title),
    ...state.traits.flatMap(traitMarks),
    ...state.locations.flatMap(locationMarks),
    ...state.scenes.flatMap(sceneMarks),
    ...victorsAspect(state),
  ];
  return {
    sites: state.locations.map((location) => siteFacts(state, location, COLORS)),
    ordered: state.ordered,
    proposals: state.drawnByHand ? proposals.map((proposal) => ({ ...proposal, guide: true })) : proposals,
  };
}
