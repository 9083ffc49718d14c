import type { Stage, TrialView, View } from '../../../../shared/games/scarlet-wake/view.ts';
import { listed } from '../../../../shared/words.ts';
import { bossOf, pcName, protagonistOf, shortPlayerName } from './lookup.ts';

/** `NAME` is the player whose turn it is, and `AWAITED` is the first that play waits for. */
const HEADLINES: Record<Stage, string> = {
  making: 'The Lists are made',
  dusk: 'Dusk',
  order: 'Who goes first?',
  turn: 'NAME’s turn',
  scene: 'NAME plays the scene',
  closing: 'NAME tells the escape',
  encounter: 'NAME gives a signal',
  sending: 'Whom do they send?',
  wave: 'The Wave breaks',
  split: 'NAME splits the roll',
  terms: 'A contest for the kill',
  contest: 'The rivals roll',
  dealing: 'AWAITED deals the lead',
  offer: 'Will AWAITED share?',
  telling: 'NAME is in a Bind',
  judging: 'Was it well told?',
  escape: 'NAME plans an escape',
  consequences: 'The Bind holds',
  trial: 'An opposed roll',
  verdict: 'Does the roll stand?',
  mercy: 'Does NAME show mercy?',
  vote: 'A vote',
  ballots: 'Who told it best?',
  rewards: 'The reward',
  finale: 'NAME’s final scene',
  over: 'The Wake is over',
};

const TRIALS: Record<TrialView['kind'], string> = {
  escape: 'NAME tries to escape',
  dilemma: 'NAME faces a Dilemma',
  bargain: 'NAME bargains',
  training: 'NAME trains',
  opposed: HEADLINES.trial,
};

function patternOf(view: View): string {
  const { stage, scene, trial } = view;
  if (stage === 'turn' && protagonistOf(view)?.owes.binds)
    return view.may['set-bind']?.by.length ? 'The winner sets a Bind for NAME' : 'A Bind for NAME';
  if (stage === 'closing' && scene?.kind === 'snippet') return 'NAME tells a Snippet';
  if (stage === 'trial' && trial) return trial.fluke ? 'A Fluke Roll' : TRIALS[trial.kind];
  return HEADLINES[stage];
}

export function headlineOf(view: View): string {
  const name = shortPlayerName(view, view.turn?.seat ?? -1);
  const awaited = shortPlayerName(
    view,
    view.seats.findIndex((sheet) => sheet.awaited),
  );
  return patternOf(view).replace(/NAME|AWAITED/, (word) => (word === 'NAME' ? name : awaited || name));
}

/** The line above every prompt. */
export function whereabouts(view: View): string {
  const { stage, evening, turn, scene, contest } = view;
  if (stage === 'over') return 'The final scores';
  if (evening === 0) return 'Before the first evening';
  if (stage === 'order') return 'The turn order';
  if (!turn) return `Evening ${evening} is over`;
  if (contest) {
    return `${listed(contest.entrants.map((seat) => shortPlayerName(view, seat)))} want ${bossOf(view, contest.boss)?.name}`;
  }
  return [pcName(view, turn.seat), scene?.location].filter(Boolean).join(' · ');
}
