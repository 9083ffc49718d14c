import type { guestCalls } from '../../shared/protocol/guests.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { updateBounds } from '../store/bounds.ts';
import type { Invitation } from '../store/invitation.ts';
import type { Context, Handlers } from '../table/handlers.ts';
import type { Table } from '../table/table.ts';
import { knock, recognise, removeDevice, seatDevice } from './devices.ts';
import { CLOSED, closeDoor, keep, openDoor, openInvitation } from './door.ts';
import { inviteOf, learn, standingOf } from './news.ts';
import { withdrawPens } from './pens.ts';
import { relayTrail } from './trails.ts';

const NOT_A_GUEST = 'This is the host’s own screen, which needs no seat.';

interface Open extends Context {
  invitation: Invitation;
  table: Table;
}

function whileOpen<P extends object, Answer>(
  handle: (params: P, open: Open) => Result<Answer>,
): (params: P, context: Context) => Result<Answer> {
  return (params, context) => {
    const invitation = openInvitation(context.door);
    if (!invitation) return refuse(CLOSED);
    const table = context.tableOf(invitation.campaign);
    if (!table.ok) return table;
    const { game, position } = table.value;
    const seat = 'seat' in params ? params.seat : null;
    if (typeof seat === 'number' && seat >= game.summary(position.state).players.length) {
      return refuse('This table has no such seat.');
    }
    return handle(params, { ...context, invitation, table: table.value });
  };
}

export const guestHandlers: Pick<Handlers, keyof typeof guestCalls> = {
  ping: () => ok(null),

  'invite.read': (_, context) => {
    const { door, caller } = context;
    door.networks = door.lan.networks();
    const invite = inviteOf(context);
    learn(caller, { type: 'invite', invite });
    return ok(invite);
  },
  'invite.open': async ({ campaign, network }, context) => {
    const { door, tableOf } = context;
    const table = tableOf(campaign);
    const opened = table.ok ? await openDoor(door, campaign, network) : table;
    return opened.ok ? ok(inviteOf(context)) : opened;
  },
  'invite.close': (_, { door }) => closeDoor(door),
  'invite.seat': whileOpen((params, { door, invitation, table }) => {
    const seated = seatDevice(door, invitation, params);
    if (seated.ok) withdrawPens(door, table, invitation);
    return seated;
  }),
  'invite.remove': whileOpen(({ device }, { door, invitation }) => removeDevice(door, invitation, device)),
  'invite.drawers': whileOpen(({ drawers }, { door, invitation, table }) => {
    const saved = keep(door, { ...invitation, drawers });
    if (saved.ok) withdrawPens(door, table, invitation);
    return saved;
  }),

  'guest.hello': whileOpen(({ token }, { door, caller, invitation, table }) => {
    if (!caller.guest) return refuse(NOT_A_GUEST);
    caller.guest.device = recognise(door, invitation, token);
    const standing = standingOf(door, invitation, table, caller.guest);
    learn(caller, { type: 'standing', standing });
    return ok(standing);
  }),
  'guest.knock': whileOpen((params, { door, caller }) =>
    caller.guest ? knock(door, caller.guest, params) : refuse(NOT_A_GUEST),
  ),

  'mural.trail': ({ campaign, trail }, context) => {
    relayTrail(context, context.caller, campaign, trail);
    return ok(null);
  },
  'table.pause': ({ campaign, paused }, context) => {
    const table = context.tableOf(campaign);
    if (!table.ok) return table;
    if (paused) context.paused.add(campaign);
    else context.paused.delete(campaign);
    return ok(null);
  },
  'table.bounds': ({ campaign, bounds }, { store, tableOf }) => {
    const table = tableOf(campaign);
    const saved = table.ok ? store.write(() => updateBounds(store, campaign, bounds)) : table;
    return saved.ok ? ok(null) : saved;
  },
};
