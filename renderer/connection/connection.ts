import { create } from 'zustand';
import { patched } from '../../shared/patch.ts';
import type { Answers, CallName, HostMessage, Params } from '../../shared/protocol/calls.ts';
import type { Notice } from '../../shared/protocol/notices.ts';
import type { TableView } from '../../shared/protocol/table.ts';
import { type Refusal, type Result, refuse } from '../../shared/result.ts';
import { toast } from '../ui/toasts.tsx';
import { isGuest, openTransport } from './transport.ts';

export { isGuest };

const PING_MS = 5_000;
/** Long enough for a large mural to cross a poor network, during which nothing else is heard. */
const SILENCE_MS = 20_000;

/** The answer to a call that the connection did not outlive. The host may or may not have carried it out. */
export const LOST: Refusal = refuse(
  isGuest
    ? 'This device is not connected to the table. It keeps trying.'
    : 'The connection to Seriphin was lost. If it was stopped, start it again and open the address that it prints.',
);

/** `reason` is what the host said as it hung up. */
export const useConnection = create(() => ({ connected: false, reason: '' }));

const awaited = new Map<number, (result: Result<unknown>) => void>();
const listeners = new Set<(notice: Notice) => void>();
const greeters = new Set<() => void>();
/** Calls made while the page's first socket is opening. Null once it has opened or failed. */
let early: string[] | null = [];
let lastRef = 0;
let silentPings = 0;
/** The view that the host's next patch is to. */
let lastView: unknown;

function hear(notice: Notice): void {
  // A copy, so that no screen can spoil it.
  if (notice.type === 'table') lastView = structuredClone(notice.table);
  for (const listener of listeners) listener(notice);
}

const transport = openTransport({
  onOpen() {
    const waiting = early ?? [];
    [early, silentPings] = [null, 0];
    useConnection.setState({ connected: true, reason: '' });
    for (const greet of [...greeters]) greet();
    for (const text of waiting) transport.send(text);
  },
  onMessage(text) {
    silentPings = 0;
    // The host is this same program, and has parsed all that it sends.
    const message = JSON.parse(text) as HostMessage;
    if ('notice' in message) return hear(message.notice);
    if ('tablePatch' in message)
      return hear({ type: 'table', table: patched(lastView, message.tablePatch) as TableView });
    awaited.get(message.ref)?.(message.result);
    awaited.delete(message.ref);
  },
  onLost(reason) {
    early = null;
    useConnection.setState((former) => ({ connected: false, reason: reason || former.reason }));
    for (const settle of awaited.values()) settle(LOST);
    awaited.clear();
  },
});

function isTooLong(text: string): boolean {
  return text.length * 3 > transport.longestMessage && new Blob([text]).size > transport.longestMessage;
}

export function call<Name extends CallName>(name: Name, params: Params<Name>): Promise<Result<Answers[Name]>> {
  const ref = ++lastRef;
  const text = JSON.stringify({ ref, call: name, params });
  // The host would hang up on it, and a gesture would then be sent again for ever.
  if (isTooLong(text))
    return Promise.resolve(
      refuse(`That is too much to send at once: the limit is ${transport.longestMessage / 2 ** 20} MB.`),
    );
  if (!early && !useConnection.getState().connected) return Promise.resolve(LOST);
  return new Promise((resolve) => {
    awaited.set(ref, (result) => resolve(result as Result<Answers[Name]>));
    if (early) early.push(text);
    else transport.send(text);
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

/** Called each time the connection opens from now on, in the order of asking. Gives the function that stops it. */
export function onConnected(greet: () => void): () => void {
  greeters.add(greet);
  return () => void greeters.delete(greet);
}

// A browser is not told when the Wi-Fi drops, and cannot see the socket's own pings.
function ping(): void {
  if (!useConnection.getState().connected) return;
  if (silentPings++ * PING_MS >= SILENCE_MS) transport.restart();
  else void call('ping', {});
}
if (isGuest) setInterval(ping, PING_MS);
