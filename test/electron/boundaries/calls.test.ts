import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../electron/games/registry.ts';
import { createHost } from '../../../electron/host/host.ts';
import { newId } from '../../../shared/id.ts';
import { calls } from '../../../shared/protocol/calls.ts';
import { everyChange, expectSound, playedAtRandom, REGISTERED } from '../../fixtures/any-game.ts';
import { patient } from '../../fixtures/archive.ts';
import { connect, unwrap } from '../../fixtures/client.ts';
import { emptyFolder, storeIn } from '../../fixtures/home.ts';
import { holdTime, hostOnLan, invite } from '../../fixtures/lan.ts';
import { damaged, isAccepted, mangled, oddity, runs } from '../../fixtures/mangle.ts';
import { dash } from '../../fixtures/strokes.ts';

/** A right value for each field that calls have, so that one wrong field is all that is wrong. */
function fieldsFor(game: string, { campaign, setup, step, turn, mural }) {
  return {
    ...{ campaign, game, setup, step, id: 'once', seat: 0, command: null, ...turn, agreed: true, title: 'Ash' },
    ...{ changes: everyChange(mural, 'a'), trail: { from: 0, strokes: [dash('t')] }, after: 0, sequence: 0 },
    ...{ search: 'salt', sort: 'title', finished: null, victor: null, binned: false, page: 0, image: 'AAAA' },
    ...{ name: 'Eel', part: 0, bytes: 'AAAA', asCopy: false, key: 'pen', value: '{}', token: null, device: 'none' },
    ...{ symbol: 'aspect:2', own: null, query: 'eel', shapes: [{ d: 'M0 0L9 0 9 9Z' }], drawers: 'all' },
    ...{ text: 'Eel', face: 'story', align: 'left', wrap: 9, paused: false, bounds: { lines: ['a'], veils: [] } },
  };
}

function requestsWith(fields, names = Object.keys(calls)) {
  return fc.constantFrom(...names).chain((call) => {
    const params = Object.fromEntries(Object.keys(calls[call].shape).map((key) => [key, fields[key]]));
    return fc.record({ call: fc.constant(call), params: mangled(params) });
  });
}

describe.each(REGISTERED)('at a table of %s', (game) => {
  test('the host’s mangled calls are refused and write nothing, or leave the campaign sound', async () => {
    const store = storeIn(emptyFolder());
    const played = playedAtRandom(store, game, 40);
    const call = patient(createHost(store, GAMES));
    const property = fc.asyncProperty(requestsWith(fieldsFor(game, played)), async (request) => {
      await isAccepted(store, () => call(request.call, request.params));
      await call('archive.bin', { campaign: played.campaign, binned: false });
    });
    await fc.assert(property, runs(150));
    await expectSound(store, played.campaign);
  });

  test('so are a device’s, whether it is let in or not', async () => {
    holdTime();
    const hosting = await hostOnLan();
    const played = playedAtRandom(hosting.store, game, 40);
    const table = await invite(hosting, played.campaign);
    await table.ask('invite.drawers', { drawers: 'all' });
    const { token } = await table.admit(played.turn ? (played.turn.seat ?? 0) : null);
    const fields = fieldsFor(game, played);
    const requests = fc.oneof(requestsWith(fields), requestsWith(fields, ['table.play', 'mural.draw', 'mural.trail']));
    const visits = [fc.constantFrom(token, token, null), fc.array(requests, { minLength: 5, maxLength: 5 })] as const;
    const property = fc.asyncProperty(...visits, async (shown, requests) => {
      const { call, closed, socket } = await table.arrive(shown);
      const hungUp = closed.then(({ reason }) => ({ ok: false, reason }));
      for (const request of requests) {
        await isAccepted(hosting.store, () => Promise.race([call(request.call, request.params), hungUp]));
      }
      socket.close();
      await closed;
    });
    await fc.assert(property, runs(20));
    await hosting.ask('invite.close');
    await expectSound(hosting.store, played.campaign);
  });
});

test('text that is no request is answered with a refusal', async () => {
  const store = storeIn(emptyFolder());
  const { send } = connect(createHost(store, GAMES));
  const request = { ref: 1, call: 'table.open', params: { campaign: 'none' } };
  const texts = fc.oneof(
    fc.oneof(mangled(request), oddity).map((data) => JSON.stringify(data)),
    damaged(Buffer.from(JSON.stringify(request))).map(String),
    fc.constant(
      `{"ref":1,"call":"campaigns.create","params":{"title":"A","game":"chronicles","setup":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`,
    ),
  );
  const property = fc.asyncProperty(texts, async (text) => {
    expect(await isAccepted(store, async () => send(text).result)).toBe(false);
  });
  await fc.assert(property, runs(40));
});

test('a mangled gesture is refused whole, or leaves a mural that can be opened and exported', async () => {
  const store = storeIn(emptyFolder());
  const { mural } = playedAtRandom(store, 'blank', 0);
  const call = patient(createHost(store, GAMES));
  const property = fc.asyncProperty(mangled(everyChange(mural, 'a')), async (changes) => {
    const { id: campaign } = unwrap(await call('campaigns.create', { title: 'Ink', game: 'blank', setup: null }));
    if (await isAccepted(store, () => call('mural.draw', { campaign, id: newId(), changes }))) {
      await expectSound(store, campaign);
    } else expect(unwrap(await call('table.open', { campaign })).mural.marks).toEqual([]);
    store.sql('DELETE FROM campaigns WHERE id = ?').run(campaign);
  });
  await fc.assert(property, runs(80));
});
