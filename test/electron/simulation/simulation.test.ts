import { afterEach, expect, test, vi } from 'vitest';
import { runCommand } from '../../../electron/cli/run.ts';
import { chroniclesPlaytest } from '../../../electron/games/chronicles/playtest.ts';
import { simulate, simulateCommand } from '../../../electron/simulation/command.ts';

const { game } = chroniclesPlaytest;
const broken = (parts) => ({ ...chroniclesPlaytest, game: { ...game, ...parts } });
const whenApplying = (type, change) =>
  broken({
    apply: (state, event) => (event.type === type ? change(game.apply(state, event)) : game.apply(state, event)),
  });
const viewShowing = (secret) => broken({ view: (state) => ({ ...game.view(state), secret: secret(state) }) });
const losingACard = whenApplying('omen-told', (state) => ({
  ...state,
  piles: { ...state.piles, deck: state.piles.deck.slice(1) },
}));

afterEach(() => vi.restoreAllMocks());

// A tied war, which alone needs 'name-victor', is rare. This seed has one.
test('random wars end with every invariant held and every command reached', () => {
  expect(simulate(chroniclesPlaytest, 12, 'seed 9')).toEqual({
    ok: true,
    value: expect.stringContaining('All 41 commands were reached'),
  });
});

let applied = 0;

test.each([
  ['a lost card', losingACard, '52 cards'],
  [
    'a debt',
    whenApplying('omen-told', (state) => ({ ...state, players: state.players.with(0, { name: 'A', votes: -1 }) })),
    'A has -1 Votes',
  ],
  ['a replay that differs', whenApplying('omen-told', (state) => ({ ...state, applied: applied++ })), 'another state'],
  ['a view that shows the deck', viewShowing(({ piles }) => piles.deck[0]), 'what everyone sees'],
  [
    'a view that shows the Glyph of War',
    viewShowing(({ piles, play }) => piles[`face:${play?.enemy}`]),
    'what everyone sees',
  ],
  ['a view that shows a ballot', viewShowing(({ play }) => play?.ballots), 'what everyone sees'],
  ['secrets told to the wrong seat', broken({ secrets: (state) => game.secrets(state, 1) }), 'may not know it'],
  ['a hand shown to its holder', broken({ secrets: ({ piles }, seat) => piles[`hand:${seat}`] }), 'may not know it'],
  ['a dead end', { ...chroniclesPlaytest, randomTurn: () => null }, 'Dead end'],
  ['an offer that is refused', broken({ decide: () => ({ ok: false, reason: 'No.' }) }), 'offered and then refused'],
])('it catches %s', (_, playtest, reason) => {
  expect(simulate(playtest, 3, 'fault')).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

test.each([
  ['--help', 0, '--seed S'],
  ['--game sound --games 1', 0, 'Every invariant held'],
  ['--game broken --games 1 --seed 7', 1, 'Game 1 of seed 7 failed'],
  ['--game chess --games 1', 2, 'one of: sound, broken'],
  ['--game sound --games 0', 2, 'whole number from 1'],
  ['--game sound --games 1 --fast', 2, '--fast'],
])('%s exits with %i', async (args, code, words) => {
  const printed = [];
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation((line) => printed.push(line));
  const command = simulateCommand(new Map(Object.entries({ sound: chroniclesPlaytest, broken: losingACard })));
  expect(await runCommand(command, args.split(' '))).toBe(code);
  expect(printed.join('\n')).toContain(words);
});
