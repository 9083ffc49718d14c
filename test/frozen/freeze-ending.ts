import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { addFile } from '../../electron/archive/files/import.ts';
import { PLAYTESTS } from '../../electron/games/playtests.ts';
import { GAMES } from '../../electron/games/registry.ts';
import { createHost } from '../../electron/host/host.ts';
import { scratchStore } from '../../electron/store/store.ts';
import { chanceFrom } from '../../electron/table/chance.ts';
import { play } from '../../electron/table/play.ts';
import { loadTable } from '../../electron/table/table.ts';
import { unwrap } from '../fixtures/client.ts';
import { addEdition } from './editions.ts';
import { HALF_PLAYED, playToEnd } from './ending.ts';

async function imported(set: string) {
  const services = { store: scratchStore(), games: GAMES };
  const file = new Blob([readFileSync(join('test', 'frozen', 'sets', set, 'campaign.seriphin'))]);
  unwrap(await addFile(services, { name: set, file, asCopy: false }));
  return services;
}

/** The turns are frozen too, because the random player chooses otherwise once a game offers more. */
export async function freezeEnding(set: string) {
  const services = await imported(set);
  const table = unwrap(loadTable(services.store, GAMES, HALF_PLAYED));
  const { chance } = chanceFrom(`ending:${set}`, 0);
  const turns = [];
  while (!table.game.summary(table.position.state).finished) {
    const turn = PLAYTESTS.get(table.campaign.game).randomTurn(table.position.state, chance);
    unwrap(
      play(services, table, { campaign: HALF_PLAYED, id: `t${turns.length}`, step: table.position.step, ...turn }),
    );
    turns.push(turn);
  }
  const layout = playToEnd(createHost((await imported(set)).store), turns);
  addEdition('endings', table.campaign.game, { 'ending.json.gz': gzipSync(JSON.stringify({ set, turns, layout })) });
}
