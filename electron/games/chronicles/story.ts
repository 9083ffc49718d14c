import { SUITS } from '../../../shared/games/chronicles/cards.ts';
import { type Fate, isDeath } from '../../../shared/games/chronicles/outcomes.ts';
import {
  CULTURE_NAMES,
  CULTURES,
  type Culture,
  corpseSymbol,
  rivalOf,
  TRAIT_NAMES,
} from '../../../shared/games/chronicles/terms.ts';
import { LEADS, type Line, type SceneRecord } from '../../../shared/games/chronicles/view.ts';
import type { Chapter, Side, Story, StoryLine } from '../../../shared/protocol/story.ts';
import { sure } from '../sure.ts';
import { chronicleOf } from './chronicle.ts';
import { COLORS, emblemOf } from './scenery.ts';
import { deadOf, findTrait, placeOf, type State } from './state.ts';
import { victoryWords } from './wording.ts';

const FATES: Record<Fate, string> = {
  won: 'stood victorious',
  escaped: 'escaped',
  fell: 'fell',
  spared: 'was spared',
  slain: 'was slain',
};

function sideOf(state: State, culture: Culture): Side {
  return {
    name: CULTURE_NAMES[culture],
    color: COLORS[culture],
    traits: SUITS.flatMap((suit) => {
      const trait = findTrait(state, culture, suit);
      return trait ? [{ label: TRAIT_NAMES[suit], sign: trait.glyph, text: trait.text ?? '' }] : [];
    }),
    emblem: emblemOf(state, culture),
    dead: deadOf(state)[culture],
    corpse: corpseSymbol(culture),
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

function chapterOf(state: State, chronicle: Line[], scene: SceneRecord): Chapter {
  const { number, site, culture, cast, atrocity, theme, corpses, loot } = scene;
  return {
    number,
    site,
    place: state.locations.findIndex(({ id }) => id === site) + 1,
    heading: placeOf(state, site),
    side: CULTURE_NAMES[culture],
    caption: chronicle.find((line) => line.scene === number && line.kind === 'memory')?.narration ?? '',
    atrocity,
    theme,
    characters: cast.map(({ character, fate }) => ({
      name: sure(state.characters[character], 'such character'),
      fate: fate && FATES[fate],
      died: isDeath(fate),
    })),
    dead: corpses ? CULTURES.map((side) => ({ side: CULTURE_NAMES[side], count: corpses[side] })) : [],
    loot: loot && { name: loot.name, side: CULTURE_NAMES[rivalOf(culture)], symbol: loot.stamp },
    lines: linesOf(chronicle, number),
  };
}

export function story(state: State): Story {
  const chronicle = chronicleOf(state);
  const victor = state.war?.victor;
  return {
    sides: CULTURES.map((culture) => sideOf(state, culture)),
    players: state.players.map(({ name }) => name),
    places: state.locations.map(({ id, name }) => ({ site: id, name })),
    prologue: linesOf(chronicle, 'prologue'),
    chapters: state.scenes.map((scene) => chapterOf(state, chronicle, scene)),
    epilogue: linesOf(chronicle, 'war'),
    outcome: victor ? { victor: CULTURE_NAMES[victor], text: victoryWords(victor) } : null,
  };
}
