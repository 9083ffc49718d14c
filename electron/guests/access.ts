import type { Change } from '../../shared/mural/changes.ts';
import type { Mural } from '../../shared/mural/mural.ts';
import type { CallName, Params } from '../../shared/protocol/calls.ts';
import type { Notice } from '../../shared/protocol/notices.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import type { Invitation, Pass } from '../store/invitation.ts';
import type { Guest } from '../table/client.ts';
import type { Table } from '../table/table.ts';
import { passOf } from './devices.ts';
import { type GuestContext, type GuestGateway, openInvitation } from './gateway.ts';
import { isPastGrace, mayDraw } from './pens.ts';

/** An admitted guest, and where it is. */
interface Visit {
  guest: Guest;
  pass: Pass;
  invitation: Invitation;
  table: Table;
}

interface Access<P> {
  who: 'anyone' | 'admitted';
  /** Its points against the rate, if more than one. */
  cost?: number;
  /** Gives what the handler gets in place of what was sent. */
  authorise?(params: P, visit: Visit): Result<P>;
}

function holdsPen({ guest, pass, invitation, table }: Visit): boolean {
  return mayDraw(invitation, table, pass) || (pass.hadPen && !isPastGrace(guest));
}

/** A guest who removed a photo could not put it back. */
function addsOrRemovesPhoto(mural: Mural, change: Change): boolean {
  if (change.op === 'art') return change.art.photo !== undefined;
  if (change.op === 'add') return change.mark.kind === 'picture';
  return change.op === 'remove' && mural.marks.get(change.id)?.kind === 'picture';
}

const NO_PEN = 'The host has not given this device the pen.';

/** Every call that a guest may make. Any other is the host's alone. */
const ACCESS: { [Name in CallName]?: Access<Params<Name>> } = {
  ping: { who: 'anyone' },
  'guest.hello': { who: 'anyone' },
  'guest.knock': { who: 'anyone', cost: 5 },
  'guest.leave': { who: 'anyone' },
  'pause.read': { who: 'anyone' },

  'table.open': { who: 'admitted', cost: 100 },
  'table.marks': { who: 'admitted' },
  'table.close': { who: 'admitted' },
  'table.pause': { who: 'admitted', cost: 5 },
  'table.play': {
    who: 'admitted',
    cost: 5,
    authorise: (params, { pass: { seat } }) =>
      seat === null
        ? refuse('This device is watching, and holds no seat.')
        : ok({ ...params, seat, further: params.further?.map((move) => ({ ...move, seat })) }),
  },
  'table.peek': {
    who: 'admitted',
    authorise: (params, { pass }) =>
      params.seat === pass.seat ? ok(params) : refuse('That is not this device’s seat.'),
  },

  'mural.draw': {
    who: 'admitted',
    authorise(params, visit) {
      if (!holdsPen(visit)) return refuse(NO_PEN);
      const hasPhoto = params.changes.some((change) => addsOrRemovesPhoto(visit.table.mural, change));
      return hasPhoto ? refuse('Only the host can add or remove a photo.') : ok(params);
    },
  },
  'mural.trail': {
    who: 'admitted',
    authorise: (params, visit) => (params.trail === null || holdsPen(visit) ? ok(params) : refuse(NO_PEN)),
  },

  'library.symbols': { who: 'admitted', cost: 50 },
  'library.symbol': { who: 'admitted' },
  'library.search': { who: 'admitted', cost: 10 },
  'library.letter': { who: 'admitted', cost: 10 },
};

/** Every notice that an admitted guest may overhear. Its status, the pause card and presence are sent to it alone. */
const OVERHEARD: readonly Notice['type'][] = ['table', 'mural', 'trail', 'library'];

export function mayHear(gateway: GuestGateway, guest: Guest, { type }: Notice): boolean {
  return OVERHEARD.includes(type) && passOf(gateway, guest) !== undefined;
}

/** A call that is refused unread costs no more than any other message. */
export function costOf(gateway: GuestGateway, guest: Guest, name: CallName): number {
  return (mayCall(gateway, guest, name).ok && ACCESS[name]?.cost) || 1;
}

/** It is asked before the parameters are read. */
export function mayCall(gateway: GuestGateway, guest: Guest, name: CallName): Result<null> {
  const who = ACCESS[name]?.who;
  if (!who) return refuse('Only the host can do that.');
  return who === 'anyone' || passOf(gateway, guest) ? ok(null) : refuse('The host has not let this device in.');
}

/** Holds an admitted guest's call to the invited campaign and to its own seat. */
export function authorise<Name extends CallName>(
  { gateway, tableOf }: GuestContext,
  guest: Guest,
  name: Name,
  params: Params<Name>,
): Result<Params<Name>> {
  const invitation = openInvitation(gateway);
  const pass = passOf(gateway, guest);
  if (!invitation || !pass) return ok(params);
  if ('campaign' in params && params.campaign !== invitation.campaign) return refuse('That campaign is not open.');
  const table = tableOf(invitation.campaign);
  if (!table.ok) return table;
  const access: Access<Params<Name>> | undefined = ACCESS[name];
  return access?.authorise?.(params, { guest, pass, invitation, table: table.value }) ?? ok(params);
}
