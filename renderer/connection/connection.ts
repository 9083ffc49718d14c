import { create } from 'zustand';
import type { Answers, CallName, HostMessage, Params } from '../../shared/protocol/calls.ts';
import type { Notice } from '../../shared/protocol/table.ts';
import { type Result, refuse } from '../../shared/result.ts';
import { toast } from '../ui/toasts.tsx';
import { openTransport } from './transport.ts';

const LOST = 'The connection to Seriphin was lost. Start it again and open the address that it prints.';

export const useConnection = create(() => ({ lost: false }));

const awaited = new Map<number, (result: Result<unknown>) => void>();
const listeners = new Set<(notice: Notice) => void>();
let lastRef = 0;

function receive(text: string): void {
  // The host is this same program, and has parsed all that it sends.
  const message = JSON.parse(text) as HostMessage;
  if ('notice' in message) {
    for (const listener of listeners) listener(message.notice);
    return;
  }
  awaited.get(message.ref)?.(message.result);
  awaited.delete(message.ref);
}

function lose(): void {
  useConnection.setState({ lost: true });
  for (const settle of awaited.values()) settle(refuse(LOST));
  awaited.clear();
}

const send = openTransport(receive, lose);

export function call<Name extends CallName>(name: Name, params: Params<Name>): Promise<Result<Answers[Name]>> {
  if (useConnection.getState().lost) return Promise.resolve(refuse(LOST));
  return new Promise((resolve) => {
    const ref = ++lastRef;
    awaited.set(ref, (result) => resolve(result as Result<Answers[Name]>));
    send(JSON.stringify({ ref, call: name, params }));
  });
}

/** A call whose refusal is shown to the user and gives undefined. */
export async function ask<Name extends CallName>(name: Name, params: Params<Name>): Promise<Answers[Name] | undefined> {
  const result = await call(name, params);
  if (result.ok) return result.value;
  toast(result.reason);
  return undefined;
}

/** Gives the function that stops listening. */
export function onNotice(listener: (notice: Notice) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
