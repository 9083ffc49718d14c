import { ok, refuse } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import { nextSceneOrWar } from './next-scene.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { clockwise, seatsOf } from './state.ts';

export const locationStages: Stages<'location' | 'ready'> = {
  location: { waits: (state) => clockwise(state, state.artist, state.locations.length) },
  ready: {},
};

export const locationRules: Rules<'add-location' | 'begin'> = {
  'add-location': {
    says: 'Once both emblems are done each player adds one location, clockwise from the artist.',
    stages: ['location'],
    by: 'awaited',
    offer: (state) => ok({ slots: seatsOf(state).filter((slot) => state.locations.every((at) => at.slot !== slot)) }),
    decide(_, { seat, limits, command: { name, slot, stamp, terrain } }) {
      if (!limits.slots.includes(slot)) return refuse('A location needs a free place on the road.');
      return ok([
        { type: 'location-added', seat, site: `site-${seat}`, name, slot, stamp, ...(terrain && { terrain }) },
      ]);
    },
  },
  begin: {
    says: 'The table begins the first scene once every player has added a location.',
    stages: ['ready'],
    by: 'table',
    offer: noLimits,
    decide(state, { sites, chance }) {
      const ids = state.locations.map(({ id }) => id);
      if (!ids.every((id) => sites.includes(id))) return refuse('Every location must stand on the SKIN first.');
      const order = sites.filter((id) => ids.includes(id));
      return ok([{ type: 'order-fixed', sites: order }, ...nextSceneOrWar(state, 0, chance)]);
    },
  },
};

export const locationAppliers: Appliers<'location-added' | 'order-fixed'> = {
  'location-added'(state, { site, name, slot, stamp, terrain }) {
    state.locations.push({ id: site, name, slot, stamp, ...(terrain && { terrain }) });
    state.locations.sort((a, b) => a.slot - b.slot);
    if (state.locations.length === state.players.length) state.stage = 'ready';
  },
  'order-fixed'(state, { sites }) {
    state.locations.sort((a, b) => sites.indexOf(a.id) - sites.indexOf(b.id));
    state.ordered = true;
  },
};
