import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { PLAYTESTS } from '../../../electron/games/playtests.ts';
import { GAMES } from '../../../electron/games/registry.ts';
import { chanceFrom } from '../../../electron/table/chance.ts';
import { parse } from '../../../shared/result.ts';
import { unwrap } from '../../fixtures/client.ts';
import { expectPlain, mangled, runs } from '../../fixtures/mangle.ts';

test('every game with rules has a playtest, by which it is tried here', () => {
  expect([...GAMES.keys()].filter((game) => !PLAYTESTS.has(game))).toEqual(['blank']);
});

/** Copies of some data, each with one number made large, by the name of that number. */
function swollen(data: unknown, name: string): [string, unknown][] {
  if (typeof data === 'number') return [[name, 100_000]];
  if (!data || typeof data !== 'object') return [];
  return Object.entries(data).flatMap(([key, part]) =>
    swollen(part, Array.isArray(data) ? name : `${name}.${key}`).map(([where, copy]) => [
      where,
      Object.assign(structuredClone(data), { [key]: copy }),
    ]),
  );
}

describe.each([...PLAYTESTS])('%s', (_, playtest) => {
  const { game } = playtest;

  function decide(state, { seat, command }, chance = chanceFrom('cards', 0).chance) {
    const parsed = parse(game.commandSchema, command, 'That command');
    const sites = game.scenery(state, 'Salt').sites.map(({ id }) => id);
    return parsed.ok ? game.decide(state, parsed.value, { seat, chance, sites, nameOf: String }) : parsed;
  }

  const after = (state, events) => events.reduce((sofar, event) => game.apply(sofar, event), state);

  /** Each state of one random game, with the turn that was taken in it. */
  function momentsOf(seed: string) {
    const { chance } = chanceFrom(seed, 0);
    const moments = [];
    for (
      let state = game.start(game.setupSchema.parse(playtest.randomSetup(chance)));
      !game.summary(state).finished;
    ) {
      const turn = playtest.randomTurn(state, chance);
      const events = unwrap(decide(state, turn, chance));
      moments.push({ state, turn, events });
      state = after(state, events);
    }
    return moments;
  }

  const moments = [];
  // Several short games, or one long one.
  for (let seed = 0; moments.length < runs(500).numRuns; seed++) moments.push(...momentsOf(`${seed}`));
  // By type first, so that a rare command is tried as often as a common one.
  const byType = [...Map.groupBy(moments.keys(), (index) => moments[index].turn.command.type).values()];

  function expectPlayable(state) {
    expect(playtest.faults(state)).toEqual([]);
    for (const shown of [game.view(state), game.story(state)]) expect(shown).toBeTruthy();
    game.scenery(state, 'Salt');
    if (!game.summary(state).finished) expect(playtest.randomTurn(state, chanceFrom('on', 0).chance)).not.toBeNull();
  }

  test('a mangled set-up is refused, or starts a game that can be played', () => {
    const setups = fc.nat(20).chain((seed) => mangled(playtest.randomSetup(chanceFrom(`${seed}`, 0).chance)));
    const property = fc.property(setups, (setup) => {
      const parsed = parse(game.setupSchema, setup, 'That set-up');
      if (parsed.ok) expectPlayable(game.start(parsed.value));
      else expectPlain(parsed.reason);
    });
    fc.assert(property, runs(150));
  });

  test('a command that is mangled, out of its time or from the wrong seat is refused, or keeps the rules', () => {
    const moment = fc.constantFrom(...byType).chain((indices) => fc.constantFrom(...indices));
    const cases = moment.chain((at) => {
      const { seat, command } = moments[at].turn;
      return fc.record({
        at: fc.constant(at),
        seat: fc.oneof({ arbitrary: fc.constant(seat), weight: 3 }, fc.constantFrom(null, 0, 1, 2, 3, 4, 15)),
        command: fc.oneof(
          mangled(command),
          mangled(command),
          moment.map((other) => moments[other].turn.command),
        ),
      });
    });
    const property = fc.property(cases, ({ at, ...turn }) => {
      const decided = decide(moments[at].state, turn);
      if (!decided.ok) return expectPlain(decided.reason);
      const stored = z.array(game.eventSchema).parse(JSON.parse(JSON.stringify(decided.value)));
      expectPlayable(after(moments[at].state, stored));
    });
    fc.assert(property, runs(600));
  });

  test('no number in a stored event can make the game swell, as one in a damaged file might', () => {
    const sizeOf = (state) => JSON.stringify([game.view(state), game.scenery(state, 'Salt'), game.story(state)]).length;
    const cases = new Map(
      byType
        .flatMap((indices) => indices.slice(-12).map((index) => moments[index]))
        .flatMap(({ state, events }) =>
          events.flatMap((event, at) =>
            swollen(event, event.type).map(([name, copy]) => [name, [state, events.with(at, copy)]]),
          ),
        ),
    );
    const swelling = [...cases].filter(([, [state, events]]) => {
      try {
        return sizeOf(after(state, z.array(game.eventSchema).parse(events))) > sizeOf(state) + 50_000;
      } catch {
        // An import makes a refusal of it.
        return false;
      }
    });
    expect(swelling.map(([name]) => name)).toEqual([]);
  });
});
