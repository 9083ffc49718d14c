import { newId } from '../../shared/id.ts';
import type { HostMessage } from '../../shared/protocol/calls.ts';
import { messageOf } from '../../shared/result.ts';
import type { Work } from '../../shared/work.ts';
import { createJobRunner, type StartWorker, startJobWorker } from '../archive/job-runner.ts';
import { GAMES, type Games } from '../games/registry.ts';
import { mayHear } from '../guests/access.ts';
import { admissionOf } from '../guests/devices.ts';
import {
  createGateway,
  type GuestContext,
  type GuestGateway,
  openInvitation,
  reopenGateway,
  stopGateway,
} from '../guests/gateway.ts';
import { type Lan, NO_LAN } from '../guests/lan.ts';
import { loadPauseCard } from '../guests/pause.ts';
import { rateLimiterFor } from '../guests/rate-limit.ts';
import { broadcastStatus, inviteOf, markSent } from '../guests/status.ts';
import { endTrail } from '../guests/trails.ts';
import type { Store } from '../store/store.ts';
import type { Client, Connection, Guest, GuestConnection, GuestSocket } from '../table/client.ts';
import { answering, readRequest } from './dispatch.ts';
import type { WholeHost } from './handlers.ts';
import { createTables } from './tables.ts';
import { createTurns } from './turns.ts';
import { sendView } from './views.ts';

/** The one way to the rules and the store. A transport carries its JSON text and knows nothing else. */
export interface Host {
  /** For the host's own screens. Guests come in by the gateway. */
  connect(send: (text: string) => void): Connection;
  gateway: GuestGateway;
  /** Reopens the table that was open to guests when Seriphin last stopped, and keeps trying if it cannot. */
  resume(): Promise<void>;
  close(): Promise<void>;
}

const RETRY_MS = 3000;

/** How a host does long work: how long it may go without a pause, and the thread that takes what cannot pause. */
interface Pace {
  sliceMs: number;
  startWorker?: StartWorker;
}

/** For a host that people draw at. */
export const LIVE: Pace = { sliceMs: 12, startWorker: startJobWorker };
const AT_ONCE: Pace = { sliceMs: Infinity };

export function createHost(store: Store, games: Games = GAMES, lan: Lan = NO_LAN, pace: Pace = AT_ONCE): Host {
  const clients = new Set<Client>();
  const gateway = createGateway({ store, lan, clients, accept });
  const turns = createTurns(pace.sliceMs);
  const jobs = createJobRunner({ store, games }, turns.hold, pace.startWorker);
  const isOpen = (id: string): boolean => [...clients].some(({ campaign }) => campaign === id);
  const host: WholeHost = {
    ...createTables({ store, games }, (id) => gateway.invitation?.campaign === id || isOpen(id)),
    runJob: jobs.run,
    isOpen,
    store,
    games,
    gateway,
    card: loadPauseCard(store),
    announce,
    tell,
  };
  let retry: NodeJS.Timeout | undefined;

  function tell(...[notice, hears = () => true]: Parameters<GuestContext['tell']>): void {
    const hearers = [...clients].filter(hears).filter(({ guest }) => !guest || mayHear(gateway, guest, notice));
    if (hearers.length === 0) return;
    const text = JSON.stringify({ notice } satisfies HostMessage);
    if (notice.type === 'table') sendView(hearers, text);
    else for (const client of hearers) client.send(text);
  }

  function announce(): void {
    try {
      broadcastStatus(host);
    } catch (error) {
      console.error(`The table could not be told who is there: ${messageOf(error)}`);
    }
  }

  // biome-ignore lint/correctness/useYield: it only has to wait its turn, behind any last trail of the caller's
  function* leaving(caller: Client): Work<void> {
    if (!store.db.open) return;
    endTrail(host, caller);
    announce();
  }

  function join(send: GuestSocket['send'], guest: Guest | null): Connection {
    const affords = guest ? rateLimiterFor(gateway, guest) : () => true;
    const caller: Client = {
      pen: newId(),
      guest,
      campaign: null,
      trailing: null,
      told: new Map(),
      takesPatches: false,
      send(text) {
        try {
          if (clients.has(caller)) send(text);
        } catch {
          // A window that closed a moment ago must not keep the others from hearing what was saved.
          clients.delete(caller);
        }
      },
    };
    clients.add(caller);
    if (!guest) markSent(caller, { type: 'invite', invite: inviteOf(host) });
    return {
      receive(text) {
        if (!clients.has(caller)) return;
        const request = readRequest(text);
        if (affords(request.call.ok ? request.call.value.name : null, text.length))
          turns.queue(caller, answering(request, { ...host, caller }));
        else guest?.hangUp('This device sent too much too quickly.');
      },
      close() {
        if (clients.delete(caller)) turns.queue(caller, leaving(caller));
      },
    };
  }

  function accept(socket: GuestSocket): GuestConnection {
    const hangUp = (reason: string): void => {
      connection.close();
      socket.hangUp(reason);
    };
    const guest: Guest = { device: null, penlessSince: null, hangUp };
    const connection = join(socket.send, guest);
    if (!openInvitation(gateway)) hangUp('The host has not opened a campaign yet.');
    return { ...connection, is: () => admissionOf(gateway, guest) };
  }

  async function resume(): Promise<void> {
    await reopenGateway(gateway);
    announce();
    if (gateway.trouble) retry = setTimeout(resume, RETRY_MS).unref();
  }

  return {
    connect: (send) => join(send, null),
    gateway,
    resume,
    async close() {
      turns.drain();
      await Promise.all([stopGateway(gateway), jobs.close()]);
      clearTimeout(retry);
    },
  };
}
