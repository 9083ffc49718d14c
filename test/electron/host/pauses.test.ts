// The host here pauses wherever it can, so that what happens in a pause does not depend on the clock.
import { expect, test } from 'vitest';
import { GAMES } from '../../../electron/games/registry.ts';
import { NO_LAN } from '../../../electron/guests/lan.ts';
import { createHost, type Host } from '../../../electron/host/host.ts';
import { newId } from '../../../shared/id.ts';
import { adding } from '../../../shared/mural/editing.ts';
import { patched } from '../../../shared/patch.ts';
import { playedAtRandom } from '../../fixtures/any-game.ts';
import { newBlank, titlesIn } from '../../fixtures/archive.ts';
import { connect, unwrap } from '../../fixtures/client.ts';
import { NEW_WAR } from '../../fixtures/drawn-war.ts';
import { startHost } from '../../fixtures/home.ts';
import { dash } from '../../fixtures/strokes.ts';

function speakTo(host: Host) {
  const heard = [];
  const awaited = [];
  const connection = host.connect((text) => {
    const message = JSON.parse(text);
    heard.push(message);
    if ('ref' in message) awaited[message.ref](message.result);
  });
  const ask = (call: string, params = {}) =>
    new Promise((resolve) => connection.receive(JSON.stringify({ ref: awaited.push(resolve) - 1, call, params }))).then(
      unwrap,
    );
  return { heard, ask };
}

function pausingHost() {
  const { host: plain, store, restarted } = startHost();
  return { plain, store, restarted, host: createHost(store, GAMES, NO_LAN, { sliceMs: 0 }) };
}

function inked(host: Host, count: number) {
  const table = newBlank(host);
  unwrap(table.draw(...adding(Array.from({ length: count }, (_, index) => dash(`old-${index}`)))));
  return table.campaign;
}

const stroke = (campaign: string, id: string) => ({ campaign, id, changes: adding([dash(id)]) });

test('others are answered while a mural is read, and its pages show it as it was at one moment', async () => {
  const { plain, host } = pausingHost();
  const campaign = inked(plain, 4_100);
  const [reader, other] = [speakTo(host), speakTo(host)];
  const opening = reader.ask('table.open', { campaign, paged: true });
  const drawing = reader.ask('mural.draw', stroke(campaign, 'own'));
  await other.ask('campaigns.list');
  expect(reader.heard).toEqual([]);

  const { mural, pages } = await opening;
  await drawing;
  await other.ask('mural.draw', { campaign, id: 'rub', changes: [{ op: 'remove', id: 'old-999' }] });
  for (let page = 1; page < pages; page++) mural.marks.push(...(await reader.ask('table.marks')));
  const ids = new Set(mural.marks.map(({ id }) => id));
  expect([pages, ids.size, ids.has('old-999'), ids.has('own')]).toEqual([3, 4_100, true, false]);
  expect(reader.heard.filter(({ notice }) => notice?.type === 'mural')).toHaveLength(1);
});

test('strokes that wait behind a reading are saved when the host stops', async () => {
  const { plain, host, restarted } = pausingHost();
  const campaign = inked(plain, 600);
  void speakTo(host).ask('mural.draw', stroke(campaign, 'last'));
  void host.close();
  expect(unwrap(connect(restarted()).call('table.open', { campaign })).mural.marks).toHaveLength(601);
});

test('a step that is overtaken while it draws its marks starts afresh', async () => {
  const { host, restarted } = pausingHost();
  const [first, second] = [speakTo(host), speakTo(host)];
  const { id: campaign } = await first.ask('campaigns.create', NEW_WAR);
  const titled = (await first.ask('table.open', { campaign })).mural.marks.find(({ tie }) => tie?.key === 'title');
  const renaming = first.ask('campaigns.rename', { campaign, title: 'Ash' });
  const note = { campaign, id: newId(), step: 0, seat: null, command: { type: 'note', narration: 'Herons.' } };
  await second.ask('mural.draw', { campaign, id: 'rub', changes: [{ op: 'remove', id: titled.id }] });
  await second.ask('table.play', note);
  await renaming;

  const opened = await first.ask('table.open', { campaign });
  expect([opened.table.title, opened.table.step]).toEqual(['Ash', 1]);
  expect(opened.mural.marks.map(({ id }) => id)).not.toContain(titled.id);
  expect(opened.table).toEqual(unwrap(connect(restarted()).call('table.open', { campaign })).table);
});

test('a step writes no index, and a search still finds it after a restart', async () => {
  const { host, store, restarted } = pausingHost();
  const { ask } = speakTo(host);
  const { id: campaign } = await ask('campaigns.create', NEW_WAR);
  await ask('table.play', {
    campaign,
    id: newId(),
    step: 0,
    seat: null,
    command: { type: 'note', narration: 'Herons.' },
  });
  expect(store.sql('SELECT count(*) FROM passages').pluck().get()).toBe(0);
  expect(titlesIn(restarted(), { search: 'herons' })).toEqual([NEW_WAR.title]);
});

test('patches give the same views as whole notices, in a fraction of the bytes', async () => {
  const { host, store } = pausingHost();
  const { campaign, step } = playedAtRandom(store, 'scarlet-wake', 150);
  const [whole, lean] = [speakTo(host), speakTo(host)];
  await whole.ask('table.open', { campaign });
  await lean.ask('table.open', { campaign, patches: true });
  for (let count = 0; count < 4; count++)
    await whole.ask('table.undo', { campaign, id: newId(), step: step + count, agreed: true });

  const viewsOf = ({ heard }) => heard.filter((message) => message.tablePatch || message.notice?.type === 'table');
  const [[first, ...patches], views] = [viewsOf(lean), viewsOf(whole).map(({ notice }) => notice.table)];
  const rebuilt = [first.notice.table];
  for (const { tablePatch } of patches) rebuilt.push(patched(rebuilt.at(-1), tablePatch));
  expect([rebuilt, patches.length]).toEqual([views, 3]);
  expect(JSON.stringify(patches).length).toBeLessThan(JSON.stringify(views.slice(1)).length / 4);
});
