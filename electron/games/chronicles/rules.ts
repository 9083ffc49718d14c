import { createEngine } from '../engine/engine.ts';
import { amendmentAppliers, amendmentRules } from './amendments.ts';
import { attackAppliers, attackRules, attackStages } from './attack.ts';
import { battleAppliers, battleRules, battleStages } from './battle.ts';
import { characterAppliers, characterRules, characterStages } from './characters.ts';
import { emblemAppliers, emblemRules, emblemStages } from './emblems.ts';
import { freePlayAppliers, freePlayRules, freePlayStages } from './free-play.ts';
import { locationAppliers, locationRules, locationStages } from './locations.ts';
import { paintingAppliers, paintingRules } from './painting.ts';
import type { Chronicles } from './phase.ts';
import { pileAppliers } from './piles.ts';
import { barredInPractice, practiceAppliers, practiceRules } from './practice/practice.ts';
import { pushAppliers, pushRules, pushStages } from './pushes.ts';
import { realCardAppliers, realCardRules, realCardStages } from './real-cards.ts';
import { setUpAppliers, setUpRules, setUpStages } from './set-up.ts';
import { playerAt, sceneNumberOf } from './state.ts';
import { LABELS, reveals } from './step-labels.ts';
import { themeAppliers, themeRules, themeStages } from './theme.ts';
import { warAppliers, warRules, warStages } from './war.ts';
import { isChronicled } from './wording.ts';

export const engine = createEngine<Chronicles>({
  rules: {
    ...emblemRules,
    ...locationRules,
    ...setUpRules,
    ...characterRules,
    ...freePlayRules,
    ...pushRules,
    ...attackRules,
    ...battleRules,
    ...themeRules,
    ...warRules,
    ...realCardRules,
    ...practiceRules,
    ...amendmentRules,
    ...paintingRules,
  },
  stages: {
    ...emblemStages,
    ...locationStages,
    ...setUpStages,
    ...characterStages,
    ...freePlayStages,
    ...pushStages,
    ...attackStages,
    ...battleStages,
    ...themeStages,
    ...warStages,
    ...realCardStages,
  },
  appliers: {
    ...pileAppliers,
    ...emblemAppliers,
    ...locationAppliers,
    ...setUpAppliers,
    ...characterAppliers,
    ...freePlayAppliers,
    ...pushAppliers,
    ...attackAppliers,
    ...battleAppliers,
    ...themeAppliers,
    ...warAppliers,
    ...realCardAppliers,
    ...practiceAppliers,
    ...amendmentAppliers,
    ...paintingAppliers,
  },
  onEveryEvent(state, event) {
    state.undone = false;
    if ('awards' in event) for (const { seat, votes } of event.awards) playerAt(state, seat).votes += votes;
  },
  barred: barredInPractice,
  asides: ['note', 'correct', 'set-votes', 'set-corpses', 'set-painting', 'set-terrain'],
  players: ({ players }) => players.map(({ name }) => name),
  labels: LABELS,
  reveals,
  isChronicled,
  sceneNow: (state) => sceneNumberOf(state) ?? (state.war ? 'war' : 'prologue'),
});
