import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { insist, oldNode } from './needs.mjs';
import { root } from './paths.mjs';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

const WATCH_MS = 200;

export const isRoot = process.getuid?.() === 0;

/** Set-up speaks on stderr, so that stdout holds only what the user asked for. */
export function say(line) {
  process.stderr.write(`${line}\n`);
}

export function onPath(program) {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  const places = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, file));
  return places.find((place) => existsSync(place));
}

/** Runs a set-up step to its end, and throws if it fails. */
export function step(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) throw new Error(`\`${[program, ...args].join(' ')}\` failed. ${error?.message ?? ''}`.trim());
}

/** Runs a program in the foreground, passing signals on, and resolves to its exit code. */
export function run(program, args, options = {}) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options });
  // Windows gives Ctrl+C to the child itself, and `kill` there would end it before it could tidy up.
  const forward = (signal) => (process.platform === 'win32' && signal !== 'SIGTERM') || child.kill(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (code, signal) => resolve(code ?? 128 + constants.signals[signal]));
  }).finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, forward);
  });
}

/** npm passes a signal only to the shell between it and us, which dies of it and would leave the app running. */
function stopWithNpm() {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, WATCH_MS).unref();
}

/** The body of a script: it gets the arguments and gives the exit code. A failure is a message, not a stack. */
export async function script(body) {
  if (process.env.npm_lifecycle_event) stopWithNpm();
  try {
    insist(oldNode());
    process.exitCode = await body(process.argv.slice(2));
  } catch (error) {
    say(error.message);
    process.exit(1);
  }
}
