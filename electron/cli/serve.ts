import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ok } from '../../shared/result.ts';
import { newKey } from '../lan/guard.ts';
import { startServer } from '../lan/server.ts';
import { createHost } from '../table/host.ts';
import { type Command, Misuse, wholeNumber, withStore } from './command.ts';

function readKey(): string {
  const key = process.env.SERIPHIN_KEY || newKey();
  if (/^[\w-]{16,200}$/.test(key)) return key;
  throw new Misuse('SERIPHIN_KEY must be 16 to 200 letters, digits, hyphens or underscores.');
}

/** The listeners stay, because npm and the terminal may each send the signal. */
function untilStopped(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
}

export const serveCommand: Command = {
  name: 'serve',
  usage: '[--port N]',
  summary: 'Serves the app to a browser on this machine, and prints the address to open.',
  details: [
    '  --port N  The port on 127.0.0.1. The default, 0, takes any free one.\n',
    'The address holds a key, which is new at every start unless SERIPHIN_KEY sets it.',
  ].join('\n'),

  run(args) {
    const { values } = parseArgs({ args, options: { port: { type: 'string', default: '0' } } });
    const port = wholeNumber('--port', values.port, 0, 65_535);
    const options = { port, key: readKey(), renderer: join(import.meta.dirname, '..', 'renderer') };
    return withStore({ readOnly: false }, async (store) => {
      const stopped = untilStopped();
      const server = await startServer(createHost(store), options);
      if (!server.ok) return server;
      console.log(server.value.address);
      console.error('Open that address in a browser. Ctrl+C stops Seriphin.');
      await stopped;
      await server.value.close();
      return ok(null);
    });
  },
};
