import { TABLE_CLOSED, TABLE_MOVED } from '../../shared/protocol/guests.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { hasCampaign } from '../store/history.ts';
import { type Invitation, type Pass, saveInvitation, selectInvitation } from '../store/invitation.ts';
import type { Store } from '../store/store.ts';
import type { Client } from '../table/client.ts';
import type { HostContext } from '../table/context.ts';
import { type Accept, type Lan, type Listener, type Network, NO_NETWORK } from './lan.ts';

export function networkGone(address: string): string {
  return `This computer is no longer on a network as ${address}.`;
}

/** The guests' way in. */
export interface GuestGateway {
  readonly store: Store;
  readonly lan: Lan;
  readonly clients: ReadonlySet<Client>;
  readonly accept: Accept;
  /** As last looked up. */
  networks: Network[];
  /** Exactly what the store holds. It lets nobody in without a listener. */
  invitation: Invitation | null;
  listener: Listener | null;
  /** The port last listened on, which outlasts the closing of the table. */
  formerPort: number | null;
  /** Devices that wait for the host. They are not stored, so that a stranger cannot write to the disk. */
  knocks: Pass[];
  /** Why a table that was open is not. */
  trouble: string | null;
  /** The next campaign that the host opens is opened to guests too. */
  followsHost: boolean;
  /** The end of the work that `inTurn` has queued. */
  busy: Promise<unknown>;
}

/** There is one for all campaigns: whoever plays it means the people in the room, wherever they have wandered. */
export interface PauseCard {
  paused: boolean;
}

/** The host, with what it keeps for devices. */
export interface GuestContext extends HostContext {
  gateway: GuestGateway;
  card: PauseCard;
  /** Tells each client what has changed for it. It never throws, so that what was saved is not reported as failed. */
  announce(): void;
}

export function createGateway(parts: Pick<GuestGateway, 'store' | 'lan' | 'clients' | 'accept'>): GuestGateway {
  const invitation = selectInvitation(parts.store);
  return {
    ...parts,
    networks: [],
    invitation: invitation && hasCampaign(parts.store, invitation.campaign) ? invitation : null,
    listener: null,
    formerPort: null,
    knocks: [],
    trouble: null,
    followsHost: false,
    busy: Promise.resolve(),
  };
}

/** Null unless guests can come in now. */
export function openInvitation({ invitation, listener }: GuestGateway): Invitation | null {
  return listener && invitation;
}

export function storeInvitation(gateway: GuestGateway, invitation: Invitation | null): Result<null> {
  const saved = saveInvitation(gateway.store, invitation);
  if (saved.ok) gateway.invitation = invitation;
  return saved;
}

/** Binding a port takes a moment, in which nothing else may open or close. */
function inTurn<T>(gateway: GuestGateway, work: () => T | Promise<T>): Promise<T> {
  const done = gateway.busy.then(work);
  gateway.busy = done.catch(() => null);
  return done;
}

function stopListening(gateway: GuestGateway, reason: string): void {
  const { listener } = gateway;
  gateway.listener = null;
  if (listener) gateway.formerPort = listener.port;
  gateway.knocks = [];
  for (const { guest } of [...gateway.clients]) guest?.hangUp(reason);
  listener?.close();
}

/** If none of `ports` is free, any will do. */
async function listenOnFirstFree(
  { lan, accept }: GuestGateway,
  network: Network,
  ports: number[],
): Promise<Result<Listener>> {
  for (const port of ports) {
    const bound = await lan.listen(network, port, accept);
    if (bound.ok) return bound;
  }
  return lan.listen(network, 0, accept);
}

/** With no address it stays on the network that it is on, or takes the likeliest. */
async function listen(gateway: GuestGateway, address?: string): Promise<Result<Listener>> {
  const { lan, listener, invitation } = gateway;
  gateway.networks = lan.networks();
  const wanted = address ?? listener?.network.address ?? invitation?.address;
  const network = gateway.networks.find((one) => one.address === wanted) ?? (address ? undefined : gateway.networks[0]);
  if (!network) return refuse(address ? `This computer is not on a network as ${address}.` : NO_NETWORK);
  if (listener?.network.address === network.address) return ok(listener);

  // A browser keeps its token and its unsent strokes by address, so the same port is worth trying for.
  const ports = [invitation?.port ?? lan.port, gateway.formerPort].flatMap((port) => port || []);
  const bound = await listenOnFirstFree(gateway, network, ports);
  if (!bound.ok) return bound;
  stopListening(gateway, TABLE_MOVED);
  gateway.listener = bound.value;
  return bound;
}

/** Devices keep their places if the campaign and the address stay the same. */
export function openGateway(gateway: GuestGateway, campaign: string, address?: string): Promise<Result<null>> {
  gateway.followsHost = false;
  return inTurn(gateway, async () => {
    const bound = await listen(gateway, address);
    if (!bound.ok) return bound;
    const place = { campaign, address: bound.value.network.address, port: bound.value.port };
    const former = gateway.invitation?.campaign === campaign ? gateway.invitation : null;
    const admitted = former?.address === place.address && former.port === place.port ? former.admitted : [];
    const saved = storeInvitation(gateway, { ...place, drawers: former?.drawers ?? 'all', admitted });
    if (!saved.ok) stopListening(gateway, TABLE_CLOSED);
    else if (!former) gateway.knocks = [];
    gateway.trouble = null;
    return saved;
  });
}

/** Takes the address now, for whichever campaign the host opens first. */
export function openGatewayLater(gateway: GuestGateway): Promise<Result<unknown>> {
  gateway.followsHost = true;
  return inTurn(gateway, () => listen(gateway));
}

export function closeGateway(gateway: GuestGateway): Promise<Result<null>> {
  gateway.followsHost = false;
  return inTurn(gateway, () => {
    stopListening(gateway, TABLE_CLOSED);
    gateway.trouble = null;
    return storeInvitation(gateway, null);
  });
}

/** Opens the table that was open when Seriphin last stopped, at the very same address or not at all. */
export function reopenGateway(gateway: GuestGateway): Promise<void> {
  return inTurn(gateway, async () => {
    const { invitation, listener, lan, accept } = gateway;
    if (!invitation || listener) return;
    gateway.networks = lan.networks();
    const network = gateway.networks.find(({ address }) => address === invitation.address);
    const bound = network
      ? await lan.listen(network, invitation.port, accept)
      : refuse(networkGone(invitation.address));
    gateway.listener = bound.ok ? bound.value : null;
    gateway.trouble = bound.ok
      ? null
      : `The table could not be reopened to devices. ${bound.reason} Seriphin keeps trying. ` +
        'If you open the table anew, its address changes and each device must join again.';
  });
}

/** The invitation stays for the next start. */
export function stopGateway(gateway: GuestGateway): Promise<void> {
  return inTurn(gateway, () => stopListening(gateway, 'Seriphin has stopped on the host’s computer.'));
}
