import { sure } from '../sure.ts';
import type { Event, EventType } from './events.ts';
import { pcAt, type State } from './state.ts';

/** What the event that opens a step is called. One in lower case follows the name of its seat's player. */
const LABELS: Partial<Record<EventType, string>> = {
  'pc-made': 'makes their PC',
  'method-chosen': 'chooses a method',
  'boss-made': 'makes a Boss',
  'boss-shared': 'shares a Boss',
  'boss-dropped': 'drops a Boss',
  'lists-filled': 'The app fills in Bosses',
  'play-begun': 'Play begins',
  'evening-begun': 'The evening begins',
  'evening-ended': 'The evening ends',
  balloted: 'casts a secret ballot',
  'reward-chosen': 'chooses a reward',
  rolled: 'The dice are rolled',
  'turn-ended': 'ends their turn',
  'scene-begun': 'begins a scene',
  'part-cast': 'is given a part',
  revealed: 'makes a revelation',
  'time-called': 'Time is called',
  'scene-ended': 'The scene ends',
  'encounter-begun': 'An encounter begins',
  burnt: 'burns Fuel',
  signalled: 'gives a signal',
  sent: 'The Wave is sent',
  'wave-fought': 'The roll is split',
  fled: 'The encounter is left',
  'contest-begun': 'A contest begins',
  'terms-agreed': 'The contest’s terms are agreed',
  'lead-dealt': 'deals out their lead',
  'cooperation-offered': 'offers to cooperate',
  'offer-answered': 'answers the offer',
  'telling-chosen': 'chooses a narration',
  judged: 'The History narration is judged',
  'escape-failed': 'gives up the escape',
  'consequences-told': 'The consequences are told',
  'trial-begun': 'makes an attempt',
  'let-stand': 'The roll is let stand',
  'weapon-sought': 'seeks a Weapon',
  'dilemma-faced': 'faces a Dilemma',
  'boss-spared': 'The Boss is spared',
  provoked: 'gives up the Honour',
  'kick-proposed': 'A spend of Kick is proposed',
  voted: 'votes',
  'vote-closed': 'Hands are shown',
  bequeathed: 'hands out Kick',
  'final-scene-told': 'tells a final scene',
  noted: 'A line is added to the chronicle',
  corrected: 'A text is corrected',
  overridden: 'has a figure overridden',
  'options-set': 'The options are changed',
};

/** A total typed from real dice was never hidden, so a slip in it is undone like any other. */
function reveals(event: Event): boolean {
  if (event.type === 'rolled') return event.throws.some(({ faces }) => faces);
  return event.type === 'ballots-counted' || event.type === 'rewards-shown';
}

export function describe(state: State, events: Event[]): { label: string; revealed: boolean } {
  const first = sure(events[0], 'event in this step');
  const words = sure(LABELS[first.type], `label for ${first.type}`);
  const seat = /^[a-z]/.test(words) && 'seat' in first ? first.seat : null;
  return { label: seat === null ? words : `${pcAt(state, seat).player} ${words}`, revealed: events.some(reveals) };
}
