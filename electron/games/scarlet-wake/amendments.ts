import { isSameName } from '../../../shared/games/common/text.ts';
import type { Correction, Figure } from '../../../shared/games/scarlet-wake/commands.ts';
import { maxFuelOf, TRAIT_NAMES, withinBounds } from '../../../shared/games/scarlet-wake/traits.ts';
import { ok, type Refusal, refuse } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import { nameTaken } from './making.ts';
import { rename } from './namings.ts';
import { type Appliers, type Rules, stagesBut } from './phase.ts';
import { setScore } from './scores.ts';
import { type Bearer, findBoss, type Pc, pcAt, type State } from './state.ts';

export const FIGURE_NAMES: Record<Figure, string> = { ...TRAIT_NAMES, fuel: 'Fuel', kick: 'Kick' };

/** Where the text that a correction names is kept: its holder, if the game has one, and its key. */
function placeOf(state: State, correction: Correction): [holder: object | undefined, key: string] {
  switch (correction.of) {
    case 'player':
    case 'notes':
      return [state.pcs[correction.seat], correction.of];
    case 'pc':
      return [state.pcs[correction.seat]?.name ? state.pcs[correction.seat] : undefined, 'name'];
    case 'trait':
      return [state.pcs[correction.seat]?.words, correction.trait];
    case 'boss':
      return [findBoss(state, correction.boss), 'name'];
    case 'about':
    case 'retinue':
      return [findBoss(state, correction.boss), correction.of];
    case 'sub-boss':
      return [state.subBosses.find(({ id }) => id === correction.foe), 'name'];
    case 'location':
      return [state.scenes[correction.scene - 1], 'location'];
    case 'narration':
      return [state.chronicle.find(({ id }) => id === correction.line), 'narration'];
  }
}

function bearerOf(correction: Correction): Bearer | undefined {
  if (correction.of === 'pc') return `pc ${correction.seat}`;
  if (correction.of === 'boss') return `foe ${correction.boss}`;
  return correction.of === 'sub-boss' ? `foe ${correction.foe}` : undefined;
}

function clashOf(state: State, { of, text }: Correction, holder: object): Refusal | undefined {
  if (of === 'pc' || of === 'boss' || of === 'sub-boss') return nameTaken(state, text, holder);
  const isTaken = of === 'player' && state.pcs.some((pc) => pc !== holder && isSameName(pc.player, text));
  return isTaken ? refuse(`Another player is already called ${text}.`) : undefined;
}

function outOfBounds(pc: Pc, figure: Figure, value: number): Refusal | undefined {
  if (figure === 'kick') return undefined;
  const nearest = figure === 'fuel' ? Math.min(value, maxFuelOf(pc.scores)) : withinBounds(figure, value);
  if (nearest === value) return undefined;
  return refuse(`${pc.name}’s ${FIGURE_NAMES[figure]} cannot go ${value > nearest ? 'above' : 'below'} ${nearest}.`);
}

export const amendmentRules: Rules<'note' | 'correct' | 'override' | 'set-options'> = {
  note: {
    says: 'Anyone may add a line to the chronicle.',
    stages: stagesBut(),
    by: 'anyone',
    offer: noLimits,
    decide: (_, { command: { narration } }) => ok([{ type: 'noted', narration }]),
  },
  correct: {
    says: 'Anyone may correct a text.',
    stages: stagesBut(),
    by: 'anyone',
    offer: noLimits,
    decide(state, { command: { correction } }) {
      const [holder] = placeOf(state, correction);
      if (!holder) return refuse('The game has no such text to correct.');
      return clashOf(state, correction, holder) ?? ok([{ type: 'corrected', correction }]);
    },
  },
  override: {
    says: 'The table may override a PC’s figures during play, but not in the middle of a vote.',
    stages: stagesBut('making', 'vote', 'over'),
    by: 'table',
    offer: noLimits,
    decide(state, { command: { seat, figure, value, narration } }) {
      const pc = state.pcs[seat];
      if (!pc) return refuse('Nobody sits in that seat.');
      const from = figure === 'fuel' || figure === 'kick' ? pc[figure] : pc.scores[figure];
      if (from === value) return refuse(`${pc.name}’s ${FIGURE_NAMES[figure]} is already ${value}.`);
      return outOfBounds(pc, figure, value) ?? ok([{ type: 'overridden', seat, figure, from, to: value, narration }]);
    },
  },
  'set-options': {
    says: 'The table may change its options until the game is over.',
    stages: stagesBut('over'),
    by: 'table',
    offer: noLimits,
    decide: (_, { command }) => ok([{ ...command, type: 'options-set' }]),
  },
};

export const amendmentAppliers: Appliers<'corrected' | 'overridden' | 'options-set'> = {
  corrected(state, { correction }) {
    const [holder, key] = placeOf(state, correction);
    const bearer = bearerOf(correction);
    if (bearer && holder && 'name' in holder) rename(state, bearer, String(holder.name), correction.text);
    Object.assign(ensure(holder, 'such text'), { [key]: correction.text });
  },
  overridden(state, { seat, figure, to }) {
    const pc = pcAt(state, seat);
    if (figure === 'fuel' || figure === 'kick') pc[figure] = to;
    else setScore(pc, figure, to);
  },
  'options-set'(state, { type: _, ...options }) {
    state.options = options;
  },
};
