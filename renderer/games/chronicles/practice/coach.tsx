import type { ReactElement, ReactNode } from 'react';
import type { CommandType } from '../../../../shared/games/chronicles/commands.ts';

/** What the learner is told before each move of the app's. */
export const COACHING: Partial<Record<CommandType, string>> = {
  'choose-purpose': 'Everyone but the Enemy picks a purpose: a theme to steer the scene towards. You pick last.',
  frame: 'The cards are dealt, face down. Wren is the Scribe, and so says where we are.',
  introduce: 'Each player but the Enemy brings in a character, shaped by their face-up card.',
  omen: 'The Enemy knows what disaster is coming, and hints at it with omens. Can you guess it?',
  push: 'Now free play: at a real table you would all just talk. To say what someone else’s character does, you must push.',
  accept: 'Your cards lie face down. Will they let it stand?',
  reject: 'Your cards lie face down. Will they let it stand?',
  bribe: 'Rejected! Before the cards turn over, the Enemy may try to buy a detail of the story.',
  showdown: 'Nobody has seen these cards, not even their holders. Now they turn over.',
  note: 'A player who beats a push says what their own character does instead.',
  'swap-attack': 'The attack begins. The Enemy draws a secret hand, and may trade cards for the omens played.',
  atrocity: 'The hand is settled. Now the Glyph of War is shown, and the Enemy tells the atrocity.',
  stand: 'The Scribe must battle. The Others may join in with the push cards that they saved, or accede.',
  'name-loot': 'The Enemy won, and takes Loot. See the dead on the SKIN: each one counts at the war’s end.',
  'move-on': 'The attack is beaten off. See the dead on the SKIN: each one counts at the war’s end.',
  point: 'Your choice is in. Now the others point.',
  'break-tie': 'A tie, and the Enemy has the casting word.',
  remember:
    'Wren hands you the pen. Draw what happened by the mill: the child, the bees, your own character. Stick figures are perfect.',
};

export function Coach({ children }: { children: ReactNode }): ReactElement {
  return <p className="war-coach">{children}</p>;
}
