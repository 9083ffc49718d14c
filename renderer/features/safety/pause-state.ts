import { create } from 'zustand';
import type { Pause } from '../../../shared/protocol/guests.ts';
import { ask, call, LOST, onConnected, onNotice, useConnection } from '../../connection/connection.ts';
import { useLocal, writeLocal } from '../../ui/local-store.ts';

const UNSENT = 'pause-unsent';

/** The card as the host last told of it. */
export const usePause = create<Pause>(() => ({ paused: false, tables: [] }));

/** Whether it was played on this screen, and the host has not answered yet. */
export function useIsPauseUnsent(): boolean {
  return useLocal((local) => UNSENT in local);
}

function setUnsent(isUnsent: boolean): void {
  writeLocal(UNSENT, isUnsent || undefined);
}

async function send(): Promise<void> {
  if ((await call('table.pause', { paused: true })) !== LOST) setUnsent(false);
}

async function catchUp(): Promise<void> {
  const reading = call('pause.read', {});
  if (UNSENT in useLocal.getState()) void send();
  const pause = await reading;
  if (pause.ok) usePause.setState(pause.value);
}

/** Call it once, when the local store has loaded. */
export function followPause(): void {
  onNotice((notice) => notice.type === 'pause' && usePause.setState(notice.pause));
  onConnected(() => void catchUp());
  if (useConnection.getState().connected) void catchUp();
}

export function playPause(): void {
  setUnsent(true);
  void send();
}

/** Takes the card off this screen alone. The host says on the next connection whether it still lies. */
export function putPauseAside(): void {
  setUnsent(false);
  usePause.setState({ paused: false });
}

/** A lift is never sent later, when it might lift a card that somebody else has played since. */
export function liftPause(): void {
  if (useConnection.getState().connected) void ask('table.pause', { paused: false });
  else putPauseAside();
}
