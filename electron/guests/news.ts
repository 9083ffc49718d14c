import type { HostMessage } from '../../shared/protocol/calls.ts';
import type { Company, Device, GuestNotice, Invite, Standing } from '../../shared/protocol/guests.ts';
import { selectBounds } from '../store/bounds.ts';
import { hasCampaign } from '../store/history.ts';
import type { Invitation, Pass } from '../store/invitation.ts';
import type { Client, Guest } from '../table/client.ts';
import type { House } from '../table/handlers.ts';
import type { Table } from '../table/table.ts';
import { admittedTo, isConnected, passOf, statusOf } from './devices.ts';
import { closeDoor, type Door, networkGone, openDoor, openInvitation } from './door.ts';
import { mayDraw, reviewPens } from './pens.ts';
import { liftPen } from './trails.ts';

export function inviteOf({ door, tableOf }: House): Invite {
  const { listener, invitation, knocks, trouble } = door;
  const networks = door.networks.map(({ name, address }) => ({ name, address }));
  if (!listener || !invitation) return { networks, open: null, ...(trouble && { trouble }) };
  const { campaign, address, drawers, admitted } = invitation;
  const table = tableOf(campaign);
  if (!table.ok) return { networks, open: null };
  const { title } = table.value.campaign;
  const seats = table.value.game.summary(table.value.position.state).players;
  const deviceOf = (pass: Pass): Device => {
    const { id, name, seat } = pass;
    return { id, name, seat, admitted: admitted.includes(pass), connected: isConnected(door, pass) };
  };
  const devices = [...admitted, ...knocks].map(deviceOf);
  const isAdrift = !networks.some((network) => network.address === address);
  return {
    networks,
    ...(isAdrift && { trouble: `${networkGone(address)} Open the table on another.` }),
    open: { campaign, title, seats, network: address, url: listener.url, drawers, devices },
  };
}

export function standingOf(door: Door, invitation: Invitation, table: Table, guest: Guest): Standing {
  const { campaign, admitted } = invitation;
  const pass = passOf(door, guest);
  if (pass) return { is: 'admitted', campaign, seat: pass.seat, mayDraw: mayDraw(invitation, table, pass) };
  const { players } = table.game.summary(table.position.state);
  return {
    is: statusOf(door, guest) === 'knocking' ? 'knocking' : 'stranger',
    title: table.campaign.title,
    seats: players.map((name, index) => ({ name, taken: admitted.some(({ seat }) => seat === index) })),
  };
}

function companyOf({ door, store, paused }: House, campaign: string): Company {
  return {
    paused: paused.has(campaign),
    bounds: selectBounds(store, campaign),
    devices: admittedTo(door, campaign).flatMap((pass) =>
      pass.seat === null ? [] : { seat: pass.seat, connected: isConnected(door, pass) },
    ),
    screens: [...door.clients].filter((client) => client.campaign === campaign).length,
  };
}

/** Notes that a client knows this, and gives the message if it did not. */
export function learn({ told }: Client, notice: GuestNotice): string | null {
  const text = JSON.stringify({ notice } satisfies HostMessage);
  const isNews = told.get(notice.type) !== text;
  told.set(notice.type, text);
  return isNews ? text : null;
}

function tellIfNews(client: Client, notice: GuestNotice): void {
  const text = learn(client, notice);
  if (text) client.send(text);
}

/** A guest who has lost its place leaves the table, and hears of that only once it has said hello. */
function updateGuests(house: House, invitation: Invitation): void {
  const { door } = house;
  const table = house.tableOf(invitation.campaign);
  if (!table.ok) return void closeDoor(door).then(house.announce);
  reviewPens(door, invitation, table.value);
  for (const client of door.clients) {
    if (!client.guest) continue;
    const standing = standingOf(door, invitation, table.value, client.guest);
    if (standing.is !== 'admitted') {
      client.campaign = null;
      liftPen(house, client);
    }
    if (client.told.has('standing')) tellIfNews(client, { type: 'standing', standing });
  }
}

function followHost(house: House): void {
  const campaign = [...house.door.clients].find((client) => client.campaign)?.campaign;
  if (campaign) void openDoor(house.door, campaign).then(house.announce);
}

/** Tells each client what has changed for it. No handler need remember who must hear of what it did. */
export function spreadNews(house: House): void {
  const { door, store } = house;
  const invitation = openInvitation(door);
  if (invitation) updateGuests(house, invitation);
  else if (door.followsHost) followHost(house);
  const invite = inviteOf(house);
  for (const client of door.clients) {
    const { guest, campaign } = client;
    if (!guest) tellIfNews(client, { type: 'invite', invite });
    if (campaign && hasCampaign(store, campaign)) {
      tellIfNews(client, { type: 'company', campaign, company: companyOf(house, campaign) });
    }
  }
}
