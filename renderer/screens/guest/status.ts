import { create } from 'zustand';
import { type GuestStatus, TABLE_CLOSED, TABLE_MOVED } from '../../../shared/protocol/guests.ts';
import { ask, call, LOST, onConnected, onNotice, useConnection } from '../../connection/connection.ts';
import { putPauseAside } from '../../features/safety/pause-state.ts';
import { toast } from '../../ui/toasts.tsx';
import { type Cause, hasLapsed, whatChanged, whyOutside } from './news.ts';

const TOKEN = 'token';
const NAME = 'name';

/** What to say when the host hangs up for good. */
const FAREWELLS = new Map([
  [TABLE_CLOSED, 'The host has closed the table. If it opens here again, you can ask to join.'],
  [TABLE_MOVED, 'The table has moved to another network. Ask the host for its new address.'],
]);

interface Guest {
  /** Null until the host answers, and once the table has gone. A lost connection keeps it, so the screen stays. */
  status: GuestStatus | null;
  /** Why this device is outside again. */
  news: string;
  /** Why there is no table at this address any more. */
  farewell: string;
  /** The campaign that it was last let into, for which it may still hold ink. */
  campaign: string | null;
}

export const useGuest = create<Guest>(() => ({ status: null, news: '', farewell: '', campaign: null }));

let isLeaving = false;

function setStatus(status: GuestStatus, cause: Cause): void {
  const { status: former, news, campaign } = useGuest.getState();
  const change = whatChanged(former, status);
  if (change) toast(change);
  useGuest.setState({
    status,
    news: former?.is === 'stranger' && status.is === 'stranger' ? news : whyOutside(former, status, cause),
    farewell: '',
    campaign: status.is === 'admitted' ? status.campaign : campaign,
  });
  if (former?.is === 'knocking' && hasLapsed(former, status, cause)) void knock(lastName(), former.asksFor);
}

async function greet(): Promise<void> {
  const answer = await call('guest.hello', { token: localStorage.getItem(TOKEN) });
  if (answer.ok) setStatus(answer.value, 'returned');
  else if (answer !== LOST) toast(answer.reason);
}

function noteHangUp({ reason }: { reason: string }): void {
  const farewell = FAREWELLS.get(reason);
  if (!farewell) return;
  useGuest.setState({ status: null, news: '', farewell });
  putPauseAside();
}

/** Call it before anything else, so that on every connection the host learns who this is first. */
export function followStatus(): void {
  onConnected(() => void greet());
  onNotice((notice) => notice.type === 'standing' && setStatus(notice.standing, isLeaving ? 'left' : 'told'));
  useConnection.subscribe(noteHangUp);
}

export function lastName(): string {
  return localStorage.getItem(NAME) ?? '';
}

export async function knock(name: string, seat: number | null): Promise<void> {
  localStorage.setItem(NAME, name);
  const answer = await ask('guest.knock', { name, seat });
  if (answer) localStorage.setItem(TOKEN, answer.token);
}

export async function leave(): Promise<void> {
  isLeaving = true;
  await ask('guest.leave', {});
  isLeaving = false;
}
