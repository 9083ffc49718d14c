// Random play in believable words, so that a simulated Wake can be judged by eye.
import type { CommandInput } from '../../../shared/games/scarlet-wake/commands.ts';
import { PLAYERS, USUAL_OPTIONS } from '../../../shared/games/scarlet-wake/setup.ts';
import { POINTS } from '../../../shared/games/scarlet-wake/traits.ts';
import type { Chance } from '../engine/game.ts';
import type { Evening, Turn } from '../engine/playtest.ts';
import { oneOf } from '../engine/random.ts';
import { scoresWorth } from './generated-bosses.ts';
import { nameTaken } from './making.ts';
import { randomTurn } from './random-player.ts';
import { type State, sharersOf } from './state.ts';
import { situationIn } from './view.ts';

const TITLES = [
  'A Debt in Scarlet',
  'Nobody Leaves Port Sorrow',
  'The Ninth of November',
  'What the River Owes',
  'Five Names Each',
  'No Flowers, by Request',
];

const AVENGERS = [
  ['Marguerite Vane', 'Her father’s razor'],
  ['Jonah Pike', 'His boathook'],
  ['The Bride', 'A borrowed katana'],
  ['Old Tom Harrow', 'His hunting rifle'],
  ['Sister Mercy', 'A length of chain'],
  ['Kit Sixpence', 'Two knives'],
  ['Ida Blackwood', 'Her steel parasol'],
  ['Lazarus Cole', 'His bare fists'],
  ['Doctor Wren', 'A silver syringe'],
  ['Nell Thorne', 'Her woodsman’s axe'],
  ['Silas Grey', 'His old revolver'],
  ['Red Wolf', 'A hunting bow'],
] as const;

const VILLAINS = [
  ['Captain Drake', 'He ran the blockade, and left us on the rocks'],
  ['Mother Agnes', 'A nun who sold the orphans'],
  ['Judge Mallory', 'An old man who signed the warrant'],
  ['Widow Crane', 'She has buried four husbands, with poison'],
  ['Doctor Lisle', 'He forged the certificate'],
  ['Fat Benny', 'A gangster with a cigar'],
  ['Lady Ashgrove', 'The heiress who paid for it all'],
  ['Sergeant Hobb', 'He looked the other way'],
  ['Mister Penny', 'The banker who called in the loan'],
  ['Lola Marsh', 'A singer. She gave them the key'],
  ['Cardinal Rossi', 'He heard the confession, and sold it'],
  ['One-Eyed Jack', 'A smuggler, quick with his cutlass'],
  ['Big Otto', 'The butcher. He got rid of the bodies'],
  ['Papa Grin', 'A clown with a mallet'],
  ['Inspector Voss', 'She lost the evidence'],
  ['The Wolf', 'Nobody has seen his face'],
  ['Baron Kessler', 'He burned the village for the view'],
  ['Sheriff Boone', 'He led the posse'],
  ['Queen Isolde', 'She gave the order'],
  ['Master Ito', 'An old swordsman who betrayed his school'],
  ['Lucky Dupree', 'A gambler who staked my brother'],
  ['Vera Stone', 'She drove the car'],
  ['Eddie Malone', 'He held the door shut'],
  ['Count Orsini', 'He is never seen by day'],
] as const;

/** Makes each PC, and then writes about most of the Bosses that the app has filled in. */
function makingTurn(state: State, chance: Chance): Turn<CommandInput> | null {
  const unused = <T extends readonly [string, string]>(all: readonly T[]): T[] =>
    all.filter(([name]) => !nameTaken(state, name));
  const seat = state.pcs.findIndex(({ name }) => !name);
  if (seat >= 0) {
    const [name, weapon] = oneOf(unused(AVENGERS), chance);
    const { crime: grudge, ...scores } = scoresWorth(POINTS.usual, chance);
    const words = { style: 'Cold', weapon, luck: 'A bent coin', grudge: 'Left for dead' };
    return { seat, command: { type: 'make-pc', name, scores: { ...scores, grudge }, words } };
  }
  if (state.bosses.length === 0) return { seat: null, command: { type: 'fill-lists' } };
  const unwritten = state.bosses.filter(({ about }) => !about);
  if (unwritten.length <= state.bosses.length / 3) return { seat: null, command: { type: 'begin-evening' } };
  const [{ id, place, scores, ranks }, [name, about]] = [oneOf(unwritten, chance), oneOf(unused(VILLAINS), chance)];
  return { seat: sharersOf(state, id)[0] ?? 0, command: { type: 'make-boss', place, scores, ranks, name, about } };
}

export const evening: Evening<State> = {
  begin(count, chance) {
    const names = ['Ana', 'Bob', 'Cleo', 'Dev', 'Esme', 'Finn'].slice(0, count ?? PLAYERS.least + chance(4));
    const players = names.map((name) => ({ name, points: POINTS.usual }));
    return { title: oneOf(TITLES, chance), setup: { players, options: USUAL_OPTIONS } };
  },
  turn(state, chance) {
    if (state.stage === 'making') return makingTurn(state, chance);
    const turn = randomTurn(situationIn(state), chance);
    if (turn?.command.type === 'change-portrait') return evening.turn(state, chance);
    if (turn?.command.type !== 'seek-weapon') return turn;
    return { ...turn, command: { ...turn.command, weapon: state.pcs[turn.seat ?? 0]?.words.weapon } };
  },
};
