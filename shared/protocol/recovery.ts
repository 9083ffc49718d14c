import { counted } from '../words.ts';

/** How the refusal of a failed write begins. */
export const NOT_SAVED = 'That could not be saved';

/** What is wrong with the data folder. `reason` says what happened and what to do. */
export interface Trouble {
  kind: 'full' | 'read-only' | 'in-use' | 'damaged' | 'newer' | 'other';
  reason: string;
}

export const OCCASIONS = {
  rolling: 'Automatic',
  update: 'Before an update',
  restore: 'Before a restore',
} as const;
export type Occasion = keyof typeof OCCASIONS;

export interface Backup {
  /** Of its file. */
  name: string;
  /** ISO 8601. */
  takenAt: string;
  occasion: Occasion;
  bytes: number;
  /** Without those in the bin. Null if this Seriphin cannot read it. */
  campaigns: number | null;
}

/** "12 campaigns · 3.4 MB · Automatic". */
export function describeBackup({ campaigns, bytes, occasion }: Backup): string {
  const holds = campaigns === null ? 'Damaged, or from a newer Seriphin' : counted(campaigns, 'campaign');
  return [holds, `${(bytes / 2 ** 20).toFixed(1)} MB`, OCCASIONS[occasion]].join(' · ');
}

/** What can be shown in the system's file manager. */
export const PLACES = ['data', 'backups', 'log'] as const;
export type Place = (typeof PLACES)[number];

/** Only the app's own windows hear these. While `isOpen` is false every call is refused. */
export type RecoveryNotice =
  { type: 'trouble'; trouble: Trouble | null; isOpen: boolean } | { type: 'remark'; text: string };
