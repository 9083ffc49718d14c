import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright/test';

/** A little over the app's own measure of a double tap. */
const DOUBLE_TAP_MS = 500;

let isTaught = false;

/**
 * Playwright acts faster than a person, so the app would take two of its acts for one double tap. From now on, in every
 * page, the mouse comes to each click from elsewhere, and an Enter straight after an Enter waits its turn.
 */
export function actDeliberately(page: Page) {
  if (isTaught) return;
  isTaught = true;
  const [locator, keyboard] = [page.locator('body'), page.keyboard].map(Object.getPrototypeOf);
  let [clickedAt, enteredAt] = [0, 0];

  const { click } = locator;
  locator.click = async function (options) {
    if (Date.now() - clickedAt < DOUBLE_TAP_MS) await this.page().mouse.move(0, 0);
    await click.call(this, options);
    clickedAt = Date.now();
  };

  for (const presser of [locator, keyboard]) {
    const { press } = presser;
    presser.press = async function (key, options) {
      if (key === 'Enter') await setTimeout(Math.max(0, enteredAt + DOUBLE_TAP_MS - Date.now()));
      await press.call(this, key, options);
      enteredAt = key === 'Enter' ? Date.now() : 0;
    };
  }
}
