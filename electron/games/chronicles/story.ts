import { SUITS } from '../../../shared/games/chronicles/cards.ts';
import type { Fate } from '../../../shared/games/chronicles/outcomes.ts';
import {
  CULTURE_NAMES,
  CULTURES,
  type Culture,
  corpseSymbol,
  rivalOf,
  TRAIT_NAMES,
} from '../../../shared/games/chronicles/terms.ts';
import { LEADS, type Line, type SceneRecord, type Trait } from '../../../shared/games/chronicles/view.ts';
import { PIGMENTS } from '../../../shared/mural/pigments.ts';
import {
  type Chapter,
  factsOf,
  present,
  type Side,
  type Sign,
  type Story,
  type StoryLine,
  type Terms,
} from '../../../shared/protocol/story.ts';
import { listed } from '../../../shared/words.ts';
import { ensure } from '../engine/ensure.ts';
import { chronicleOf } from './chronicle.ts';
import { COLORS, emblemOf } from './layouts/road-1/scenery.ts';
import { deadOf, findTrait, placeOf, type State } from './state.ts';
import { victoryWords } from './wording.ts';

const FATES: Record<Fate, string> = {
  won: 'stood victorious',
  escaped: 'escaped',
  fell: 'fell',
  spared: 'was spared',
  slain: 'was slain',
};

const TERMS: Terms = {
  whole: 'war',
  chapter: 'Scene',
  opening: `The ${CULTURE_NAMES.croen} and the ${CULTURE_NAMES.iho}`,
  closing: 'The last battle',
  shortest: 'Each scene’s close-up, caption, dead and Loot, in the order of the war.',
  play: 'cards, sums and undos',
  order: 'Order of the war',
};

/** "3 Croen and 1 Iho", or "none". */
function deadInWords(dead: Record<Culture, number>): string {
  return (
    listed(CULTURES.filter((side) => dead[side] > 0).map((side) => `${dead[side]} ${CULTURE_NAMES[side]}`)) || 'none'
  );
}

function traitsOf(state: State, culture: Culture): Trait[] {
  return SUITS.flatMap((suit) => findTrait(state, culture, suit) ?? []);
}

function sideOf(state: State, culture: Culture): Side {
  const [name, color, traits] = [CULTURE_NAMES[culture], COLORS[culture], traitsOf(state, culture)];
  const dead = `${deadOf(state)[culture]} dead`;
  const signs = traits.map(({ card, glyph, text }) => ({
    symbol: glyph.symbol,
    color,
    text: `${TRAIT_NAMES[card.suit]}, ${glyph.name}${text ? `: ${text}` : ''}`,
    tie: { key: `emblem:${culture}:${card.suit}` },
  }));
  return {
    name,
    title: `The ${name}`,
    site: null,
    color,
    standing: state.war?.victor === culture ? `Victors · ${dead}` : dead,
    traits: traits.map(({ card, glyph, text }) => ({
      label: TRAIT_NAMES[card.suit],
      sign: glyph.name,
      text: text ?? '',
    })),
    emblem: emblemOf(state, culture),
    signs: [...signs, { symbol: corpseSymbol(culture), color, text: dead, tie: { role: corpseSymbol(culture) } }],
  };
}

function linesOf(chronicle: Line[], scene: Line['scene']): StoryLine[] {
  return chronicle
    .filter((line) => line.scene === scene)
    .map(({ kind, story, narration, play }) => {
      const line = { lead: LEADS[kind] ?? '', story, narration, play };
      // The reason for changing a sum is table talk, not story.
      return kind === 'override' ? { ...line, narration: '', play: `${play} ${narration}`.trim() } : line;
    });
}

function signsOf({ site, culture, atrocity, theme, corpses, loot }: SceneRecord): Sign[] {
  const rival = rivalOf(culture);
  const dead = CULTURES.filter((side) => corpses?.[side]).map((side) => ({
    symbol: corpseSymbol(side),
    color: COLORS[side],
    text: `${corpses?.[side]} ${CULTURE_NAMES[side]} dead`,
    tie: { site, role: corpseSymbol(side) },
  }));
  const tieOf = (part: string): Sign['tie'] => ({ key: `${site}:${part}` });
  return present<Sign>([
    atrocity && {
      symbol: atrocity.symbol,
      color: COLORS[rival],
      text: `Atrocity: ${atrocity.name}`,
      tie: tieOf('war'),
    },
    theme && { symbol: theme.symbol, color: PIGMENTS.soot, text: `Theme: ${theme.name}`, tie: tieOf('theme') },
    ...dead,
    loot && {
      symbol: loot.stamp,
      color: PIGMENTS.yellowOchre,
      text: `Loot for the ${CULTURE_NAMES[rival]}: ${loot.name}`,
      tie: tieOf('loot'),
    },
  ]);
}

