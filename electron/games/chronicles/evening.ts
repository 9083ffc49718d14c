// Believable words for a simulated war, so that its mural can be judged as a real one would be.
import type { CommandInput } from '../../../shared/games/chronicles/commands.ts';
import type { Chance } from '../engine/game.ts';
import type { Evening } from '../engine/playtest.ts';
import { oneOf } from '../engine/random.ts';
import { randomTurn } from './random-player.ts';
import { type State, seatsOf } from './state.ts';
import { view } from './view.ts';

const list = (text: string): string[] => text.split(', ');

const PLAYERS = list('Ana, Bob, Cleo, Dev, Esme');
const STAKES = list('Salt, Ash, Eels, Honey, Bells, Thorns, Iron, Crows, Barley, Smoke, Widows, Glass');
const TRAITS = list(
  'River folk, Dreamers, Patient hunters, Keepers of hives, The dead go to the moon, Fire favours the bold, Every oar owes a kill, Debtors must go masked, An oath ends at sunset, Unforgiving, Pearl-counters, They root anywhere, No bargain may be struck between dusk and dawn, The eldest eats last, Stars are the eyes of kin, Quick to laugh, Nobody owns a well, Feared at sea',
);
const PLACES = list(
  'The Last Tower, Reedwater, Gull Harbour, Old Grey Peak, Widow’s Ford, The Barley Fields, Blackthorn Wood, Eel Market, The Salt Flats, King’s Barrow, The Moon Lighthouse, Hollow Mine, Three Mills, The Drowned Watchtower of the North Road, Ashby, The Sunken Temple, Fox Hill, Lantern Bridge, The Hanging Orchard, Wreckers’ Bay, The Weeping Fen, Caravan Well, Pine Camp, The Iron Gate',
);
const PEOPLE = list(
  'Maren, Old Tobit, Ysolde, Corvin, Little Pell, Brannoch, Sefa, The Ferryman, Oda, Hale, Mother Ansa, Wick, Ketterly, Juno, Tam the Smith, Ruark, Imre, Neve, Captain Sorrel, Bram, Lio, Edda',
);
const LOOT = list(
  'The iron key, The ferry bell, The last goat, A sack of seed corn, The queen’s crown, A map of the fords, The founder’s sword, Forty barrels of wine, The silver harp, A white mare, The book of debts, The temple lamp, Their best boat, A wedding ring',
);

function unused(words: string[], used: (string | null | undefined)[], chance: Chance): string {
  return oneOf(
    words.filter((word) => !used.includes(word)),
    chance,
  );
}

function reworded(command: CommandInput, state: State, chance: Chance): CommandInput {
  const { traits, locations, characters, scenes } = state;
  switch (command.type) {
    case 'name-trait':
      return {
        ...command,
        text: unused(
          TRAITS,
          traits.map(({ text }) => text),
          chance,
        ),
      };
    case 'add-location':
      return {
        ...command,
        name: unused(
          PLACES,
          locations.map(({ name }) => name),
          chance,
        ),
        stamp: null,
      };
    case 'introduce':
      return { ...command, name: unused(PEOPLE, characters, chance) };
    case 'name-loot':
      return {
        ...command,
        name: unused(
          LOOT,
          scenes.map(({ loot }) => loot?.name),
          chance,
        ),
        stamp: null,
      };
    default:
      return command;
  }
}

export const evening: Evening<State> = {
  begin(players, chance) {
    const first = oneOf(STAKES, chance);
    const title = `The War of ${first} and ${unused(STAKES, [first], chance)}`;
    return { title, setup: { players: PLAYERS.slice(0, players ?? 3 + chance(3)) } };
  },
  turn(state, chance) {
    const turn = randomTurn(view(state), [null, ...seatsOf(state)], chance);
    return turn && { ...turn, command: reworded(turn.command, state, chance) };
  },
};
