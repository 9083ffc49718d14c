import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { type Command, Misuse, wholeNumber } from '../cli/command.ts';
import type { Playtest } from '../games/engine/playtest.ts';
import { playOut } from './play-out.ts';

const MOST_GAMES = 1_000_000;

/** Gives the report. A game's seed is the run's seed and its number, so the same run always fails in the same place. */
export function simulate(playtest: Playtest, games: number, seed: string): Result<string> {
  const { commandTypes, landmarks } = playtest;
  const goals = [{ noun: 'commands', names: commandTypes }, ...(landmarks ? [landmarks] : [])];
  const counts = new Map(goals.flatMap(({ names }) => names.map((name) => [name, 0])));
  for (let number = 1; number <= games; number++) {
    const played = playOut(playtest, `${seed}:${number}`);
    if (!played.ok) return refuse(`Game ${number} of seed ${seed} failed. ${played.reason}`);
    for (const type of played.value) counts.set(type, (counts.get(type) ?? 0) + 1);
  }
  return ok(
    [
      ...[...counts].map(([type, count]) => `${String(count).padStart(9)}  ${type}`),
      `Games played to the end: ${games}, with seed ${seed}. Every invariant held.`,
      ...goals.map(({ noun, names }) => {
        const missed = names.filter((name) => counts.get(name) === 0);
        return missed.length === 0 ? `All ${names.length} ${noun} were reached.` : `Not reached: ${missed.join(', ')}.`;
      }),
    ].join('\n'),
  );
}

export function simulateCommand(playtests: ReadonlyMap<string, Playtest>): Command {
  const names = [...playtests.keys()].join(', ');
  return {
    name: 'simulate',
    usage: '-- --game NAME --games N [--seed S]',
    summary: 'Plays random legal games to the end, and checks the invariants at every step.',
    details: [
      `  --game NAME  One of: ${names}.`,
      `  --games N    How many to play, from 1 to ${MOST_GAMES}.`,
      '  --seed S     Any text. The same seed plays the same games; without one, a new one is printed.',
      '\nThe exit code is 0 if all is well, 1 for a dead end or a broken invariant, and 2 for misuse.',
    ].join('\n'),

    async run(args) {
      const text = { type: 'string' } as const;
      const { values } = parseArgs({ args, options: { game: text, games: text, seed: text } });
      const playtest = playtests.get(values.game ?? '');
      if (!playtest) throw new Misuse(`--game takes one of: ${names}.`);
      const games = wholeNumber('--games', values.games ?? '', 1, MOST_GAMES);
      const report = simulate(playtest, games, values.seed ?? String(randomInt(1e9)));
      if (report.ok) console.log(report.value);
      return report;
    },
  };
}
