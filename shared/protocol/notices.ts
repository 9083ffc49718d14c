import type { Change } from '../mural/changes.ts';
import type { ArchiveNotice } from './archive.ts';
import type { GuestNotice } from './guests.ts';
import type { RecoveryNotice } from './recovery.ts';
import type { TableView } from './table.ts';

/** What the host tells a connection unasked, always after saving. A gesture is not echoed to its sender. */
export type Notice =
  | { type: 'table'; table: TableView }
  | { type: 'mural'; campaign: string; changes: Change[] }
  | { type: 'library' }
  | ArchiveNotice
  | RecoveryNotice
  | GuestNotice;
