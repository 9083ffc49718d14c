import { type guestCalls, TABLE_CLOSED } from '../../shared/protocol/guests.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { updateBounds } from '../store/bounds.ts';
import type { Invitation } from '../store/invitation.ts';
import { atTable, type CallContext, type Handlers } from '../table/context.ts';
import type { Table } from '../table/table.ts';
import { admittedTo, knock, recognise, removeDevice, seatDevice } from './devices.ts';
import { closeGateway, type GuestContext, openGateway, openInvitation, storeInvitation } from './gateway.ts';
import { pauseOf, setPaused } from './pause.ts';
import { withdrawPens } from './pens.ts';
import { guestStatusOf, inviteOf, markSent } from './status.ts';
import { relayTrail } from './trails.ts';

const NOT_A_GUEST = 'This is the host’s own screen, which needs no seat.';

type Context = CallContext<GuestContext>;

interface Open extends Context {
  invitation: Invitation;
  table: Table;
}

function whileOpen<P extends object, Answer>(
  handle: (params: P, open: Open) => Result<Answer>,
): (params: P, context: Context) => Result<Answer> {
  return (params, context) => {
    const invitation = openInvitation(context.gateway);
    if (!invitation) return refuse(TABLE_CLOSED);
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

export const guestHandlers: Handlers<keyof typeof guestCalls | 'table.peek', GuestContext> = {
  ping: () => ok(null),

  'invite.read': (_, context) => {
    const { gateway, caller } = context;
    gateway.networks = gateway.lan.networks();
    const invite = inviteOf(context);
    markSent(caller, { type: 'invite', invite });
    return ok(invite);
  },
  'invite.open': async ({ campaign, network }, context) => {
    const { gateway, tableOf } = context;
    const table = tableOf(campaign);
    const opened = table.ok ? await openGateway(gateway, campaign, network) : table;
    return opened.ok ? ok(inviteOf(context)) : opened;
  },
  'invite.close': (_, { gateway }) => closeGateway(gateway),
  'invite.seat': whileOpen((params, { gateway, invitation, table }) => {
    const seated = seatDevice(gateway, invitation, params);
    if (seated.ok) withdrawPens(gateway, table, invitation);
    return seated;
  }),
  'invite.remove': whileOpen(({ device }, { gateway, invitation }) => removeDevice(gateway, invitation, device)),
  'invite.drawers': whileOpen(({ drawers }, { gateway, invitation, table }) => {
    const saved = storeInvitation(gateway, { ...invitation, drawers });
    if (saved.ok) withdrawPens(gateway, table, invitation);
    return saved;
  }),

  'guest.hello': whileOpen(({ token }, { gateway, caller, invitation, table }) => {
    if (!caller.guest) return refuse(NOT_A_GUEST);
    caller.guest.device = recognise(gateway, invitation, token);
    const standing = guestStatusOf(gateway, invitation, table, caller.guest);
    markSent(caller, { type: 'standing', standing });
    return ok(standing);
  }),
  'guest.knock': whileOpen((params, { gateway, caller }) =>
    caller.guest ? knock(gateway, caller.guest, params) : refuse(NOT_A_GUEST),
  ),
  'guest.leave': whileOpen((_, { gateway, invitation, caller: { guest } }) => {
    if (!guest) return refuse(NOT_A_GUEST);
    return guest.device ? removeDevice(gateway, invitation, guest.device) : ok(null);
  }),

  'mural.trail': ({ campaign, trail }, context) => {
    relayTrail(context, context.caller, campaign, trail);
    return ok(null);
  },
  'table.peek': atTable(({ game, position }, { campaign, seat }, { gateway, caller }) =>
    !caller.guest && admittedTo(gateway, campaign).some((pass) => pass.seat === seat)
      ? refuse('A device holds that seat, and its secrets with it. Take the seat back to see them here.')
      : ok(game.secrets(position.state, seat) ?? null),
  ),
  'table.pause': ({ campaign, paused }, context) => {
    const table = campaign ? context.tableOf(campaign) : ok(null);
    if (!table.ok) return table;
    setPaused(context, paused);
    return ok(null);
  },
  'pause.read': (_, context) => {
    const pause = pauseOf(context, context.caller);
    markSent(context.caller, { type: 'pause', pause });
    return ok(pause);
  },
  'table.bounds': ({ campaign, bounds }, { store, tableOf }) => {
    const table = tableOf(campaign);
    const saved = table.ok ? store.write(() => updateBounds(store, campaign, bounds)) : table;
    return saved.ok ? ok(null) : saved;
  },
};
