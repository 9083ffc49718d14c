import type { Result } from '../result.ts';
import type { MenuAction } from './menu-actions.ts';
import type { Backup, Place } from './recovery.ts';

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** What the preload gives the page as `window.seriphin`. A browser has none. Its names are released. */
export interface Bridge {
  send(text: string): void;
  listen(onMessage: (text: string) => void): void;
  /** Asks where to save, and gives the path, or null if the user thought better of it. */
  saveFile(name: string, bytes: Uint8Array): Promise<Result<string | null>>;
  /** The same for a new folder of files. */
  saveFolder(name: string, files: NamedFile[]): Promise<Result<string | null>>;
  /** Prints a page that holds all that it needs. It runs no script and can fetch nothing. */
  printPdf(html: string): Promise<Result<Uint8Array>>;
  /** The picture on the clipboard as a PNG, or null if there is none. */
  readPicture(): Promise<Result<Uint8Array<ArrayBuffer> | null>>;
  /** Shows a campaign in the second window. */
  openDisplay(campaign: string): Promise<Result<null>>;
  /** These work even while the store will not open. */
  keeping: {
    backups(): Promise<Result<Backup[]>>;
    /** Null begins with an empty archive. Unless it is refused, the page is loaded anew. */
    restore(name: string | null): Promise<Result<null>>;
    /** Tries the store again, and loads the page anew. */
    retry(): Promise<Result<null>>;
    /** Shows it in the file manager, and gives its path. */
    show(place: Place): Promise<Result<string>>;
  };
  /** Pops the menus up at a point of the page. */
  showMenu(at: { x: number; y: number }): Promise<Result<null>>;
  /** Hears what the menus and the system ask, from before the page was ready too. Gives the function that stops. */
  takeOrders(handle: (action: MenuAction) => void): () => void;
}
