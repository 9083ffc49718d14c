import { z } from 'zod';
import { type CallName, calls, type HostMessage, type Params, requestSchema } from '../../shared/protocol/calls.ts';
import { messageOf, ok, parse, type Result, refuse } from '../../shared/result.ts';
import { GAMES, type Games } from '../games/registry.ts';
import type { Store } from '../store/store.ts';
import { type Client, type Context, handlers } from './handlers.ts';
import { loadTable, type Table } from './table.ts';

export interface Connection {
  receive(text: string): void;
  close(): void;
}

/** The one door to the rules and the store. A transport carries its JSON text and knows nothing else. */
export interface Host {
  connect(send: (text: string) => void): Connection;
}

export const MAX_REQUEST_LENGTH = 200_000_000;

/** The `ref` of a reply to a request that had none. */
const NO_REF = -1;
const refSchema = z.object({ ref: z.int() }).catch({ ref: NO_REF });

const schemas: { [Name in CallName]: z.ZodType<Params<Name>> } = calls;

type Outcome = Result<unknown> | Promise<Result<unknown>>;

function isCallName(name: string): name is CallName {
  return Object.hasOwn(calls, name);
}

function dispatch<Name extends CallName>(name: Name, data: unknown, context: Context): Outcome {
  const params = parse(schemas[name], data, 'That request');
  return params.ok ? handlers[name](params.value, context) : params;
}

function readJson(text: string): Result<unknown> {
  if (text.length > MAX_REQUEST_LENGTH) return refuse('That request is too large: the limit is 200 MB.');
  try {
    return ok(JSON.parse(text));
  } catch {
    return refuse('That request is not JSON.');
  }
}

function handle(data: unknown, context: Context): Outcome {
  const request = parse(requestSchema, data, 'That request');
  if (!request.ok) return request;
  const { call, params } = request.value;
  return isCallName(call) ? dispatch(call, params, context) : refuse(`There is no call named "${call}".`);
}

function answer(text: string, context: Context, send: (text: string) => void): void {
  const data = readJson(text);
  const { ref } = refSchema.parse(data.ok ? data.value : null);
  const reply = (result: Result<unknown>): void => send(JSON.stringify({ ref, result } satisfies HostMessage));
  const fail = (error: unknown): void => reply(refuse(`Seriphin could not do that: ${messageOf(error)}`));
  try {
    const outcome = data.ok ? handle(data.value, context) : data;
    if (outcome instanceof Promise) outcome.then(reply).catch(fail);
    else reply(outcome);
  } catch (error) {
    fail(error);
  }
}

export function createHost(store: Store, games: Games = GAMES): Host {
  const clients = new Map<Client, (text: string) => void>();
  const tables = new Map<string, Table>();

  function deliver(client: Client, text: string): void {
    try {
      clients.get(client)?.(text);
    } catch {
      // A window that closed a moment ago must not keep the others from hearing what was saved.
      clients.delete(client);
    }
  }

  const tell: Context['tell'] = (notice, hears = () => true) => {
    const hearers = [...clients.keys()].filter(hears);
    if (hearers.length === 0) return;
    const text = JSON.stringify({ notice } satisfies HostMessage);
    for (const client of hearers) deliver(client, text);
  };

  /** Loading one table lets go of those that nobody has open. */
  function tableOf(campaign: string): Result<Table> {
    const held = tables.get(campaign);
    if (held) return ok(held);
    const watched = new Set([...clients.keys()].map((client) => client.campaign));
    for (const id of tables.keys()) if (!watched.has(id)) tables.delete(id);
    const loaded = loadTable(store, games, campaign);
    if (loaded.ok) tables.set(campaign, loaded.value);
    return loaded;
  }

  return {
    connect(send) {
      const caller: Client = { author: 'host', campaign: null };
      const context: Context = { store, games, caller, tableOf, tell, forget: (id) => void tables.delete(id) };
      clients.set(caller, send);
      return {
        receive(text) {
          if (clients.has(caller)) answer(text, context, (reply) => deliver(caller, reply));
        },
        close() {
          clients.delete(caller);
        },
      };
    },
  };
}
