import type { View } from '../../../shared/games/scarlet-wake/view.ts';
import { createEngine, type Engine } from '../engine/engine.ts';
import { aftermathAppliers } from './aftermath.ts';
import { amendmentAppliers, amendmentRules } from './amendments.ts';
import { bindAppliers, bindRules, bindStages } from './binds.ts';
import { contestAppliers, contestRules, contestStages } from './contests.ts';
import { cooperationAppliers, cooperationRules, cooperationStages } from './cooperation.ts';
import { dilemmaAppliers, dilemmaRules, dilemmaStages } from './dilemmas.ts';
import { encounterAppliers, encounterRules, encounterStages } from './encounters.ts';
import { eveningAppliers, eveningRules, eveningStages } from './evenings.ts';
import { kickAppliers, kickRules } from './kick.ts';
import { makingAppliers, makingRules, makingStages } from './making.ts';
import type { Stages, Wake } from './phase.ts';
import { portraitAppliers, portraitRules } from './portraits/rules.ts';
import { quickWaveRules } from './quick-wave.ts';
import { rollAppliers, rollRules } from './rolls.ts';
import { sceneAppliers, sceneRules, sceneStages } from './scenes.ts';
import { scoreAppliers } from './scores.ts';
import type { State } from './state.ts';
import { LABELS, reveals } from './step-labels.ts';
import { trialAppliers, trialRules, trialStages } from './trials.ts';
import { turnAppliers, turnRules, turnStages } from './turns.ts';
import { voteAppliers, voteRules, voteStages } from './votes.ts';
import { waveAppliers, waveRules, waveStages } from './waves.ts';
import { weaponAppliers, weaponRules } from './weapons.ts';
import { isChronicled } from './wording.ts';

const STAGES: Stages = {
  ...makingStages,
  ...eveningStages,
  ...turnStages,
  ...sceneStages,
  ...encounterStages,
  ...waveStages,
  ...contestStages,
  ...cooperationStages,
  ...bindStages,
  ...trialStages,
  ...dilemmaStages,
  ...voteStages,
};

export const engine: Engine<Wake> = createEngine<Wake>({
  rules: {
    ...makingRules,
    ...eveningRules,
    ...turnRules,
    ...sceneRules,
    ...encounterRules,
    ...waveRules,
    ...contestRules,
    ...cooperationRules,
    ...bindRules,
    ...trialRules,
    ...weaponRules,
    ...dilemmaRules,
    ...kickRules,
    ...voteRules,
    ...amendmentRules,
    ...portraitRules,
    ...rollRules(STAGES),
    ...quickWaveRules((...move) => engine.decide(...move)),
  },
  stages: STAGES,
  appliers: {
    ...makingAppliers,
    ...eveningAppliers,
    ...turnAppliers,
    ...sceneAppliers,
    ...scoreAppliers,
    ...encounterAppliers,
    ...waveAppliers,
    ...aftermathAppliers,
    ...contestAppliers,
    ...cooperationAppliers,
    ...bindAppliers,
    ...trialAppliers,
    ...weaponAppliers,
    ...dilemmaAppliers,
    ...kickAppliers,
    ...voteAppliers,
    ...amendmentAppliers,
    ...portraitAppliers,
    ...rollAppliers,
  },
  asides: ['deal-portrait', 'change-portrait', 'note', 'correct', 'override'],
  players: ({ pcs }) => pcs.map(({ player }) => player),
  labels: LABELS,
  reveals,
  isChronicled,
  sceneNow: ({ stage, scenes }) => scenes.length + (stage === 'finale' || stage === 'over' ? 1 : 0),
});

export function poolsToRoll(state: State): View['roll'] {
  return STAGES[state.stage].roll?.pools(state) ?? null;
}
