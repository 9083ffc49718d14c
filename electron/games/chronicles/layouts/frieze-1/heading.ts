// What belongs to the whole war: the ground, the border, the two cultures, the city and the title.
import { SUITS, type Suit } from '../../../../../shared/games/chronicles/cards.ts';
import { CULTURE_NAMES, CULTURES, type Culture, TRAIT_NAMES } from '../../../../../shared/games/chronicles/terms.ts';
import type { Trait } from '../../../../../shared/games/chronicles/view.ts';
import { PIGMENTS } from '../../../../../shared/mural/pigments.ts';
import type { Proposal, Spot } from '../../../../../shared/mural/scenery.ts';
import { findTrait, type State } from '../../state.ts';
import { ASPECT } from './art/city.ts';
import { PALETTE } from './art/palette.ts';
import { drawing } from './drawings.ts';
import { guessWidth, painted, plateFor, stamp, UMBER, words } from './looks.ts';
import { BORDER, COLORS, depthOf, FRAME, LAND_LAYER, LEVEL, MIDDLE, seedOf } from './plan.ts';

const EMBLEM = { fromMiddle: 888, y: 314, size: 220 };
const TRAITS = { fromMiddle: 756, top: 264, height: 204, width: 440, em: 33 };
const SKY_BLUE = '#6f9db4';

/** Each symbol's size and height, as shares of its emblem. */
const EMBLEM_PARTS: Record<Suit, { size: number; y: number }> = {
  clubs: { size: 0.39, y: 0 },
  hearts: { size: 0.15, y: -0.278 },
  diamonds: { size: 0.15, y: 0.278 },
  spades: { size: 1, y: 0 },
};

function fixed(x: number, y: number): Spot {
  return { kind: 'fixed', x, y };
}

/** The Croen stand on the left and the Iho mirror them. */
function beside(culture: Culture, fromMiddle: number, y: number): Spot {
  return fixed(culture === 'croen' ? MIDDLE - fromMiddle : MIDDLE + fromMiddle, y);
}

const ALIGN = { croen: 'left', iho: 'right' } as const;

/** Drawn in the sheet's own coordinates. */
export function groundMarks(state: State, seed: number): Proposal[] {
  const place = { spot: fixed(0, 0), layer: LAND_LAYER };
  const slots = state.players.length;
  const borders = CULTURES.map((culture): Proposal => {
    const repute = findTrait(state, culture, 'spades')?.card.rank ?? null;
    const half = drawing('border', { seed: seedOf(seed, culture), culture, repute });
    const label = `The border of the ${CULTURE_NAMES[culture]}`;
    return { key: `border:${culture}`, label, ...painted(half, COLORS[culture], depthOf('border')), ...place };
  });
  return [
    { key: 'sky', label: 'The sky', ...painted(drawing('sky', { seed }), SKY_BLUE, depthOf('sky')), ...place },
    {
      key: 'land',
      label: 'The land',
      ...painted(drawing('land', { seed, slots }), PALETTE.olive, depthOf('land')),
      ...place,
    },
    ...borders,
  ];
}

/** A Trait that needs two lines takes some of the others' height. */
function rowOf(state: State, culture: Culture, suit: Suit): { y: number; height: number } {
  const shares = SUITS.map((one) => {
    const text = findTrait(state, culture, one)?.text ?? '';
    return guessWidth(text, TRAITS.em) > TRAITS.width * 1.25 ? 1.6 : 1;
  });
  const upTo = (end: number): number => shares.slice(0, end).reduce((sum: number, share) => sum + share, 0);
  const edge = (row: number): number => TRAITS.top + (TRAITS.height * upTo(row)) / upTo(SUITS.length);
  const row = SUITS.indexOf(suit);
  return { y: (edge(row) + edge(row + 1)) / 2, height: edge(row + 1) - edge(row) - 1 };
}

