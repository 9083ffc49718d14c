import { z } from 'zod';
import type { Snapshot } from '../mural/mural.ts';
import type { Plot, SiteFacts } from '../mural/scenery.ts';

export const MAX_TITLE_LENGTH = 120;

export const titleSchema = z
  .string()
  .trim()
  .min(1, 'A title is needed')
  .max(MAX_TITLE_LENGTH, `A title is at most ${MAX_TITLE_LENGTH} characters`);

/** What everyone may know of a campaign without opening it. */
export interface Summary {
  players: string[];
  /** "Scene 2 of 4", "The Iho won". */
  progress: string;
  finished: boolean;
  /** A side that every campaign of the game has, so that the archive can be sifted by it. */
  victor: string | null;
  dead: { side: string; count: number }[];
}

export interface CampaignCard extends Summary {
  id: string;
  title: string;
  /** A key of the game registry. */
  game: string;
  /** ISO 8601. */
  createdAt: string;
  updatedAt: string;
}

/** The rules side of an open campaign. It holds no secret. */
export interface TableView<View = unknown> {
  id: string;
  title: string;
  game: string;
  /** Rises with every step and every undo. A command names the one it was made against. */
  step: number;
  view: View;
  sites: SiteFacts[];
  plots: Plot[];
  ordered: boolean;
  /** The step that undo would take back. If it revealed something, the table must agree first. */
  undo: { label: string; revealed: boolean } | null;
  /** The one that it would take back with `keepAsides`, and how many notes and corrections were made since. */
  undoPlay: { label: string; revealed: boolean; step: number; asides: number } | null;
  /** What redo would bring back, and the numbers of all the steps that can be redone, that one first. */
  redo: { label: string; steps: number[] } | null;
}

export interface OpenedTable {
  table: TableView;
  mural: Snapshot;
  /** How many pages of marks there are, if they were asked for in pages. */
  pages?: number;
}

/** A table whose mural has no art or marks yet. */
export interface Glance extends OpenedTable {
  /** No mark has a higher `z`. */
  topZ: number;
  /** The whole sheet as Home last painted it: a WebP in base 64. */
  picture: string;
}
