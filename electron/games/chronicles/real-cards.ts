import type { Glyph } from '../../../shared/games/chronicles/outcomes.ts';
import { purposeSymbol, warSymbol } from '../../../shared/games/chronicles/terms.ts';
import { ok } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import { USUAL_LOOT_STAMP } from './battle.ts';
import type { Event } from './events.ts';
import { nextSceneOrWar } from './next-scene.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { checkSite, unplayedSites } from './set-up.ts';
import { clockwise, openScene, recordOf } from './state.ts';
import { tallyWar } from './war.ts';

// With real cards the scenes are played on the table, and only what came of them is entered.

export const realCardStages: Stages<'outcome' | 'votes' | 'level' | 'last-word'> = {
  outcome: {},
  votes: {},
  level: {},
  'last-word': {},
};

export const realCardRules: Rules<'enter-outcome' | 'enter-votes' | 'settle-tie' | 'conclude'> = {
  'enter-outcome': {
    says: 'With real cards, the table enters an outcome for each scene once the first has begun.',
    stages: ['outcome'],
    by: 'table',
    offer: (state) => ok({ number: state.scenes.length + 1, sites: unplayedSites(state), stamp: USUAL_LOOT_STAMP }),
    decide(state, { limits: { number }, command, chance, nameOf }) {
      const { culture, site, glyphOfWar, theme, corpses, loot, narration } = command;
      const glyphOf = (symbol: string): Glyph => ({ symbol, name: nameOf(symbol) });
      const looted: Event[] = loot ? [{ type: 'loot-entered', ...loot }] : [];
      return (
        checkSite(state, site) ??
        ok([
          { type: 'outcome-entered', culture, site },
          { type: 'atrocity-entered', glyph: glyphOf(warSymbol({ rank: glyphOfWar })) },
          { type: 'corpses-entered', corpses },
          ...looted,
          { type: 'theme-entered', glyph: glyphOf(purposeSymbol(theme)) },
          { type: 'remembered', seat: clockwise(state, state.artist, number - 1), narration },
          ...nextSceneOrWar(state, number, chance),
        ])
      );
    },
  },
  'enter-votes': {
    says: 'With real cards, the table enters each side’s Votes after the last scene.',
    stages: ['votes'],
    by: 'table',
    offer: noLimits,
    decide: (state, { command: { votes } }) =>
      ok(tallyWar(state, (culture) => [{ seat: null, votes: votes[culture] }])),
  },
  'settle-tie': {
    says: 'With real cards, the table names the victor only when the war’s tally is a tie.',
    stages: ['level'],
    by: 'table',
    offer: noLimits,
    decide: (_, { command: { culture } }) => ok([{ type: 'war-won', culture, tied: true }]),
  },
  conclude: {
    says: 'With real cards, the table closes the chronicle once the war is won.',
    stages: ['last-word'],
    by: 'table',
    offer: noLimits,
    decide: (_, { command: { narration } }) => ok([{ type: 'concluded', narration }]),
  },
};

type RealCardEvent =
  `${'outcome' | 'votes'}-awaited` | `${'outcome' | 'atrocity' | 'corpses' | 'loot' | 'theme'}-entered` | 'concluded';

export const realCardAppliers: Appliers<RealCardEvent> = {
  'outcome-awaited'(state, { number }) {
    state.awaited = number;
    state.stage = 'outcome';
  },
  'outcome-entered'(state, { culture, site }) {
    openScene(state, culture, site);
  },
  'atrocity-entered'(state, { glyph }) {
    recordOf(state).atrocity = glyph;
  },
  'corpses-entered'(state, { corpses }) {
    recordOf(state).corpses = { ...corpses };
  },
  'loot-entered'(state, { name, stamp }) {
    recordOf(state).loot = { name, stamp };
  },
  'theme-entered'(state, { glyph }) {
    recordOf(state).theme = glyph;
  },
  'votes-awaited'(state) {
    state.awaited = null;
    state.war = { order: [], sides: [], tally: null, victor: null, told: [] };
    state.stage = 'votes';
  },
  concluded(state) {
    state.stage = 'over';
  },
};
