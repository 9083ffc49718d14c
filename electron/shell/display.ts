import { type BrowserWindow, screen } from 'electron';
import { idSchema } from '../../shared/id.ts';
import { messageOf, ok, parse, type Result } from '../../shared/result.ts';
import { addressOf } from '../../shared/route.ts';
import { bringForward } from './window.ts';

/** A TV is most likely the screen that the main window is not on. */
function placeApart(display: BrowserWindow, main: BrowserWindow): void {
  const { id } = screen.getDisplayMatching(main.getBounds());
  const other = screen.getAllDisplays().find((one) => one.id !== id);
  if (other) display.setBounds(other.workArea);
}

/** Gives the function that shows a campaign on the table display. There is one display, and it closes with `main`. */
export function displayFor(
  main: BrowserWindow,
  address: string,
  newWindow: () => BrowserWindow,
): (campaign: unknown) => Promise<Result<null>> {
  let display: BrowserWindow | null = null;
  main.on('closed', () => display?.destroy());

  function open(): BrowserWindow {
    const window = newWindow();
    // A screen share goes on showing it while it lies behind other windows.
    window.webContents.setBackgroundThrottling(false);
    window.on('closed', () => {
      display = null;
    });
    placeApart(window, main);
    return window;
  }

  return async (request) => {
    const campaign = parse(idSchema, request, 'That campaign');
    if (!campaign.ok) return campaign;
    display ??= open();
    bringForward(display);
    // Closing it while it loads rejects this.
    await display
      .loadURL(address + addressOf({ screen: 'display', campaign: campaign.value }))
      .catch((error: unknown) => console.error(messageOf(error)));
    return ok(null);
  };
}
