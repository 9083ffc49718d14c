import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../../..');

/** Devices are let in on loopback alone, and no two tests want the same port. */
export const LAN = { SERIPHIN_LAN: 'table.test=127.0.0.1', SERIPHIN_LAN_PORT: '0' };

/** Where there can be no sandbox, the programs that tests start go without, as those that Playwright starts do. */
export const SWITCHES = process.getuid?.() === 0 || process.env.SERIPHIN_SANDBOX_DENIED ? ['--no-sandbox'] : [];

interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

export function electronPath() {
  const path = process.env.SERIPHIN_ELECTRON;
  if (!path) throw new Error('Run these tests with `npm test -- e2e`, which sets up Electron and a display.');
  return path;
}

export function start(program: string, args: string[], env: NodeJS.ProcessEnv, cwd?: string) {
  // Playwright forces colour on its workers, which a user's shell does not.
  const child = spawn(program, args, { cwd, env: { ...process.env, FORCE_COLOR: undefined, ...LAN, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended: Promise<Outcome> = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

export function startCli(home: string, args: string[], cwd?: string) {
  const env = { SERIPHIN_HOME: home, ELECTRON_RUN_AS_NODE: '1' };
  return start(electronPath(), [join(root, 'dist/main/cli.js'), ...args], env, cwd);
}

/** The address that a starting server prints. */
export function addressOf({ child, output, ended }: ReturnType<typeof start>) {
  return new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /http:\S+(?=\s)/.exec(output.stdout);
      if (address) resolve(address[0]);
    });
    ended.then(({ stderr }) => reject(new Error(`The server stopped: ${stderr}`)));
  });
}
