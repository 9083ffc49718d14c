import { heightOf, pointsOf } from '../../../../shared/games/chronicles/cards.ts';
import type { Command } from '../../../../shared/games/chronicles/commands.ts';
import { PRACTICE_SEATS } from '../../../../shared/games/chronicles/practice.ts';
import type { Stage } from '../../../../shared/games/chronicles/view.ts';
import { ensure } from '../../engine/ensure.ts';
import type { Turn } from '../../engine/playtest.ts';
import { faceOf, readingOf } from '../characters.ts';
import type { Events, EventType } from '../events.ts';
import { cardsIn, heldBy } from '../piles.ts';
import { pushOf, stakeOf } from '../pushes.ts';
import { playOf, recordOf, type State } from '../state.ts';
import { leadersOf } from '../theme.ts';
import { DISASTERS, LEANINGS, MILLER, NARRATION, REEVE } from './narration.ts';
import { MILL } from './world.ts';

const { scribe, enemy, rival, learner } = PRACTICE_SEATS;
/** The push cards that the app's seats try to keep for the battle. */
const RESERVE = 2;

/** One that `waits` follows something that the learner may want to linger over. */
export type AppMove = Turn<Command> & { waits?: true };

function pastEvents<Type extends EventType>({ chronicle }: State, type: Type): Events[Type][] {
  return chronicle.map(({ event }) => event).filter((event): event is Events[Type] => event.type === type);
}

function learnersPushes(state: State): Events['push-settled'][] {
  return pastEvents(state, 'push-settled').filter(({ pusher }) => pusher === learner);
}

function heroOf(state: State): string {
  const part = recordOf(state).cast.find(({ seat }) => seat === learner);
  return ensure(part && state.characters[part.character], 'character for the learner');
}

function roleAt(seat: number): typeof MILLER {
  return seat === scribe ? MILLER : REEVE;
}

function disasterOf(state: State): { omen: string; atrocity: string } {
  return DISASTERS[faceOf(state, enemy).rank];
}

function choosePurpose(state: State): AppMove | null {
  const { length } = playOf(state).purposes;
  if (length === 0) return { seat: scribe, command: { type: 'choose-purpose', purpose: 'shield' } };
  return length === 1 ? { seat: rival, command: { type: 'choose-purpose', purpose: 'crown' } } : null;
}

function introduce(state: State): AppMove | null {
  const seat = [scribe, rival][recordOf(state).cast.length];
  if (seat === undefined) return null;
  const { name, pronoun, enters } = roleAt(seat);
  const narration = `${enters} ${pronoun} ${LEANINGS[faceOf(state, seat).suit][readingOf(state, seat).parity]}`;
  return { seat, command: { type: 'introduce', name, narration } };
}

/** The learner is pushed, then pushes; and the scene closes only at their word. */
function playFreely(state: State): AppMove | null {
  const last = state.chronicle.findLast(({ id }) => id !== null)?.event;
  if (last?.type === 'push-settled' && last.target !== learner && last.showdown?.winner === last.target) {
    return { seat: last.target, command: { type: 'note', narration: roleAt(last.target).refuses } };
  }
  const wasPushed = pastEvents(state, 'push-settled').some(({ target }) => target === learner);
  if (!wasPushed && heldBy(state, rival) > 0) {
    const narration = NARRATION.push(heroOf(state));
    return { seat: rival, command: { type: 'push', target: learner, cards: 1, narration } };
  }
  if (learnersPushes(state).length === 0 && stakeOf(state, learner).ok) return null;
  if (pastEvents(state, 'omen-told').length < 2) {
    return { seat: enemy, command: { type: 'omen', narration: NARRATION.secondOmen } };
  }
  return { seat: enemy, command: { type: 'close', agreed: true }, waits: true };
}

/** The learner's first push is always rejected, to show a showdown. Later ones only when they can be matched. */
function answerPush(state: State): AppMove | null {
  const { target, laid } = pushOf(state);
  if (target === learner) return null;
  const spare = heldBy(state, target) - RESERVE;
  const rejects = spare >= (learnersPushes(state).length === 0 ? 1 : laid);
  return { seat: target, command: rejects ? { type: 'reject', cards: Math.min(spare, laid + 1) } : { type: 'accept' } };
}

function bribeOnce(state: State): AppMove {
  const bribes = pushOf(state).pusher === learner && pastEvents(state, 'bribe-answered').length === 0;
  return {
    seat: enemy,
    command: bribes ? { type: 'bribe', to: learner, cards: 1, narration: NARRATION.bribe } : { type: 'showdown' },
  };
}

/** An unseen card never scores less than a number card, so the lowest of those go. */
function swapAttack(state: State): AppMove {
  const places = [...cardsIn(state, `hand:${enemy}`).entries()]
    .filter(([, card]) => pointsOf(card) === 1)
    .sort(([, a], [, b]) => heightOf(a) - heightOf(b))
    .slice(0, cardsIn(state, 'emblem').length)
    .map(([place]) => place);
  return { seat: enemy, command: { type: 'swap-attack', places } };
}

function tellAtrocity(state: State): AppMove {
  const narration = `${disasterOf(state).atrocity} ${NARRATION.doom(heroOf(state))}`;
  return { seat: enemy, command: { type: 'atrocity', doomed: [scribe, learner], narration } };
}

function stand(state: State): AppMove | null {
  if (playOf(state).stands.some(({ seat }) => seat === rival)) return null;
  return { seat: rival, command: { type: 'stand', battles: heldBy(state, rival) >= RESERVE } };
}

/** Once the learner has chosen, all point. A learner who got their way in a push has steered the scene. */
function point(state: State): AppMove | null {
  const [ballot] = playOf(state).ballots;
  if (!ballot) return null;
  const steered = learnersPushes(state).some(({ showdown }) => !showdown || showdown.winner === learner);
  const nominees = steered ? [learner, learner, scribe] : [learner, rival, scribe];
  return { seat: null, command: { type: 'point', nominees: [...nominees, ballot.nominee] } };
}

function remember(state: State): AppMove {
  const narration = recordOf(state).loot ? NARRATION.rememberedLost : NARRATION.rememberedWon;
  return { seat: scribe, command: { type: 'remember', narration }, waits: true };
}

const MOVES: Partial<Record<Stage, (state: State) => AppMove | null>> = {
  purpose: choosePurpose,
  frame: () => ({
    seat: scribe,
    command: { type: 'frame', culture: 'croen', site: MILL, narration: NARRATION.opening },
  }),
  character: introduce,
  'first-omen': (state) => ({ seat: enemy, command: { type: 'omen', narration: disasterOf(state).omen } }),
  'free-play': playFreely,
  pushed: answerPush,
  rejected: bribeOnce,
  'attack-hand': swapAttack,
  atrocity: tellAtrocity,
  battle: stand,
  loot: () => ({ seat: enemy, command: { type: 'name-loot', ...NARRATION.loot }, waits: true }),
  aftermath: () => ({ seat: null, command: { type: 'move-on', narration: NARRATION.rescue }, waits: true }),
  ballot: point,
  tie: (state) => ({ seat: enemy, command: { type: 'break-tie', winner: Math.max(...leadersOf(state)) } }),
  skin: remember,
};

/** What the app would do next in a practice scene, or null while it is for the learner to act. */
export function appMove(state: State): AppMove | null {
  return MOVES[state.stage]?.(state) ?? null;
}