function traitMarks(state: State, { culture, card: { suit }, glyph, text }: Trait): Proposal[] {
  const key = `${culture}:${suit}`;
  const label = `${CULTURE_NAMES[culture]} ${TRAIT_NAMES[suit]}`;
  const part = EMBLEM_PARTS[suit];
  const symbol: Proposal = {
    key: `emblem:${key}`,
    label,
    ...stamp(glyph.symbol, part.size * EMBLEM.size, COLORS[culture]),
    spot: beside(culture, EMBLEM.fromMiddle, EMBLEM.y + part.y * EMBLEM.size),
  };
  if (text === null) return [symbol];
  const { y, height } = rowOf(state, culture, suit);
  return [
    symbol,
    {
      key: `suit:${key}`,
      label: `${label}’s suit`,
      ...stamp(`suit:${suit}`, 22, COLORS[culture]),
      spot: beside(culture, TRAITS.fromMiddle - 12, y),
    },
    {
      key: `trait:${key}`,
      label: `${label} in words`,
      ...words({ text, face: 'italic', align: ALIGN[culture] }, TRAITS.em, [TRAITS.width, height]),
      spot: beside(culture, TRAITS.fromMiddle - 34, y),
    },
  ];
}

function cultureMarks(culture: Culture, seed: number): Proposal[] {
  const text = CULTURE_NAMES[culture];
  const backing = drawing('roundel', { seed: seedOf(seed, culture), size: EMBLEM.size });
  return [
    {
      key: `roundel:${culture}`,
      label: `The shield of the ${text}`,
      ...painted(backing, PIGMENTS.bone, depthOf('backing')),
      spot: beside(culture, EMBLEM.fromMiddle, EMBLEM.y),
    },
    {
      key: `name:${culture}`,
      label: `The name of the ${text}`,
      ...words({ text, face: 'title', align: ALIGN[culture] }, 54, [300, 60], COLORS[culture]),
      spot: beside(culture, TRAITS.fromMiddle, TRAITS.top - 32),
    },
  ];
}

/** Words on a panel of their own, which grows with them. */
function panel(key: string, label: string, text: string, em: number, y: number, color: string): Proposal[] {
  const [backing, room] = plateFor(text, em, 1_400, color);
  const spot = fixed(MIDDLE, y);
  return [
    { key: `panel:${key}`, label: `The panel for ${label}`, ...backing, spot },
    {
      key,
      label: label.replace(/^./, (first) => first.toUpperCase()),
      ...words({ text, face: 'title', align: 'centre' }, em, room, color === UMBER ? PIGMENTS.soot : color),
      spot,
    },
  ];
}

/** Its origin is the foot of its gate. */
function cityMark(seed: number, victor: Culture | null): Proposal {
  const look = painted(drawing('city', { seed, victor }), victor ? COLORS[victor] : UMBER, depthOf('city'));
  return { key: 'city', label: 'Seriphin', ...look, spot: fixed(MIDDLE, LEVEL.city), layer: LAND_LAYER };
}

function victoryMarks(state: State, seed: number, victor: Culture): Proposal[] {
  const color = COLORS[victor];
  const aspect = findTrait(state, victor, 'clubs')?.glyph.symbol;
  const verdict = `The ${CULTURE_NAMES[victor]} hold Seriphin`;
  const glory: Proposal = {
    key: 'triumph',
    label: 'The victors’ triumph',
    ...painted(drawing('triumph', { seed, victor }), color, depthOf('triumph')),
    spot: fixed(MIDDLE, LEVEL.city),
    layer: LAND_LAYER,
  };
  const flown = (symbol: string): Proposal => ({
    key: 'victor',
    label: 'The victor’s Aspect',
    ...stamp(symbol, ASPECT.size, color),
    spot: fixed(MIDDLE, LEVEL.city + ASPECT.y),
  });
  return [
    glory,
    ...(aspect ? [flown(aspect)] : []),
    ...panel('verdict', 'the outcome', verdict, 42, FRAME.maxY + BORDER / 2 + 2, color),
  ];
}

export function headingMarks(state: State, seed: number, title: string): Proposal[] {
  const victor = state.war?.victor ?? null;
  return [
    cityMark(seed, victor),
    ...panel('name:city', 'the name of Seriphin', 'Seriphin', 26, LEVEL.city + 24, UMBER),
    ...panel('title', 'the title', title, 56, FRAME.minY - BORDER / 2, UMBER),
    ...CULTURES.flatMap((culture) => cultureMarks(culture, seed)),
    ...state.traits.flatMap((trait) => traitMarks(state, trait)),
    ...(victor ? victoryMarks(state, seed, victor) : []),
  ];
}
