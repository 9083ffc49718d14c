import { expect, test } from 'vitest';
import { chronicles } from '../../../../electron/games/chronicles/chronicles.ts';
import { chroniclesPlaytest } from '../../../../electron/games/chronicles/playtest.ts';
import { chanceFrom } from '../../../../electron/table/chance.ts';
import { War } from '../../../fixtures/war.ts';

test.each([3, 4, 5])(
  'with %i players, any command from any seat at any step is refused in words or is on offer',
  (players) => {
    const { chance } = chanceFrom(`slips ${players}`, 0);
    const war = new War({ players });
    const states = [];
    const commands = [];
    while (war.state.stage !== 'over') {
      const { seat, command } = chroniclesPlaytest.randomTurn(war.state, chance);
      states.push(war.play(seat, command).state);
      commands.push(chronicles.commandSchema.parse(command));
    }

    let allowed = 0;
    for (const state of states) {
      const view = chronicles.view(state);
      const sites = state.locations.map(({ id }) => id);
      for (const seat of [null, ...view.seats.keys()]) {
        for (const command of commands) {
          const events = chronicles.decide(state, command, { seat, chance, sites, nameOf: String });
          if (events.ok) {
            allowed++;
            expect((seat === null ? view : view.seats[seat]).may).toHaveProperty(command.type);
            expect(chroniclesPlaytest.faults(events.value.reduce(chronicles.apply, state))).toEqual([]);
          } else if (!/^[A-Z].*\.$/.test(events.reason) || /undefined|null|NaN/.test(events.reason)) {
            expect.fail(`${JSON.stringify(command)} was refused with: ${events.reason}`);
          }
        }
      }
    }
    expect(allowed).toBeGreaterThan(states.length);
  },
);
