import type { HostMessage } from '../../shared/protocol/calls.ts';
import type { Device, GuestNotice, GuestStatus, Invite, Presence } from '../../shared/protocol/guests.ts';
import { selectBounds } from '../store/bounds.ts';
import { hasCampaign } from '../store/history.ts';
import type { Invitation, Pass } from '../store/invitation.ts';
import type { Client, Guest } from '../table/client.ts';
import type { Table } from '../table/table.ts';
import { admittedTo, isConnected, passOf } from './devices.ts';
import {
  closeGateway,
  type GuestContext,
  type GuestGateway,
  networkGone,
  openGateway,
  openInvitation,
} from './gateway.ts';
import { pauseOf } from './pause.ts';
import { mayDraw, reviewPens } from './pens.ts';
import { endTrail } from './trails.ts';

export function inviteOf({ gateway, tableOf }: GuestContext): Invite {
  const { listener, invitation, knocks, trouble } = gateway;
  const networks = gateway.networks.map(({ name, address }) => ({ name, address }));
  if (!listener || !invitation) return { networks, open: null, ...(trouble && { trouble }) };
  const { campaign, address, drawers, admitted } = invitation;
  const table = tableOf(campaign);
  if (!table.ok) return { networks, open: null };
  const { game, title } = table.value.campaign;
  const seats = table.value.game.summary(table.value.position.state).players;
  const deviceOf = (pass: Pass): Device => {
    const { id, name, seat } = pass;
    return { id, name, seat, admitted: admitted.includes(pass), connected: isConnected(gateway, pass) };
  };
  const devices = [...admitted, ...knocks].map(deviceOf);
  const isAdrift = !networks.some((network) => network.address === address);
  return {
    networks,
    ...(isAdrift && { trouble: `${networkGone(address)} Open the table on another.` }),
    open: { campaign, game, title, seats, network: address, url: listener.url, drawers, devices },
  };
}

export function guestStatusOf(gateway: GuestGateway, invitation: Invitation, table: Table, guest: Guest): GuestStatus {
  const { campaign, admitted, drawers } = invitation;
  const pass = passOf(gateway, guest);
  if (pass) {
    const may = mayDraw(invitation, table, pass);
    const why = !may && drawers !== 'all' && { penHolder: drawers };
    return { is: 'admitted', campaign, seat: pass.seat, mayDraw: may, ...why };
  }
  const { players } = table.game.summary(table.position.state);
  const door = {
    title: table.campaign.title,
    seats: players.map((name, index) => ({ name, taken: admitted.some(({ seat }) => seat === index) })),
  };
  const request = gateway.knocks.find(({ id }) => id === guest.device);
  return request ? { is: 'knocking', asksFor: request.seat, ...door } : { is: 'stranger', ...door };
}

function presenceOf({ gateway, store, card }: GuestContext, campaign: string): Presence {
  return {
    paused: card.paused,
    bounds: selectBounds(store, campaign),
    devices: admittedTo(gateway, campaign).flatMap((pass) =>
      pass.seat === null ? [] : { seat: pass.seat, connected: isConnected(gateway, pass) },
    ),
    screens: [...gateway.clients].filter((client) => client.campaign === campaign).length,
  };
}

/** Notes that a client knows this, and gives the message if it did not. */
export function markSent({ told }: Client, notice: GuestNotice): string | null {
  const text = JSON.stringify({ notice } satisfies HostMessage);
  const isNews = told.get(notice.type) !== text;
  told.set(notice.type, text);
  return isNews ? text : null;
}

function sendIfChanged(client: Client, notice: GuestNotice): void {
  const text = markSent(client, notice);
  if (text) client.send(text);
}

/** A guest who has lost its place leaves the table, and hears of that only once it has said hello. */
function updateGuests(host: GuestContext, invitation: Invitation): void {
  const { gateway } = host;
  const table = host.tableOf(invitation.campaign);
  if (!table.ok) return void closeGateway(gateway).then(host.announce);
  reviewPens(gateway, invitation, table.value);
  for (const client of gateway.clients) {
    if (!client.guest) continue;
    const standing = guestStatusOf(gateway, invitation, table.value, client.guest);
    if (standing.is !== 'admitted') {
      client.campaign = null;
      endTrail(host, client);
    }
    if (client.told.has('standing')) sendIfChanged(client, { type: 'standing', standing });
  }
}

function followHost(host: GuestContext): void {
  const campaign = [...host.gateway.clients].find((client) => client.campaign)?.campaign;
  if (campaign) void openGateway(host.gateway, campaign).then(host.announce);
}

/** Tells each client what has changed for it. No handler need remember who must hear of what it did. */
export function broadcastStatus(host: GuestContext): void {
  const { gateway, store } = host;
  const invitation = openInvitation(gateway);
  if (invitation) updateGuests(host, invitation);
  else if (gateway.followsHost) followHost(host);
  const invite = inviteOf(host);
  for (const client of gateway.clients) {
    const { guest, campaign } = client;
    if (!guest) sendIfChanged(client, { type: 'invite', invite });
    if (client.told.has('pause')) sendIfChanged(client, { type: 'pause', pause: pauseOf(host, client) });
    if (campaign && hasCampaign(store, campaign)) {
      sendIfChanged(client, { type: 'company', campaign, company: presenceOf(host, campaign) });
    }
  }
}
