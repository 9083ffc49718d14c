import type { GuestStatus } from '../../../shared/protocol/guests.ts';

/** How a device learns its status: from the host as it changes, on coming back, or by its own leaving. */
export type Cause = 'told' | 'returned' | 'left';

/** Whether a request that the host no longer has was lost, as in a restart, and may simply be made again. */
export function hasLapsed(former: GuestStatus | null, status: GuestStatus, cause: Cause): boolean {
  return cause === 'returned' && former?.is === 'knocking' && status.is === 'stranger' && status.title === former.title;
}

/** Why a device is outside again. It claims no more than the device can know. */
export function whyOutside(former: GuestStatus | null, status: GuestStatus, cause: Cause): string {
  if (status.is !== 'stranger' || cause === 'left' || hasLapsed(former, status, cause)) return '';
  if (former?.is === 'admitted') return 'This device is no longer at the table. You can ask again.';
  if (former?.is !== 'knocking') return '';
  return status.title === former.title
    ? 'The host did not let this device in. You can ask again.'
    : 'The host has opened the table for another campaign. You can ask to join it.';
}

/** What has changed for a device that stays at the table. */
export function whatChanged(former: GuestStatus | null, status: GuestStatus): string {
  if (former?.is !== 'admitted' || status.is !== 'admitted') return '';
  if (former.seat !== status.seat) {
    return status.seat === null
      ? 'This device no longer holds a seat. You are watching now.'
      : 'The host has seated you.';
  }
  return status.mayDraw && !former.mayDraw ? 'This device may draw now.' : '';
}
