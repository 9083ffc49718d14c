import { z } from 'zod';
import { idSchema } from '../id.ts';
import { strokeSchema } from '../mural/marks/stroke.ts';

export const MAX_DEVICE_NAME = 24;
export const MAX_BOUNDS = { count: 24, length: 80 };
/** A larger message closes a device's socket with code 1009, so it must not be sent again. */
export const MAX_GUEST_MESSAGE_BYTES = 16 * 1024 * 1024;
/** The code with which the host closes a device's socket. The reason that comes with it is a sentence to show. */
export const HUNG_UP = 4000;
/** The reasons after which no device comes back by itself. */
export const TABLE_CLOSED = 'The table is closed.';
export const TABLE_MOVED = 'The table has moved to another network.';

const campaign = idSchema;
const device = idSchema;
/** Null is a watcher. */
const seat = z.int().min(0).max(15).nullable();

export const penPolicySchema = z.enum(['artist', 'scribe', 'all']);
export type PenPolicy = z.infer<typeof penPolicySchema>;
/** Invitations store these, so each game gives them its own labels and seats. */
export type PenRole = Exclude<PenPolicy, 'all'>;

const bounds = z.array(z.string().trim().min(1).max(MAX_BOUNDS.length)).max(MAX_BOUNDS.count);
/** What the table agreed stays out of the story, and what happens only off stage. */
export const boundsSchema = z.object({ lines: bounds, veils: bounds });
export type Bounds = z.infer<typeof boundsSchema>;

/** A stroke under somebody's pen, with its reflections. They hold only the samples from number `from` on. */
const trailSchema = z.object({ from: z.int().min(0), strokes: z.array(strokeSchema).min(1).max(4) });
export type Trail = z.infer<typeof trailSchema>;

export const guestCalls = {
  /** Anyone may ask, to learn whether the connection is alive. */
  ping: z.object({}),

  'invite.read': z.object({}),
  /** Opens this campaign to one of `networks`, by its address, and closes any other. */
  'invite.open': z.object({ campaign, network: z.string().max(60).optional() }),
  /** Every device's token is revoked. */
  'invite.close': z.object({}),
  /** Admits a device or moves it. With no seat it watches, which is also how a seat is taken back. */
  'invite.seat': z.object({ device, seat }),
  'invite.remove': z.object({ device }),
  'invite.drawers': z.object({ drawers: penPolicySchema }),

  /** A device's first call on every connection. A token that is missing or revoked makes it a stranger. */
  'guest.hello': z.object({ token: z.string().max(100).nullable() }),
  /** Asks for a seat or to watch. The token counts once the host admits the device. */
  'guest.knock': z.object({ name: z.string().trim().min(1).max(MAX_DEVICE_NAME), seat }),
  /** Takes back the device's request, or gives up its place. */
  'guest.leave': z.object({}),

  /** Passed on to the other screens and never stored. Null says that the pen has lifted. */
  'mural.trail': z.object({ campaign, trail: trailSchema.nullable() }),
  /** Anyone may play or lift the one pause card, which lies over every campaign. Who did is neither told nor kept. */
  'table.pause': z.object({ campaign: campaign.optional(), paused: z.boolean() }),
  /** From then on the connection hears of the card, whichever campaign it has open, if any. */
  'pause.read': z.object({}),
  'table.bounds': z.object({ campaign, bounds: boundsSchema }),
};

export interface Device {
  id: string;
  name: string;
  /** What it holds, or while it knocks, what it asks for. */
  seat: number | null;
  admitted: boolean;
  connected: boolean;
}

/** For the host's eyes. */
export interface Invite {
  networks: { name: string; address: string }[];
  /** Null while the table is closed. */
  open: {
    campaign: string;
    game: string;
    title: string;
    /** The players' names. */
    seats: string[];
    network: string;
    url: string;
    drawers: PenPolicy;
    devices: Device[];
  } | null;
  /** Why devices cannot reach a table that was opened to them: its port or its network has gone. */
  trouble?: string;
}

/** All that a device learns before it is admitted. */
interface Door {
  title: string;
  seats: { name: string; taken: boolean }[];
}

/** What a device is to the table. */
export type GuestStatus =
  | ({ is: 'stranger' } & Door)
  | ({ is: 'knocking'; asksFor: number | null } & Door)
  /** `penHolder` says who may draw, when this device may not. */
  | { is: 'admitted'; campaign: string; seat: number | null; mayDraw: boolean; penHolder?: PenRole };

export interface TableBounds {
  campaign: string;
  title: string;
  bounds: Bounds;
}

/** The pause card, with the lines and veils of the screen's own campaign and of the one that is open to devices. */
export interface Pause {
  tables: TableBounds[];
  paused: boolean;
}

/** What every screen at a table knows beside the game. */
export interface Presence {
  paused: boolean;
  bounds: Bounds;
  /** The seats that a device holds. */
  devices: { seat: number; connected: boolean }[];
  /** How many connections have the campaign open. */
  screens: number;
}

export interface GuestAnswers {
  ping: null;
  'invite.read': Invite;
  'invite.open': Invite;
  'invite.close': null;
  'invite.seat': null;
  'invite.remove': null;
  'invite.drawers': null;
  'guest.hello': GuestStatus;
  'guest.knock': { token: string };
  'guest.leave': null;
  'mural.trail': null;
  'table.pause': null;
  'pause.read': Pause;
  'table.bounds': null;
}

export type GuestNotice =
  | { type: 'invite'; invite: Invite }
  | { type: 'standing'; standing: GuestStatus }
  | { type: 'pause'; pause: Pause }
  /** Also sent to a connection as it opens a table, before the reply. */
  | { type: 'company'; campaign: string; company: Presence }
  /** `pen` tells one connection's trail from another's. */
  | { type: 'trail'; campaign: string; pen: string; trail: Trail | null };
