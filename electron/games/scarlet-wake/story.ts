import { BOUGHT_TRAITS, TRAIT_NAMES, totalOf } from '../../../shared/games/scarlet-wake/traits.ts';
import { INKS } from '../../../shared/mural/pigments.ts';
import { factsOf, present, type Side, type Sign, type Story, type Terms } from '../../../shared/protocol/story.ts';
import { counted, listed } from '../../../shared/words.ts';
import { listOf, type Pc, type State } from './state.ts';
import { chaptersOf, fateSign, linesIn, peonsSign } from './story/chapters.ts';
import { nameOf, outcomeWords } from './story/names.ts';
import { placesOf, siteOfPc } from './story/places.ts';
import { victoryWords } from './wording.ts';

const TERMS: Terms = {
  whole: 'hunt',
  chapter: 'Chapter',
  opening: 'The Lists',
  closing: 'The final scenes',
  shortest: 'Each PC, then each Boss with the telling of its fall, and the final scenes.',
  play: 'dice, sums and undos',
  order: null,
};

function namesOn(state: State, seat: number): string {
  return listed(listOf(state, seat).map(({ name }) => name));
}

function sideOf(state: State, { words, scores, peonsSlain, dead }: Pc, seat: number): Side {
  const name = nameOf(state, seat);
  const traits = factsOf({
    ...Object.fromEntries(BOUGHT_TRAITS.map((trait) => [TRAIT_NAMES[trait], words[trait]])),
    Name: words.name,
    Honour: words.honour,
    List: namesOn(state, seat),
  });
  const bosses = listOf(state, seat).map((boss): Sign => {
    const fate = fateSign(state, boss) ?? { symbol: null, color: INKS.black, text: 'Still standing' };
    return { ...fate, text: `${boss.name}. ${fate.text}` };
  });
  const standing = [state.winners?.includes(seat) && 'Winner', dead && 'Dead', `Score ${totalOf(scores)}`];
  return {
    name,
    title: name,
    site: siteOfPc(seat),
    color: INKS.scarlet,
    standing: present<string>([...standing, peonsSign(peonsSlain).text]).join(' · '),
    traits: traits.map((trait) => ({ ...trait, sign: null })),
    emblem: [],
    signs: [...bosses, peonsSign(peonsSlain)],
  };
}

function describeWake(state: State): string[] {
  const count = (how: string): number => state.bosses.filter(({ fate }) => fate?.how === how).length;
  const [killed, spared] = [count('killed'), count('spared')];
  return present<string>([
    'Each row shows one avenger and the five Bosses on their List.',
    killed > 0 && `${killed} ${killed === 1 ? 'Boss is' : 'Bosses are'} struck through in red.`,
    spared > 0 && `${spared} ${spared === 1 ? 'is' : 'are'} ringed, and spared.`,
    state.winners && victoryWords(state, state.winners),
    ...state.pcs.map((_, seat) => namesOn(state, seat) && `${nameOf(state, seat)} hunts ${namesOn(state, seat)}.`),
  ]);
}

function outcomeOf(state: State, winners: number[]): Story['outcome'] {
  const scores = state.pcs.map(({ name, scores, dead }) => `${name} ${totalOf(scores)}${dead ? ' (dead)' : ''}`);
  const played = `${counted(state.scenes.length, 'scene')} in ${counted(state.evening, 'evening')}`;
  const facts = factsOf({ Scores: scores.join(', '), 'Told in': played });
  return { heading: outcomeWords(state), text: victoryWords(state, winners), facts };
}

export function story(state: State): Story {
  const { pcs, scenes, winners } = state;
  return {
    terms: TERMS,
    sides: pcs.map((pc, seat) => sideOf(state, pc, seat)),
    players: pcs.map(({ player }) => player),
    places: placesOf(state),
    prologue: linesIn(state, 0),
    chapters: chaptersOf(state),
    epilogue: linesIn(state, scenes.length + 1),
    outcome: winners && outcomeOf(state, winners),
    subject: `the revenge of ${listed(pcs.map((_, seat) => nameOf(state, seat)))}, in black, white and red`,
    description: describeWake(state),
  };
}
