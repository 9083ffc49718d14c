import { create } from 'zustand';
import type { GuestStatus } from '../../../shared/protocol/guests.ts';
import { ask, call, LOST, onConnected, onNotice } from '../../connection/connection.ts';
import { toast } from '../../ui/toasts.tsx';

const TOKEN = 'token';
const NAME = 'name';

interface Guest {
  /** Null until the host first answers. It is kept through a lost connection, so the screen stays. */
  status: GuestStatus | null;
  /** Why this device is outside again. */
  news: string;
}

export const useGuest = create<Guest>(() => ({ status: null, news: '' }));

function setStatus(status: GuestStatus): void {
  const former = useGuest.getState().status;
  if (former?.is === 'admitted' && status.is === 'admitted' && former.seat !== status.seat) {
    toast(
      status.seat === null ? 'The host has taken your seat back. You are watching now.' : 'The host has seated you.',
    );
  }
  const wasInside = former?.is === 'admitted' ? 'This device is no longer at the table. You can ask again.' : '';
  const news = former?.is === 'knocking' ? 'The host did not let this device in.' : wasInside;
  useGuest.setState(
    status.is === 'stranger' && !news ? { status } : { status, news: status.is === 'stranger' ? news : '' },
  );
}

async function greet(): Promise<void> {
  const answer = await call('guest.hello', { token: localStorage.getItem(TOKEN) });
  if (answer.ok) setStatus(answer.value);
  else if (answer !== LOST) toast(answer.reason);
}

/** Call it before anything else, so that on every connection the host learns who this is first. */
export function followStatus(): void {
  onConnected(() => void greet());
  onNotice((notice) => notice.type === 'standing' && setStatus(notice.standing));
}

export function lastName(): string {
  return localStorage.getItem(NAME) ?? '';
}

export async function knock(name: string, seat: number | null): Promise<void> {
  const answer = await ask('guest.knock', { name, seat });
  if (!answer) return;
  localStorage.setItem(TOKEN, answer.token);
  localStorage.setItem(NAME, name);
}
