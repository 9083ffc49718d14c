import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { app, type BrowserWindow, dialog, Menu } from 'electron';
import { z } from 'zod';
import { CAMPAIGN_FILE_ENDING } from '../../shared/protocol/archive.ts';
import type { MenuAction } from '../../shared/protocol/menu-actions.ts';
import { messageOf, ok, parse, type Result } from '../../shared/result.ts';
import { listCampaigns } from '../store/campaigns.ts';
import { MENU_ACTION } from './channels.ts';
import { buildMenu, type Recent } from './menu.ts';
import { onOpenedFile, readOpenedFile } from './opened-files.ts';
import { showPlace } from './recovery.ts';
import type { HostSupervisor } from './supervisor.ts';
import { bringForward } from './window.ts';

const MOST_RECENT = 8;
const pixels = z.number().min(0).max(100_000);
const pointSchema = z.object({ x: pixels, y: pixels });

/** What the page may ask of the menus. */
export interface Desktop {
  /** The page is ready for orders. */
  onMenuAction(): Promise<Result<null>>;
  showMenu(at: unknown): Promise<Result<null>>;
}

/** Joins the main window to the menus, and to the files that the system asks it to open. */
export function joinDesktop(window: BrowserWindow, supervisor: HostSupervisor): Desktop {
  const page = window.webContents;
  /** Null while the page is listening. */
  let waiting: MenuAction[] | null = [];
  let reading = Promise.resolve();
  let recent: Recent[] | undefined;
  let lastFolder: string | undefined;

  function action(given: MenuAction): void {
    if (window.isDestroyed()) return;
    bringForward(window);
    if (waiting) waiting.push(given);
    else page.send(MENU_ACTION, given);
  }

  function open(path: string): void {
    reading = reading.then(async () => action({ type: 'import', file: await readOpenedFile(path) }));
  }

  async function chooseFiles(): Promise<void> {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: 'Open a campaign file',
      defaultPath: lastFolder ?? app.getPath('documents'),
      filters: [
        { name: 'Seriphin campaigns', extensions: [CAMPAIGN_FILE_ENDING.slice(1), 'zip'] },
        { name: 'All files', extensions: ['*'] },
      ],
      properties: ['openFile', 'multiSelections'],
    });
    lastFolder = filePaths[0] ? dirname(filePaths[0]) : lastFolder;
    filePaths.forEach(open);
  }

  /** A damaged archive is Home's to explain, and must not cost the menus. */
  function readRecent(): Recent[] {
    try {
      const store = supervisor.store();
      return store ? listCampaigns(store, MOST_RECENT).map(({ id, title }) => ({ id, title })) : [];
    } catch (error) {
      console.error(`The recent campaigns could not be listed: ${messageOf(error)}`);
      return [];
    }
  }

  function refreshMenu(): void {
    const now = readRecent();
    if (isDeepStrictEqual(now, recent)) return;
    recent = now;
    Menu.setApplicationMenu(
      buildMenu({ page, recent, action, chooseFiles, showLog: () => showPlace(supervisor.folder, 'log') }),
    );
  }

  refreshMenu();
  onOpenedFile(open);
  window.on('focus', refreshMenu);
  page.on('did-navigate-in-page', refreshMenu);
  page.on('did-navigate', () => {
    waiting ??= [];
  });

  return {
    async onMenuAction() {
      const early = waiting ?? [];
      waiting = null;
      for (const given of early) page.send(MENU_ACTION, given);
      return ok(null);
    },
    async showMenu(request) {
      const at = parse(pointSchema, request, 'That place');
      if (!at.ok) return at;
      refreshMenu();
      const inWindow = (length: number): number => Math.round(length * page.getZoomFactor());
      Menu.getApplicationMenu()?.popup({ window, x: inWindow(at.value.x), y: inWindow(at.value.y) });
      return ok(null);
    },
  };
}
