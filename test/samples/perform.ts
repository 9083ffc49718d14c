import { GAMES } from '../../electron/games/registry.ts';
import { createHost } from '../../electron/host/host.ts';
import { selectMural } from '../../electron/store/murals.ts';
import type { Store } from '../../electron/store/store.ts';
import { create } from '../../electron/table/play.ts';
import { applyChanges } from '../../shared/mural/changes.ts';
import { muralFrom } from '../../shared/mural/mural.ts';
import type { CallName, HostMessage, Params } from '../../shared/protocol/calls.ts';
import type { Result } from '../../shared/result.ts';
import type { Script } from './script.ts';

function insist(result: Result<unknown>, what: string): void {
  if (!result.ok) throw new Error(`${what} was refused: ${result.reason}`);
}

/** Plays and draws a script as a window would, through a host of its own. Throws at the first refusal. */
export function perform(store: Store, { id: campaign, seed, campaign: params, beats }: Script): void {
  insist(create({ store, games: GAMES }, params, campaign, seed), 'The set-up');
  const mural = muralFrom(selectMural(store, campaign));
  let table = { step: 0, view: null as unknown };
  let count = 0;

  const heard: HostMessage[] = [];
  const connection = createHost(store).connect((text) => heard.push(JSON.parse(text)));
  function call<Name extends CallName>(name: Name, params: Params<Name>): void {
    connection.receive(JSON.stringify({ ref: 0, call: name, params }));
    for (const message of heard.splice(0)) {
      if ('result' in message) insist(message.result, `${name} after step ${table.step}`);
      else if (!('notice' in message)) continue;
      else if (message.notice.type === 'mural') applyChanges(mural, message.notice.changes);
      else if (message.notice.type === 'table') table = message.notice.table;
    }
  }

  call('table.open', { campaign });
  for (const beat of beats(() => table.view)) {
    const id = `beat-${count++}`;
    if (Array.isArray(beat)) {
      const [seat, command] = beat;
      call('table.play', { campaign, id, step: table.step, seat, command });
    } else {
      const changes = beat(mural);
      call('mural.draw', { campaign, id, changes });
      applyChanges(mural, changes);
    }
  }
}
