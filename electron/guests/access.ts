import type { Change } from '../../shared/mural/changes.ts';
import { artInUse, type Mural, type Snapshot } from '../../shared/mural/mural.ts';
import type { CallName, Params } from '../../shared/protocol/calls.ts';
import type { Notice } from '../../shared/protocol/table.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import type { Invitation, Pass } from '../store/invitation.ts';
import type { Guest } from '../table/client.ts';
import type { Context } from '../table/handlers.ts';
import type { Table } from '../table/table.ts';
import { passOf } from './devices.ts';
import { type Door, openInvitation } from './door.ts';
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
  vet?(params: P, visit: Visit): Result<P>;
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

  'table.open': { who: 'admitted', cost: 100 },
  'table.close': { who: 'admitted' },
  'table.pause': { who: 'admitted', cost: 5 },
  'table.play': {
    who: 'admitted',
    cost: 5,
    vet: (params, { pass: { seat } }) =>
      seat === null ? refuse('This device is watching, and holds no seat.') : ok({ ...params, seat }),
  },
  'table.peek': {
    who: 'admitted',
    vet: (params, { pass }) => (params.seat === pass.seat ? ok(params) : refuse('That is not this device’s seat.')),
  },

  'mural.draw': {
    who: 'admitted',
    vet(params, visit) {
      if (!holdsPen(visit)) return refuse(NO_PEN);
      const hasPhoto = params.changes.some((change) => addsOrRemovesPhoto(visit.table.mural, change));
      return hasPhoto ? refuse('Only the host can add or remove a photo.') : ok(params);
    },
  },
  'mural.trail': {
    who: 'admitted',
    vet: (params, visit) => (params.trail === null || holdsPen(visit) ? ok(params) : refuse(NO_PEN)),
  },

  'library.symbols': { who: 'admitted', cost: 50 },
  'library.symbol': { who: 'admitted' },
  'library.search': { who: 'admitted', cost: 10 },
  'library.letter': { who: 'admitted', cost: 10 },
};

/** Every notice that an admitted guest may overhear. Its standing and its company are sent to it alone. */
const OVERHEARD: readonly Notice['type'][] = ['table', 'mural', 'trail', 'library'];

export function mayHear(door: Door, guest: Guest, { type }: Notice): boolean {
  return OVERHEARD.includes(type) && passOf(door, guest) !== undefined;
}

/** A mural keeps a photo that was taken off it, which may have been the wrong one. */
export function withoutRemovedPhotos(snapshot: Snapshot): Snapshot {
  const used = new Set(artInUse(snapshot));
  return { ...snapshot, art: snapshot.art.filter((art) => art.photo === undefined || used.has(art)) };
}

/** A call that is refused unread costs no more than any other message. */
export function costOf(door: Door, guest: Guest, name: CallName): number {
  return (mayCall(door, guest, name).ok && ACCESS[name]?.cost) || 1;
}

/** It is asked before the parameters are read. */
export function mayCall(door: Door, guest: Guest, name: CallName): Result<null> {
  const who = ACCESS[name]?.who;
  if (!who) return refuse('Only the host can do that.');
  return who === 'anyone' || passOf(door, guest) ? ok(null) : refuse('The host has not let this device in.');
}

/** Holds an admitted guest's call to the invited campaign and to its own seat. */
export function vet<Name extends CallName>(
  { door, tableOf }: Context,
  guest: Guest,
  name: Name,
  params: Params<Name>,
): Result<Params<Name>> {
  const invitation = openInvitation(door);
  const pass = passOf(door, guest);
  if (!invitation || !pass) return ok(params);
  if ('campaign' in params && params.campaign !== invitation.campaign) return refuse('That campaign is not open.');
  const table = tableOf(invitation.campaign);
  if (!table.ok) return table;
  const access: Access<Params<Name>> | undefined = ACCESS[name];
  return access?.vet?.(params, { guest, pass, invitation, table: table.value }) ?? ok(params);
}
