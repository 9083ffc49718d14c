import { createHash, randomBytes } from 'node:crypto';
import { newId } from '../../shared/id.ts';
import type { Params } from '../../shared/protocol/calls.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import type { Invitation, Pass } from '../store/invitation.ts';
import type { Client, Guest } from '../table/client.ts';
import { type GuestGateway, openInvitation, storeInvitation } from './gateway.ts';
import { LIMITS } from './limits.ts';

const GONE = 'That device is no longer at the table.';

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** It is looked up at every call, so that whatever the host decides holds at once. */
export function passOf(gateway: GuestGateway, { device }: Guest): Pass | undefined {
  return openInvitation(gateway)?.admitted.find(({ id }) => id === device);
}

export function admissionOf(gateway: GuestGateway, guest: Guest): 'stranger' | 'knocking' | 'admitted' {
  if (passOf(gateway, guest)) return 'admitted';
  return gateway.knocks.some(({ id }) => id === guest.device) ? 'knocking' : 'stranger';
}

export function clientsOf({ clients }: GuestGateway, { id }: Pass): Client[] {
  return [...clients].filter(({ guest }) => guest?.device === id);
}

export function isConnected(gateway: GuestGateway, pass: Pass): boolean {
  return clientsOf(gateway, pass).length > 0;
}

/** The devices that are let into this campaign. */
export function admittedTo(gateway: GuestGateway, campaign: string): Pass[] {
  const invitation = openInvitation(gateway);
  return invitation?.campaign === campaign ? invitation.admitted : [];
}

export function recognise(gateway: GuestGateway, { admitted }: Invitation, token: string | null): string | null {
  const hash = token && hashOf(token);
  return [...admitted, ...gateway.knocks].find((pass) => pass.hash === hash)?.id ?? null;
}

/** A second knock takes the place of the first, and one whose device has left gives way when the queue is full. */
export function knock(
  gateway: GuestGateway,
  guest: Guest,
  { name, seat }: Params<'guest.knock'>,
): Result<{ token: string }> {
  if (passOf(gateway, guest)) return refuse('This device is at the table already. The host can give it another seat.');
  const others = gateway.knocks.filter(({ id }) => id !== guest.device);
  const isFull = others.length >= LIMITS.knocks;
  const absent = isFull ? others.find((pass) => !isConnected(gateway, pass)) : undefined;
  if (isFull && !absent) return refuse('Too many devices are waiting. Try again when the host has answered them.');
  const token = randomBytes(24).toString('base64url');
  guest.device = newId();
  const pass = { id: guest.device, name, seat, hash: hashOf(token), hadPen: false };
  gateway.knocks = [...others.filter((other) => other !== absent), pass];
  return ok({ token });
}

/** Whichever device held the seat watches from now on. */
export function seatDevice(
  gateway: GuestGateway,
  invitation: Invitation,
  { device, seat }: Params<'invite.seat'>,
): Result<null> {
  const waiting = gateway.knocks.filter(({ id }) => id === device);
  const passes = [...invitation.admitted, ...waiting];
  if (!passes.some(({ id }) => id === device)) return refuse(GONE);
  if (passes.length > LIMITS.devices) return refuse(`A table holds ${LIMITS.devices} devices. Remove one first.`);
  const admitted = passes.map((pass) => {
    if (pass.id === device) return { ...pass, seat };
    return pass.seat === seat ? { ...pass, seat: null } : pass;
  });
  const saved = storeInvitation(gateway, { ...invitation, admitted });
  if (saved.ok) gateway.knocks = gateway.knocks.filter(({ id }) => id !== device);
  return saved;
}

export function removeDevice(gateway: GuestGateway, invitation: Invitation, device: string): Result<null> {
  gateway.knocks = gateway.knocks.filter(({ id }) => id !== device);
  const admitted = invitation.admitted.filter(({ id }) => id !== device);
  return admitted.length < invitation.admitted.length
    ? storeInvitation(gateway, { ...invitation, admitted })
    : ok(null);
}
