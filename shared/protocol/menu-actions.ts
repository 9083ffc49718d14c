import type { Result } from '../result.ts';

export interface OpenedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** What the menus and the system ask of the window's page. */
export type MenuAction =
  | { type: 'blank-skin' | 'back-up' | 'about' }
  | { type: 'new-game'; game: string }
  | { type: 'open'; campaign: string }
  | { type: 'import'; file: Result<OpenedFile> };
