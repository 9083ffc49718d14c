import type { Stage, View } from '../../../shared/games/chronicles/view.ts';

/** `NAME` is the player whose turn it is. */
const HEADLINES: Record<Stage, string> = {
  symbol: 'NAME draws a symbol',
  pick: 'NAME turns a card',
  trait: 'NAME names a Trait',
  location: 'NAME adds a location',
  ready: 'The map is laid out',
  purpose: 'NAME chooses a purpose',
  swap: 'The cards are dealt',
  frame: 'NAME frames the scene',
  character: 'NAME brings in a character',
  'first-omen': 'NAME tells the first omen',
  'free-play': 'Free play',
  pushed: 'NAME is pushed',
  rejected: 'The push is rejected',
  bribed: 'NAME is offered a bribe',
  'attack-hand': 'NAME readies the attack',
  atrocity: 'NAME tells the atrocity',
  battle: 'Will NAME fight?',
  loot: 'NAME names the Loot',
  aftermath: 'The attack is beaten off',
  ballot: 'What was it about?',
  tie: 'NAME breaks the tie',
  skin: 'NAME paints the SKIN',
  outcome: 'The scene is played',
  side: 'NAME takes a side',
  votes: 'The Votes are counted',
  level: 'The sides are level',
  victor: 'NAME decides the war',
  epilogue: 'NAME tells an epilogue',
  'last-word': 'The epilogues',
  over: 'The chronicle is complete',
};

/** What is happening, for a screen that only looks on. */
export function headlineOf({ stage, seats, turn }: View): string {
  return HEADLINES[stage].replace('NAME', () => seats[turn ?? -1]?.name ?? 'The table');
}
