import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, type Size, screen } from 'electron';
import { z } from 'zod';
import { messageOf } from '../../shared/result.ts';
import { writeWholeSync } from '../disk/write-whole.ts';
import { centredIn, onScreen } from './on-screen.ts';

const USUAL_SIZE: Size = { width: 1600, height: 1000 };
const SETTLE_MS = 300;

const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  isMaximised: z.boolean(),
});
type Place = z.infer<typeof placeSchema>;

function memoryFile(): string {
  return join(app.getPath('userData'), 'window.json');
}

/** `--window-size=1280x720`. */
function askedSize(): [number, number] | null {
  const asked = /^(\d{3,4})[x,](\d{3,4})$/.exec(app.commandLine.getSwitchValue('window-size'));
  return asked && [Number(asked[1]), Number(asked[2])];
}

function recall(): Place | undefined {
  try {
    return placeSchema.parse(JSON.parse(readFileSync(memoryFile(), 'utf8')));
  } catch {
    return undefined;
  }
}

/** On X11 `getNormalBounds` gives a maximised window's own, so the last ordinary ones are noted as they settle. */
function remember(window: BrowserWindow): void {
  let bounds = window.getBounds();
  let settling: NodeJS.Timeout | undefined;
  const note = (): void => {
    if (!window.isDestroyed() && window.isNormal()) bounds = window.getBounds();
  };
  const noteSoon = (): void => {
    clearTimeout(settling);
    settling = setTimeout(note, SETTLE_MS);
  };
  window.on('resize', noteSoon).on('move', noteSoon);
  window.on('close', () => {
    note();
    try {
      writeWholeSync(memoryFile(), JSON.stringify({ bounds, isMaximised: window.isMaximized() } satisfies Place));
    } catch (error) {
      console.error(`The window’s place could not be kept: ${messageOf(error)}`);
    }
  });
}

/** The size that was asked for, or as much of the usual one as the screen has room for. */
export function placeAfresh(window: BrowserWindow): void {
  const asked = askedSize();
  if (asked) {
    window.setContentSize(...asked);
    window.center();
  } else window.setBounds(centredIn(screen.getPrimaryDisplay().workArea, USUAL_SIZE));
}

/** Where the window was last closed. A size that was asked for comes first, and is not remembered. */
export function placeAsBefore(window: BrowserWindow): void {
  const place = askedSize() ? undefined : recall();
  if (place) {
    const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
    window.setBounds(onScreen(place.bounds, screens, screen.getPrimaryDisplay().workArea));
  } else placeAfresh(window);
  if (!askedSize()) remember(window);
  if (place?.isMaximised) window.maximize();
}
