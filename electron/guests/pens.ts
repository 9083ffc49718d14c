import type { Invitation, Pass } from '../store/invitation.ts';
import type { Guest } from '../table/client.ts';
import type { Table } from '../table/table.ts';
import { clientsOf } from './devices.ts';
import { type GuestGateway, storeInvitation } from './gateway.ts';
import { LIMITS } from './limits.ts';

export function mayDraw({ drawers }: Invitation, { game, position }: Table, { seat }: Pass): boolean {
  return drawers === 'all' || seat === game.penHolders(position.state)[drawers];
}

export function isPastGrace({ penlessSince }: Guest): boolean {
  return penlessSince !== null && performance.now() - penlessSince > LIMITS.graceMs;
}

function keepPens(gateway: GuestGateway, invitation: Invitation, hadPen: (pass: Pass) => boolean): void {
  const admitted = invitation.admitted.map((pass) => ({ ...pass, hadPen: hadPen(pass) }));
  if (admitted.some((pass, index) => pass.hadPen !== invitation.admitted[index]?.hadPen)) {
    storeInvitation(gateway, { ...invitation, admitted });
  }
}

/**
 * A stroke may be under the pen or in an outbox when the pen passes on. So a device's strokes are taken until it has
 * known of that for a while on one connection, however long it was away before.
 */
export function reviewPens(gateway: GuestGateway, invitation: Invitation, table: Table): void {
  keepPens(gateway, invitation, (pass) => {
    const may = mayDraw(invitation, table, pass);
    const guests = clientsOf(gateway, pass).flatMap(({ guest }) => guest ?? []);
    for (const guest of guests) guest.penlessSince = may ? null : (guest.penlessSince ?? performance.now());
    return may || (pass.hadPen && !guests.some(isPastGrace));
  });
}

/** When it is the host who takes the pen, only a device that is away or in mid-stroke gets that time. */
export function withdrawPens(gateway: GuestGateway, table: Table, before: Invitation): void {
  const { invitation } = gateway;
  if (!invitation) return;
  keepPens(gateway, invitation, (pass) => {
    const clients = clientsOf(gateway, pass);
    const isOwed = clients.length === 0 || clients.some(({ trailing }) => trailing !== null);
    const wasDrawing = before.admitted.some((former) => former.id === pass.id && mayDraw(before, table, former));
    return mayDraw(invitation, table, pass) || (pass.hadPen && (isOwed || !wasDrawing));
  });
}
