import type { Result } from '../result.ts';

/** What the preload gives the page as `window.seriphin`. A browser has none. */
export interface Bridge {
  send(text: string): void;
  listen(onMessage: (text: string) => void): void;
  /** Asks where to save, and gives the path, or null if the user thought better of it. */
  saveFile(name: string, bytes: Uint8Array): Promise<Result<string | null>>;
}
