import type { ConsoleMessage, Page } from 'playwright/test';

/** Adds a page's errors to `errors`, including those from before this call. */
export async function watchErrors(page: Page, errors: string[]) {
  const onError = (error: Error) => errors.push(error.stack ?? error.message);
  const onMessage = (message: ConsoleMessage) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  };
  page.on('pageerror', onError).on('console', onMessage);
  page.on('crash', () => errors.push('The page crashed.'));
  (await page.pageErrors()).forEach(onError);
  (await page.consoleMessages()).forEach(onMessage);
}
