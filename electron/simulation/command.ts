import { randomInt } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { MIN_WIDTH } from '../../shared/export/formats.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { type Command, Misuse, wholeNumber } from '../cli/command.ts';
import { writeWhole } from '../disk/write-whole.ts';
import type { Playtest } from '../games/engine/playtest.ts';
import { scratchStore } from '../store/store.ts';
import { type MuralOptions, muralOf } from './mural.ts';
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

async function writeMurals(
  playtest: Playtest,
  games: number,
  seed: string,
  folder: string,
  options: MuralOptions,
): Promise<Result<string>> {
  await mkdir(folder, { recursive: true });
  const store = scratchStore();
  try {
    for (let number = 1; number <= games; number++) {
      const image = await muralOf(store, playtest, `${seed}:${number}`, options);
      if (!image.ok) return refuse(`Game ${number} of seed ${seed} failed. ${image.reason}`);
      const written = await writeWhole(join(folder, `mural-${String(number).padStart(3, '0')}.png`), image.value.bytes);
      if (!written.ok) return written;
    }
    return ok(`Murals written to ${folder}: ${games}, with seed ${seed}.`);
  } finally {
    store.close();
  }
}

export function simulateCommand(playtests: ReadonlyMap<string, Playtest>): Command {
  const names = [...playtests.keys()].join(', ');
  return {
    name: 'simulate',
    usage: '-- --game NAME --games N [--seed S] [--murals DIR [--players N] [--width W]]',
    summary: 'Plays random legal games to the end, and checks the invariants at every step.',
    details: [
      `  --game NAME  One of: ${names}.`,
      `  --games N    How many to play, from 1 to ${MOST_GAMES}.`,
      '  --seed S     Any text. The same seed plays the same games; without one, a new one is printed.',
      '  --murals DIR Plays believable evenings instead, with nobody drawing, and writes a PNG of each mural there.',
      '  --players N  With --murals: how many play. By default it varies.',
      '  --width W    With --murals: in pixels. The default is 1000.',
      '\nThe exit code is 0 if all is well, 1 for a dead end or a broken invariant, and 2 for misuse.',
    ].join('\n'),

    async run(args) {
      const text = { type: 'string' } as const;
      const { values } = parseArgs({
        args,
        options: { game: text, games: text, seed: text, murals: text, players: text, width: text },
      });
      const playtest = playtests.get(values.game ?? '');
      if (!playtest) throw new Misuse(`--game takes one of: ${names}.`);
      const games = wholeNumber('--games', values.games ?? '', 1, MOST_GAMES);
      const seed = values.seed ?? String(randomInt(1e9));
      const players = values.players === undefined ? undefined : wholeNumber('--players', values.players, 1, 16);
      const width = wholeNumber('--width', values.width ?? '1000', MIN_WIDTH, 8_000);
      const report = values.murals
        ? await writeMurals(playtest, games, seed, values.murals, { players, width })
        : simulate(playtest, games, seed);
      if (report.ok) console.log(report.value);
      return report;
    },
  };
}