function chapterOf(state: State, chronicle: Line[], scene: SceneRecord): Chapter {
  const { number, site, culture, cast, atrocity, theme, corpses, loot } = scene;
  const characters = cast.map(({ character, fate }) => {
    const name = ensure(state.characters[character], 'such character');
    return fate ? `${name} ${FATES[fate]}` : name;
  });
  return {
    number,
    site,
    place: state.locations.findIndex(({ id }) => id === site) + 1,
    heading: placeOf(state, site),
    setting: `among the ${CULTURE_NAMES[culture]}`,
    caption: chronicle.find((line) => line.scene === number && line.kind === 'memory')?.narration ?? '',
    gist: '',
    signs: signsOf(scene),
    facts: factsOf({
      [`Among the ${CULTURE_NAMES[culture]}`]: characters.join('; '),
      Atrocity: atrocity?.name,
      Theme: theme?.name,
      'The dead': corpses && deadInWords(corpses),
      Loot: loot && `${loot.name}, to the ${CULTURE_NAMES[rivalOf(culture)]}`,
    }),
    lines: linesOf(chronicle, number),
  };
}

function sceneAt({ scenes }: State, id: string): SceneRecord | undefined {
  return scenes.find(({ site }) => site === id);
}

function describeScene({ culture, atrocity, theme, corpses, loot }: SceneRecord): string[] {
  const signs = present([atrocity?.name, theme?.name]);
  return present<string>([
    signs.length > 0 && `It is marked with the ${signs.length > 1 ? 'signs' : 'sign'} for ${listed(signs)}.`,
    corpses && `The dead: ${deadInWords(corpses)}.`,
    loot && `The ${CULTURE_NAMES[rivalOf(culture)]} gained ${loot.name}.`,
  ]);
}

function describeSkin(state: State): string[] {
  const { locations, scenes, war } = state;
  return present<string>([
    ...CULTURES.map((culture) => {
      const signs = listed(traitsOf(state, culture).map(({ glyph }) => glyph.name));
      return signs && `The ${CULTURE_NAMES[culture]} emblem shows ${signs}.`;
    }),
    locations.length > 0 && `From left to right stand ${listed(locations.map(({ name }) => name))}.`,
    scenes.some(({ corpses }) => corpses) && `The dead: ${deadInWords(deadOf(state))}.`,
    war?.victor && victoryWords(war.victor),
    ...locations.map(({ id, name }) => {
      const atrocity = sceneAt(state, id)?.atrocity;
      return atrocity && `At ${name}, the sign for ${atrocity.name}.`;
    }),
  ]);
}

function outcomeOf(state: State, victor: Culture): Story['outcome'] {
  const facts = factsOf({ 'The dead of the war': deadInWords(deadOf(state)) });
  return { heading: `The ${CULTURE_NAMES[victor]} prevail`, text: victoryWords(victor), facts };
}

export function story(state: State): Story {
  const chronicle = chronicleOf(state);
  const victor = state.war?.victor;
  return {
    terms: TERMS,
    sides: CULTURES.map((culture) => sideOf(state, culture)),
    players: state.players.map(({ name }) => name),
    places: state.locations.map(({ id, name }) => {
      const scene = sceneAt(state, id);
      return { site: id, name, description: scene ? describeScene(scene) : [] };
    }),
    prologue: linesOf(chronicle, 'prologue'),
    chapters: state.scenes.map((scene) => chapterOf(state, chronicle, scene)),
    epilogue: linesOf(chronicle, 'war'),
    outcome: victor ? outcomeOf(state, victor) : null,
    subject: `a war between ${listed(CULTURES.map((culture) => `the ${CULTURE_NAMES[culture]}`))}`,
    description: describeSkin(state),
  };
}
