import { expect, type Locator, type Page } from 'playwright/test';

const MOST_TABS = 150;

/** Runs in the page. Which way the target lies from the focus, and whether the focus can be seen. */
function bearing(target: Element) {
  const focused = document.activeElement;
  const isRinged = [focused, focused.closest('li') ?? focused].some(
    (one) => getComputedStyle(one).outlineStyle !== 'none',
  );
  const isBehind = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
  const { top, bottom } = focused.getBoundingClientRect();
  const isSeen = isRinged && bottom > 0 && top < innerHeight;
  return { key: focused === target ? null : isBehind ? 'Shift+Tab' : 'Tab', isSeen };
}

/** Comes to a control by Tab and Shift+Tab alone, and expects to see that it has the focus. Gives the presses. */
export async function tabTo(control: Locator) {
  await expect(control).toBeEnabled();
  for (let presses = 0; presses < MOST_TABS; presses++) {
    const { key, isSeen } = await control.evaluate(bearing);
    if (!key) {
      expect(isSeen, `the focus shows on ${control}`).toBe(true);
      return presses;
    }
    await control.page().keyboard.press(key);
  }
  throw new Error(`The keyboard cannot reach ${control}`);
}

/** What a screen reader was last told of the game. */
export function announced(page: Page) {
  return page.locator('.announcer[aria-live]');
}
