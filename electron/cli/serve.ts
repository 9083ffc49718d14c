import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { scheduleBackups } from '../backups/schedule.ts';
import { GAMES } from '../games/registry.ts';
import { openGateway, openGatewayLater } from '../guests/gateway.ts';
import { createHost, type Host, LIVE } from '../host/host.ts';
import { newKey } from '../server/guard.ts';
import { createLan } from '../server/guest-server.ts';
import { startServer } from '../server/server.ts';
import { dataFolder } from '../store/data-folder.ts';
import { hasCampaign } from '../store/history.ts';
import { keepLog } from '../store/log.ts';
import { type Command, Misuse, printable, wholeNumber, withStore } from './command.ts';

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

/** With no campaign named, a table that was open already stays the one. */
async function openToGuests({ gateway }: Host, campaign: string | undefined): Promise<Result<unknown>> {
  if (campaign === undefined) return gateway.invitation ? ok(null) : openGatewayLater(gateway);
  if (hasCampaign(gateway.store, campaign)) return openGateway(gateway, campaign);
  return refuse(`There is no campaign with the id "${printable(campaign)}". \`list\` shows the ids.`);
}

function printAddresses(address: string, { gateway }: Host): void {
  console.log(address);
  if (gateway.listener) {
    const when = gateway.followsHost ? ', once you have opened a campaign' : '';
    console.log(gateway.listener.url);
    console.error(`Open the first address in a browser here. Devices join at the second${when}.`);
    console.error('Their traffic is not encrypted. Ctrl+C stops Seriphin.');
  } else console.error('Open that address in a browser. Ctrl+C stops Seriphin.');
}

export const serveCommand: Command = {
  name: 'serve',
  usage: '[--port N] [--lan [--campaign ID]]',
  summary: 'Serves the app to a browser on this machine, and prints the address to open.',
  details: [
    '  --port N       The port on 127.0.0.1. The default, 0, takes any free one.',
    '  --lan          Also opens a table to devices on the local network, and prints their address.',
    '  --campaign ID  The campaign that they join. The default is the one that was open to them last time,',
    '                 or else the first that you open.\n',
    'The address holds a key, which is new at every start unless SERIPHIN_KEY sets it.',
    'SERIPHIN_LAN=NAME=ADDRESS names the network for devices, and SERIPHIN_LAN_PORT their port.',
  ].join('\n'),

  run(args) {
    const { values } = parseArgs({
      args,
      options: { port: { type: 'string', default: '0' }, lan: { type: 'boolean' }, campaign: { type: 'string' } },
    });
    if (values.campaign !== undefined && !values.lan) throw new Misuse('--campaign goes with --lan.');
    const port = wholeNumber('--port', values.port, 0, 65_535);
    const options = { port, key: readKey(), renderer: join(import.meta.dirname, '..', 'renderer') };
    const lan = createLan(options.renderer, process.env);
    if (!lan.ok) throw new Misuse(lan.reason);
    return withStore({ readOnly: false }, async (store) => {
      const stopped = untilStopped();
      const host = createHost(store, GAMES, lan.value, LIVE);
      const server = await startServer(host, options);
      if (!server.ok) return server;
      await host.resume();
      if (host.gateway.trouble) console.error(host.gateway.trouble);
      const opened = values.lan ? await openToGuests(host, values.campaign) : ok(null);
      if (opened.ok) {
        printAddresses(server.value.address, host);
        keepLog(dataFolder());
        const stopBackups = scheduleBackups(dataFolder(), (trouble) => trouble && console.warn(trouble.reason));
        await stopped;
        await stopBackups();
      }
      await Promise.all([host.close(), server.value.close()]);
      return opened;
    });
  },
};
