import { useEffect } from 'react';
import { create } from 'zustand';
import type { Invite } from '../../../shared/protocol/guests.ts';
import { call, onConnected, onNotice } from '../../connection/connection.ts';

export type OpenInvite = NonNullable<Invite['open']>;

const useStore = create<Invite>(() => ({ networks: [], open: null }));
let following = false;

/** The campaign whose invite is on show. */
export const useInviting = create<{ campaign: string | null }>(() => ({ campaign: null }));

/** The host tells of every change but the networks', which come and go unannounced. */
export async function readInvite(): Promise<void> {
  const invite = await call('invite.read', {});
  if (invite.ok) useStore.setState(invite.value, true);
}

function follow(): void {
  if (following) return;
  following = true;
  onNotice((notice) => notice.type === 'invite' && useStore.setState(notice.invite, true));
  onConnected(readInvite);
  void readInvite();
}

export function useInvite(): Invite {
  useEffect(follow, []);
  return useStore();
}

export function showInvite(campaign: string | null): void {
  useInviting.setState({ campaign });
  if (campaign) void readInvite();
}

export function countConnected({ devices }: OpenInvite): number {
  return devices.filter(({ admitted, connected }) => admitted && connected).length;
}
