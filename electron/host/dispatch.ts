import { z } from 'zod';
import { type CallName, calls, type HostMessage, type Params, requestSchema } from '../../shared/protocol/calls.ts';
import { ok, parse, parseInput, type Result, refuse } from '../../shared/result.ts';
import type { Work } from '../../shared/work.ts';
import { authorise, mayCall } from '../guests/access.ts';
import { log } from '../store/log.ts';
import { troubled } from '../store/trouble.ts';
import type { CallContext } from '../table/context.ts';
import { handlers, type WholeHost } from './handlers.ts';

const MAX_REQUEST_LENGTH = 200_000_000;

/** The `ref` of a reply to a request that had none. */
const NO_REF = -1;
const refSchema = z.object({ ref: z.int() }).catch({ ref: NO_REF });

const schemas: { [Name in CallName]: z.ZodType<Params<Name>> } = calls;

/** They come thick and fast, and change nobody's status. */
const PEN_CALLS: readonly CallName[] = ['mural.draw', 'mural.trail'];

type Context = CallContext<WholeHost>;
type Outcome = Result<unknown> | Work<Result<unknown>> | Promise<Result<unknown>>;

interface Request {
  ref: number;
  call: Result<{ name: CallName; params: unknown }>;
}

function isCallName(name: string): name is CallName {
  return Object.hasOwn(calls, name);
}

function readJson(text: string): Result<unknown> {
  if (text.length > MAX_REQUEST_LENGTH) return refuse('That request is too large: the limit is 200 MB.');
  try {
    return ok(JSON.parse(text));
  } catch {
    return refuse('That request is not JSON.');
  }
}

export function readRequest(text: string): Request {
  const data = readJson(text);
  const { ref } = refSchema.parse(data.ok ? data.value : null);
  const request = data.ok ? parse(requestSchema, data.value, 'That request') : data;
  if (!request.ok) return { ref, call: request };
  const { call: name, params } = request.value;
  return { ref, call: isCallName(name) ? ok({ name, params }) : refuse(`There is no call named "${name}".`) };
}

function dispatch<Name extends CallName>(name: Name, data: unknown, context: Context): Outcome {
  const { guest } = context.caller;
  const allowed = guest ? mayCall(context.gateway, guest, name) : ok(null);
  if (!allowed.ok) return allowed;
  const sent = parseInput(schemas[name], data, 'That request');
  const params = sent.ok && guest ? authorise(context, guest, name, sent.value) : sent;
  return params.ok ? handlers[name](params.value, context) : params;
}

export function* answering({ ref, call }: Request, context: Context): Work<void> {
  const reply = (result: Result<unknown>): void =>
    context.caller.send(JSON.stringify({ ref, result } satisfies HostMessage));
  const fail = (error: unknown): void => {
    log(`${call.ok ? call.value.name : 'A call'} failed:`, error);
    reply(refuse(troubled('Seriphin could not do that', error).reason));
  };
  const finish = (result: Result<unknown>): void => {
    if (call.ok && !PEN_CALLS.includes(call.value.name)) context.announce();
    reply(result);
  };
  try {
    const outcome = call.ok ? dispatch(call.value.name, call.value.params, context) : call;
    if (outcome instanceof Promise) outcome.then(finish).catch(fail);
    else finish('ok' in outcome ? outcome : yield* outcome);
  } catch (error) {
    fail(error);
  }
}
