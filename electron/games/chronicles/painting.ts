// What the table may change in a Frieze. None of it is part of the story, so none is chronicled.
import { PARTS } from '../../../shared/games/chronicles/view.ts';
import { ok, type Result, refuse } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import type { Appliers, Rules } from './phase.ts';
import { findLocation, hasLand, type State } from './state.ts';

const ALWAYS = Object.values(PARTS).flat();

function ifLand(state: State): Result<Record<string, never>> {
  return hasLand(state) ? noLimits() : refuse('This war’s mural has no land to paint.');
}

export const paintingRules: Rules<'set-painting' | 'set-terrain'> = {
  'set-painting': {
    says: 'Anyone may choose how much the app paints.',
    stages: ALWAYS,
    by: 'anyone',
    offer: ifLand,
    decide: (state, { command: { painting } }) =>
      ok(painting === state.painting ? [] : [{ type: 'painting-set', painting }]),
  },
  'set-terrain': {
    says: 'Anyone may change a location’s terrain.',
    stages: ALWAYS,
    by: 'anyone',
    offer: (state) => (state.locations.length > 0 ? ifLand(state) : refuse('The war has no location yet.')),
    decide: (state, { command: { site, terrain } }) =>
      findLocation(state, site)
        ? ok([{ type: 'terrain-set', site, terrain }])
        : refuse('The war has no such location.'),
  },
};

export const paintingAppliers: Appliers<'painting-set' | 'terrain-set'> = {
  'painting-set'(state, { painting }) {
    state.painting = painting;
  },
  'terrain-set'(state, { site, terrain }) {
    ensure(findLocation(state, site), `location ${site}`).terrain = terrain;
  },
};
