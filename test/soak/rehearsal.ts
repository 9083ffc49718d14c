import { rebuild, saveRebuilt } from '../../electron/archive/rebuild.ts';
import type { Chance } from '../../electron/games/engine/game.ts';
import { PLAYTESTS } from '../../electron/games/playtests.ts';
import { GAMES } from '../../electron/games/registry.ts';
import type { History } from '../../electron/store/history.ts';
import { scratchStore } from '../../electron/store/store.ts';
import { create } from '../../electron/table/play.ts';
import { loadTable } from '../../electron/table/table.ts';
import { unwrap } from '../fixtures/client.ts';
import { randomMove } from '../fixtures/random-play.ts';
import { digestOf } from './ledger.ts';
import { anyChanges } from './marks.ts';

/** What `campaigns.create` takes, for any game that has a playtest. */
export function randomCampaign(title: string, chance: Chance) {
  const [game, playtest] = [...PLAYTESTS][chance(PLAYTESTS.size)];
  return { title, game, setup: playtest.randomSetup(chance) };
}

/**
 * Makes moves in a store of its own, from a campaign's history or else in a new one called `name`.
 * Its digests are what the app must hold after each number of those moves, from none to all.
 */
export function rehearse(history: History | null, name: string, count: number, chance: Chance) {
  const store = scratchStore();
  const services = { store, games: GAMES };
  const campaign = history?.head.id ?? name;
  if (history) unwrap(store.write(() => saveRebuilt(store, rebuild(GAMES, history))));
  else unwrap(create(services, randomCampaign(name, chance), campaign, name));
  const table = unwrap(loadTable(store, GAMES, campaign));
  const digests = [digestOf(store, campaign)];
  const moves = Array.from({ length: count }, (_, number) => {
    const move = randomMove(services, table, `${name}-${number}`, chance, anyChanges);
    digests.push(digestOf(store, campaign));
    return move;
  });
  return { services, campaign, moves, digests };
}
