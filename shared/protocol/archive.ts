import { z } from 'zod';
import { idSchema } from '../id.ts';
import type { CampaignCard } from './table.ts';

const MB = 1024 * 1024;

export const PAGE_SIZE = 24;
export const MAX_SEARCH_LENGTH = 200;
export const CAMPAIGN_FILE_ENDING = '.seriphin';
/** As it lies on the disk, packed. */
export const MAX_FILE_BYTES = 2048 * MB;
/** A file crosses the connection in parts of this size, so none is too large for a message. */
export const PART_BYTES = 3 * MB;

export const HOLDS_SECRETS =
  'A campaign file is a private copy. It holds every secret: hands, ballots and how the cards and dice will fall.';

export const SORTS = ['changed', 'newest', 'oldest', 'title', 'dead'] as const;
export type Sort = (typeof SORTS)[number];

const campaign = idSchema;
const name = z.string().max(1_000);

export const archiveCalls = {
  'archive.page': z.object({
    search: z.string().max(MAX_SEARCH_LENGTH, `A search is at most ${MAX_SEARCH_LENGTH} characters`),
    sort: z.enum(SORTS),
    /** Null lets either through. */
    finished: z.boolean().nullable(),
    victor: z.string().max(200).nullable(),
    game: idSchema.nullable().default(null),
    binned: z.boolean(),
    /** From 0. One past the end gives the last. */
    page: z.int().min(0),
  }),
  /** With `newLayout` the copy's mural is laid out afresh, as a new game's would be. */
  'archive.duplicate': z.object({ campaign, newLayout: z.boolean().optional() }),
  /** False restores it. */
  'archive.bin': z.object({ campaign, binned: z.boolean() }),
  /** Null goes back to the day that it was begun. */
  'archive.date': z.object({ campaign, playedOn: z.iso.date('A date is a year, a month and a day').nullable() }),
  'archive.emptyBin': z.object({}),
  'archive.thumbnail': z.object({ campaign }),
  'archive.toPaint': z.object({ campaign }),
  'archive.keepThumbnail': z.object({ campaign, sequence: z.int().min(0), image: z.base64().max(2 * MB) }),

  /** Null backs up the whole archive. A connection holds one file at a time, coming or going. */
  'files.export': z.object({ campaign: campaign.nullable() }),
  /** The next part of what was exported. */
  'files.download': z.object({}),
  'files.upload': z.object({ name, part: z.int().min(0), bytes: z.base64().max((PART_BYTES / 3) * 4) }),
  /** Imports what was uploaded. `asCopy` makes a new campaign even of one that is here already. */
  'files.import': z.object({ name, asCopy: z.boolean() }),
};

export type GalleryQuery = z.infer<(typeof archiveCalls)['archive.page']>;

/** Some words of a campaign, cut into those that a search matched and those around them. */
export type Snippet = { text: string; matched: boolean }[];

export interface GalleryCard extends CampaignCard {
  /** It was imported beside the campaign that it began as. */
  isCopy: boolean;
  /** As `2009-06-21`. Until it is set, the day that the campaign was begun. */
  playedOn: string;
  /** Null with no search, or when the title says it all. */
  snippet: Snippet | null;
}

export interface GalleryPage {
  cards: GalleryCard[];
  page: number;
  /** How many campaigns fit the query, on all pages. */
  found: number;
  /** If none does, how many in the bin would. */
  foundInBin: number;
  kept: number;
  binned: number;
  victors: string[];
  /** The ids of the games that the archive has campaigns of. */
  games: string[];
}

export interface Thumbnail {
  /** A WebP in base 64. */
  image: string;
  isCurrent: boolean;
}

export interface ToPaint {
  /** The last gesture that it shows. */
  sequence: number;
  /** A snapshot as JSON, so that only a worker need parse it. */
  mural: string;
}

export interface Exported {
  /** What to call the file. */
  name: string;
  campaigns: number;
  /** Why each campaign that a backup lacks could not be read. */
  leftOut: string[];
}

export const ARRIVALS = {
  added: 'was added',
  updated: 'was brought up to date',
  copied: 'had parted ways with the one here, so it was added as a copy',
  restored: 'was here already, and is back from the bin',
  same: 'is here already',
  older: 'is here already, and the one here has gone further',
} as const;

/** What became of one campaign of a file. `id` is that of the campaign here. */
export interface Arrival {
  id: string;
  title: string;
  outcome: keyof typeof ARRIVALS;
  /** Sentences on what else the file held: another title, a new line or veil. */
  notes?: string[];
}

export interface ArchiveAnswers {
  'archive.page': GalleryPage;
  'archive.duplicate': { id: string; title: string };
  'archive.bin': null;
  'archive.date': null;
  'archive.emptyBin': null;
  'archive.thumbnail': Thumbnail | null;
  'archive.toPaint': ToPaint;
  'archive.keepThumbnail': null;
  'files.export': Exported;
  'files.download': { bytes: string; isLast: boolean };
  'files.upload': null;
  'files.import': Arrival[];
}

/** `files` tells whoever exports or imports how many campaigns have been dealt with. */
export type ArchiveNotice =
  { type: 'archive' } | { type: 'files'; doing: 'Packing' | 'Checking' | 'Adding'; done: number };

export function tooLarge(name: string): string {
  return `${name} is too large: a campaign file is at most ${MAX_FILE_BYTES / (1024 * MB)} GB.`;
}
