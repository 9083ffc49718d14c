import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base } from '../e2e/harness/index.ts';
import { openLan } from './lan.ts';
import { type Browser, type Engine, openBrowser } from './webdriver.ts';

/** `other` is a real WebKit or Firefox, as `test.use({ engine })` says. An error in its page fails the test. */
export const test = base.extend<{ engine: Engine; other: Browser }>({
  engine: ['WebKit', { option: true }],

  other: async ({ engine, folder, errors }, use, info) => {
    const [lan, home] = [await openLan(), join(folder, 'browser')];
    await mkdir(home);
    const browser = await openBrowser(engine, home, lan.proxy);
    await use(browser);
    try {
      errors.push(...(await browser.errors()));
      await writeFile(info.outputPath(`${engine}.png`), await browser.screenshot());
    } finally {
      await browser.close();
      lan.close();
    }
  },
});
