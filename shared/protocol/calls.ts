import { z } from 'zod';
import { idSchema } from '../id.ts';
import { letteringSchema, shapeSchema } from '../mural/art.ts';
import { changeSchema } from '../mural/changes.ts';
import { MARK_FIELDS, type Mark } from '../mural/marks.ts';
import type { Patch } from '../patch.ts';
import type { Result } from '../result.ts';
import { whole } from '../whole.ts';
import { type ArchiveAnswers, archiveCalls } from './archive.ts';
import type { ExportKit } from './export-kit.ts';
import { type GuestAnswers, guestCalls } from './guests.ts';
import type { Bookmark, LoggedGesture } from './history.ts';
import { type Lettered, MAX_NAME_LENGTH, MAX_QUERY_LENGTH, type SymbolEntry } from './library.ts';
import type { Notice } from './notices.ts';
import type { Story } from './story.ts';
import { type CampaignCard, type Glance, type OpenedTable, type TableView, titleSchema } from './table.ts';

const MAX_FURTHER_MOVES = 200;
const MAX_GESTURE_CHANGES = 200_000;
/** From the host's own browser page. A larger message closes its socket, as soon as its length is known. */
export const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

const campaign = idSchema;
const seat = z.int().min(0).max(15);
const step = z.int().min(0);
const move = z.object({ seat: seat.nullable(), command: z.unknown() });
const symbolName = z
  .string()
  .trim()
  .min(1, 'A name is needed')
  .max(MAX_NAME_LENGTH, `A name is at most ${MAX_NAME_LENGTH} characters`);

/** Everything that a renderer can ask of the host. A call with an `id` is applied once however often it is sent. */
export const calls = {
  ...archiveCalls,
  ...guestCalls,

  'campaigns.list': z.object({}),
  /** A `practice` campaign is never listed, searched or backed up, and is gone at the next start. */
  'campaigns.create': z.object({
    title: titleSchema,
    game: idSchema,
    setup: z.unknown(),
    practice: z.boolean().optional(),
  }),
  'campaigns.rename': z.object({ campaign, title: titleSchema }),
  /** The rules side of a campaign, without opening it. */
  'campaigns.view': z.object({ campaign }),
  'campaigns.story': z.object({ campaign }),
  /** Where the story stood after each step. */
  'campaigns.bookmarks': z.object({ campaign }),

  /** Something to show and draw on while a huge mural is read. Null if it is not huge, or has no picture yet. */
  'table.glance': z.object({ campaign }),
  /**
   * A connection hears notices of the one campaign that it opened last. `paged` gives only the first page of marks.
   * With `patches`, each `table` notice after the connection's first comes as a patch to the one before.
   */
  'table.open': z.object({ campaign, paged: z.boolean().optional(), patches: z.boolean().optional() }),
  /** The next page of marks, as they stood when the table was opened. */
  'table.marks': z.object({}),
  'table.close': z.object({}),
  /** `seat` is who the host's window acts for; null is the whole table. `further` moves join it in one step. */
  'table.play': move.extend({ campaign, id: idSchema, step, further: z.array(move).max(MAX_FURTHER_MOVES).optional() }),
  /** With `keepAsides` it takes back the latest step of play, and the notes and corrections made since then stay. */
  'table.undo': z.object({ campaign, id: idSchema, step, agreed: z.boolean(), keepAsides: z.boolean().optional() }),
  'table.redo': z.object({ campaign, id: idSchema, step }),
  'table.peek': z.object({ campaign, seat }),
  'mural.draw': z.object({
    campaign,
    id: idSchema,
    // A caller may make a stamp by copying a stroke, brush and all.
    changes: whole(z.array(changeSchema).min(1).max(MAX_GESTURE_CHANGES), MARK_FIELDS),
  }),
  /** A page of the gestures whose sequence is past `after`. It ends early once it has `characters` of changes. */
  'mural.log': z.object({ campaign, after: z.int().min(0), characters: z.int().min(1).optional() }),

  /** The painted places are slow to make, so they are listed only when their group is asked for. */
  'library.symbols': z.object({ group: z.literal('pictures').optional() }),
  'library.symbol': z.object({ symbol: idSchema }),
  'library.search': z.object({ query: z.string().max(MAX_QUERY_LENGTH) }),
  'library.letter': letteringSchema,
  'library.save': z.object({
    name: symbolName,
    shapes: z.array(shapeSchema).min(1).max(5_000),
    credit: z.literal('game-icons').optional(),
  }),
  'library.delete': z.object({ symbol: idSchema }),
  /** Null brings back the library's own. */
  'library.rename': z.object({ symbol: idSchema, name: symbolName.nullable() }),
  'library.standIn': z.object({ symbol: idSchema, own: idSchema.nullable() }),

  'share.kit': z.object({ campaign }),

  'settings.read': z.object({ key: idSchema }),
  'settings.write': z.object({ key: idSchema, value: z.string().max(100_000) }),
};

export interface Answers extends ArchiveAnswers, GuestAnswers {
  'campaigns.list': CampaignCard[];
  'campaigns.create': CampaignCard;
  'campaigns.rename': null;
  'campaigns.view': TableView;
  'campaigns.story': Story;
  'campaigns.bookmarks': Bookmark[];
  'table.glance': Glance | null;
  'table.open': OpenedTable;
  'table.marks': Mark[];
  'table.close': null;
  'table.play': null;
  'table.undo': null;
  'table.redo': null;
  'table.peek': unknown;
  'mural.draw': null;
  'mural.log': LoggedGesture[];
  'library.symbols': SymbolEntry[];
  'library.symbol': SymbolEntry | null;
  'library.search': SymbolEntry[];
  'library.letter': Lettered;
  'library.save': SymbolEntry;
  'library.delete': null;
  'library.rename': null;
  'library.standIn': null;
  'share.kit': ExportKit;
  'settings.read': string | null;
  'settings.write': null;
}

export type CallName = keyof typeof calls;
export type Params<Name extends CallName> = z.infer<(typeof calls)[Name]>;

/** Both transports carry these as JSON text. Notices caused by a call arrive before its reply. */
export const requestSchema = z.object({ ref: z.int(), call: z.string().max(80), params: z.unknown() });
export type HostMessage = { ref: number; result: Result<unknown> } | { notice: Notice } | { tablePatch: Patch };
