import { ok, type Result, refuse } from '../../shared/result.ts';
import { hasCampaign } from '../store/history.ts';
import { type Invitation, type Pass, saveInvitation, selectInvitation } from '../store/invitation.ts';
import type { Store } from '../store/store.ts';
import type { Client } from '../table/client.ts';
import { type Lan, type Listener, type Network, NO_NETWORK, type Welcome } from './lan.ts';

export const CLOSED = 'The table is closed.';

export function networkGone(address: string): string {
  return `This computer is no longer on a network as ${address}.`;
}

/** The guests' way in. */
export interface Door {
  readonly store: Store;
  readonly lan: Lan;
  readonly clients: ReadonlySet<Client>;
  readonly welcome: Welcome;
  /** As last looked up. */
  networks: Network[];
  /** Exactly what the store holds. It lets nobody in without a listener. */
  invitation: Invitation | null;
  listener: Listener | null;
  /** Devices that wait for the host. They are not stored, so that a stranger cannot write to the disk. */
  knocks: Pass[];
  /** Why a table that was open is not. */
  trouble: string | null;
  /** The next campaign that the host opens is opened to guests too. */
  followsHost: boolean;
  /** The end of the work that `inTurn` has queued. */
  busy: Promise<unknown>;
}

export function createDoor(parts: Pick<Door, 'store' | 'lan' | 'clients' | 'welcome'>): Door {
  const invitation = selectInvitation(parts.store);
  return {
    ...parts,
    networks: [],
    invitation: invitation && hasCampaign(parts.store, invitation.campaign) ? invitation : null,
    listener: null,
    knocks: [],
    trouble: null,
    followsHost: false,
    busy: Promise.resolve(),
  };
}

/** Null unless guests can come in now. */
export function openInvitation({ invitation, listener }: Door): Invitation | null {
  return listener && invitation;
}

export function keep(door: Door, invitation: Invitation | null): Result<null> {
  const saved = saveInvitation(door.store, invitation);
  if (saved.ok) door.invitation = invitation;
  return saved;
}

/** Binding a port takes a moment, in which nothing else may open or close. */
function inTurn<T>(door: Door, work: () => T | Promise<T>): Promise<T> {
  const done = door.busy.then(work);
  door.busy = done.catch(() => null);
  return done;
}

function stopListening(door: Door, reason: string): void {
  const { listener } = door;
  door.listener = null;
  door.knocks = [];
  for (const { guest } of [...door.clients]) guest?.hangUp(reason);
  listener?.close();
}

/** With no address it stays on the network that it is on, or takes the likeliest. */
async function listen(door: Door, address?: string): Promise<Result<Listener>> {
  const { lan, listener, invitation, welcome } = door;
  door.networks = lan.networks();
  const wanted = address ?? listener?.network.address ?? invitation?.address;
  const network = door.networks.find((one) => one.address === wanted) ?? (address ? undefined : door.networks[0]);
  if (!network) return refuse(address ? `This computer is not on a network as ${address}.` : NO_NETWORK);
  if (listener?.network.address === network.address) return ok(listener);

  // A browser keeps its token and its unsent strokes by address, so the same port is worth trying for.
  const usual = await lan.listen(network, invitation?.port ?? lan.port, welcome);
  const bound = usual.ok ? usual : await lan.listen(network, 0, welcome);
  if (!bound.ok) return bound;
  stopListening(door, 'The table has moved to another network.');
  door.listener = bound.value;
  return bound;
}

/** Devices keep their places if the campaign and the address stay the same. */
export function openDoor(door: Door, campaign: string, address?: string): Promise<Result<null>> {
  door.followsHost = false;
  return inTurn(door, async () => {
    const bound = await listen(door, address);
    if (!bound.ok) return bound;
    const place = { campaign, address: bound.value.network.address, port: bound.value.port };
    const former = door.invitation?.campaign === campaign ? door.invitation : null;
    const admitted = former?.address === place.address && former.port === place.port ? former.admitted : [];
    const saved = keep(door, { ...place, drawers: former?.drawers ?? 'all', admitted });
    if (!saved.ok) stopListening(door, CLOSED);
    else if (!former) door.knocks = [];
    door.trouble = null;
    return saved;
  });
}

/** Takes the address now, for whichever campaign the host opens first. */
export function openDoorLater(door: Door): Promise<Result<unknown>> {
  door.followsHost = true;
  return inTurn(door, () => listen(door));
}

export function closeDoor(door: Door): Promise<Result<null>> {
  door.followsHost = false;
  return inTurn(door, () => {
    stopListening(door, CLOSED);
    door.trouble = null;
    return keep(door, null);
  });
}

/** Opens the table that was open when Seriphin last stopped, at the very same address or not at all. */
export function reopenDoor(door: Door): Promise<void> {
  return inTurn(door, async () => {
    const { invitation, listener, lan, welcome } = door;
    if (!invitation || listener) return;
    door.networks = lan.networks();
    const network = door.networks.find(({ address }) => address === invitation.address);
    const bound = network
      ? await lan.listen(network, invitation.port, welcome)
      : refuse(networkGone(invitation.address));
    door.listener = bound.ok ? bound.value : null;
    door.trouble = bound.ok
      ? null
      : `The table could not be reopened to devices. ${bound.reason} Seriphin keeps trying. ` +
        'If you open the table anew, its address changes and each device must join again.';
  });
}

/** The invitation stays for the next start. */
export function leaveDoor(door: Door): Promise<void> {
  return inTurn(door, () => stopListening(door, 'Seriphin has stopped on the host’s computer.'));
}
