import { expect, test } from 'vitest';
import { z } from 'zod';
import { GAMES } from '../../../electron/games/registry.ts';
import { createHost } from '../../../electron/host/host.ts';
import { troubled } from '../../../electron/store/trouble.ts';
import { connect, reasonOf, unwrap } from '../../fixtures/client.ts';
import { NEW_WAR } from '../../fixtures/drawn-war.ts';
import { emptyFolder, storeIn } from '../../fixtures/home.ts';

const layer = (patch: object) => ({ changes: [{ op: 'setLayer', id: 'ink', patch }] });

test.each([
  ['campaigns.create', { ...NEW_WAR, setup: { players: ['Ada', 'Bram', ' '] } }, 'A player’s name is needed.'],
  ['campaigns.create', { ...NEW_WAR, setup: { players: ['Ada', 'Bram', 'ada'] } }, 'Two players have the same name.'],
  ['table.play', { command: { type: 'push', target: 1, cards: 1.5 } }, '“Cards” must be a whole number.'],
  ['table.play', { command: { type: 'push', target: 1, cards: null } }, '“Cards” must be a number.'],
  ['table.play', { command: { type: 'choose-purpose' } }, '“Purpose” is needed.'],
  ['mural.draw', layer({ name: '' }), '“Name” cannot be left empty.'],
  ['mural.draw', layer({ opacity: 2 }), '“Opacity” can be at most 1.'],
  [
    'library.letter',
    { text: 'a'.repeat(2_001), face: 'story', align: 'left' },
    '“Text” takes at most 2,000 characters.',
  ],
])('a slip in %s is named in a sentence', (name, params, reason) => {
  const { call } = connect(createHost(storeIn(emptyFolder()), GAMES));
  const campaign = unwrap(call('campaigns.create', { title: 'Ink', game: 'chronicles', setup: NEW_WAR.setup })).id;
  expect(reasonOf(call(name, { campaign, id: 'once', step: 0, seat: 0, ...params }))).toBe(reason);
});

test('a schema that throws shows no path either', () => {
  const { error } = z.object({ correction: z.object({ text: z.string() }) }).safeParse({ correction: {} });
  expect(troubled('That failed', error).reason).toBe(
    'That failed: some data is not in the form that Seriphin expects.',
  );
});
