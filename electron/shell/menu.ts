import { app, type MenuItemConstructorOptions as Item, Menu, type WebContents } from 'electron';
import { GAME_INFOS } from '../../shared/games/registry.ts';
import type { MenuAction } from '../../shared/protocol/menu-actions.ts';

export interface Recent {
  id: string;
  title: string;
}

interface Parts {
  page: WebContents;
  recent: Recent[];
  action(action: MenuAction): void;
  chooseFiles(): void;
  showLog(): void;
}

const IS_MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };
const ZOOMS = [0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

function fileMenu({ recent, action, chooseFiles }: Parts): Item {
  const campaigns = recent.map(({ id, title }) => ({
    // A lone ampersand would underline the next letter.
    label: title.replaceAll('&', '&&').replace(/\p{Cc}/gu, ' '),
    click: () => action({ type: 'open', campaign: id }),
  }));
  const games = GAME_INFOS.map(({ id, newLabel, accelerator }) => ({
    label: `${newLabel}…`,
    accelerator,
    click: () => action({ type: 'new-game', game: id }),
  }));
  return {
    label: 'File',
    submenu: [
      ...games,
      { label: 'New blank SKIN', accelerator: 'CmdOrCtrl+Shift+N', click: () => action({ type: 'blank-skin' }) },
      { label: 'Open campaign file…', accelerator: 'CmdOrCtrl+O', click: chooseFiles },
      { label: 'Recent', enabled: campaigns.length > 0, submenu: campaigns },
      LINE,
      { label: 'Back up…', click: () => action({ type: 'back-up' }) },
      LINE,
      IS_MAC ? { role: 'close' } : { role: 'quit', label: 'Quit', accelerator: 'Ctrl+Q' },
    ],
  };
}

/** Each item presses its keys, so that it acts on the mural or on a text field as they would. */
function editMenu({ page }: Parts): Item {
  const pressing = (label: string, keyCode: string, withShift = false): Item => ({
    label,
    accelerator: `Ctrl+${withShift ? 'Shift+' : ''}${keyCode}`,
    registerAccelerator: false,
    click() {
      for (const type of ['keyDown', 'keyUp'] as const) {
        page.sendInputEvent({ type, keyCode, modifiers: withShift ? ['control', 'shift'] : ['control'] });
      }
    },
  });
  return {
    label: 'Edit',
    submenu: [
      pressing('Undo', 'Z'),
      pressing('Redo', 'Z', true),
      LINE,
      pressing('Cut', 'X'),
      pressing('Copy', 'C'),
      pressing('Paste', 'V'),
      pressing('Select all', 'A'),
    ],
  };
}

/** This zoom is the whole interface's. The mural's has the same keys without Ctrl. */
function viewMenu({ page }: Parts): Item {
  const zoom = (choose: (now: number) => number | undefined) => (): void => {
    const now = Number(page.getZoomFactor().toFixed(2));
    page.setZoomFactor(choose(now) ?? now);
  };
  const larger = { label: 'Zoom in', click: zoom((now) => ZOOMS.find((step) => step > now)) };
  return {
    label: 'View',
    submenu: [
      { ...larger, accelerator: 'CmdOrCtrl+Plus' },
      { ...larger, accelerator: 'CmdOrCtrl+=', visible: false },
      { label: 'Zoom out', accelerator: 'CmdOrCtrl+-', click: zoom((now) => ZOOMS.findLast((step) => step < now)) },
      { label: 'Actual size', accelerator: 'CmdOrCtrl+0', click: zoom(() => 1) },
      LINE,
      { role: 'togglefullscreen', label: 'Full screen' },
      ...(app.isPackaged ? [] : [{ role: 'toggleDevTools', label: 'Developer tools' } as const]),
    ],
  };
}

function macAppMenu(about: Item): Item {
  const hiding: Item[] = [{ role: 'hide' }, { role: 'hideOthers' }, { role: 'unhide' }];
  return { label: app.name, submenu: [about, LINE, { role: 'services' }, LINE, ...hiding, LINE, { role: 'quit' }] };
}

export function buildMenu(parts: Parts): Menu {
  const about: Item = { label: 'About Seriphin', click: () => parts.action({ type: 'about' }) };
  const help: Item = {
    label: 'Help',
    role: 'help',
    submenu: [{ label: 'Show the error log', click: parts.showLog }, about],
  };
  // Text fields on macOS need the system's own Edit menu for their keys. The page hears a key before that menu does.
  return Menu.buildFromTemplate(
    IS_MAC
      ? [macAppMenu(about), fileMenu(parts), { role: 'editMenu' }, viewMenu(parts), { role: 'windowMenu' }, help]
      : [fileMenu(parts), editMenu(parts), viewMenu(parts), help],
  );
}
