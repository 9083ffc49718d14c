import { join } from 'node:path';
import { newId } from '../../shared/id.ts';
import { App } from '../e2e/harness/app.ts';
import { NEW_WAR, playDrawnWar } from '../fixtures/drawn-war.ts';
import { figure, judge, median, type Report } from './report.ts';

const SIZES = [10, 1_000];
const WARM_UPS = 2;
const SEARCHES = { 'a word in every war': 'herons', 'one letter': 't', 'a word in one war': 'lodz' };

async function note(app: App, campaign: string, narration: string) {
  const { step } = (await app.call('table.open', { campaign })).table;
  await app.call('table.play', { campaign, id: newId(), step, seat: null, command: { type: 'note', narration } });
}

/** One whole war and its duplicates, each with its full logs and mural. */
async function fill(app: App, size: number) {
  const { id: campaign } = await app.call('campaigns.create', NEW_WAR);
  await playDrawnWar((call, params) => app.call(call, params), campaign);
  await note(app, campaign, 'The herons have all gone from the reeds.');
  // Away from Home, which would paint each one as it came.
  await leaveHome(app, campaign);
  const held = (await app.call('campaigns.list')).length;
  for (let count = held; count < size; count++) await app.call('archive.duplicate', { campaign });
  await note(app, campaign, 'They were seen over Łódź.');
  return campaign;
}

async function leaveHome({ page }: App, campaign: string) {
  await page.evaluate((campaign) => location.assign(`#/table/${campaign}`), campaign);
  await page.locator('.gallery').waitFor({ state: 'detached' });
  await page.evaluate(() => new Promise(requestIdleCallback));
}

/** Milliseconds from the action to the frame that shows its cards, by the page's own clock. With none, from the page's start. */
function timeToCards({ page }: App, action: { search: string } | 'home' | null) {
  return page.evaluate(async (action) => {
    const start = action ? performance.now() : 0;
    if (action === 'home') location.assign('#/');
    else if (action) {
      const input = document.querySelector('input[type=search]');
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, action.search);
      input.dispatchEvent(new Event('input', { bubbles: true }));
    }
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector('.gallery-shelf[aria-busy=false] li'));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }, action);
}

/** Lets the thumbnails arrive, so that they are charged to no later measurement. */
async function settle({ page }: App) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.thumbnail')].every(
      (frame) => frame.getBoundingClientRect().top >= innerHeight || frame.querySelector('img')?.complete,
    ),
  );
  await page.evaluate(() => new Promise(requestIdleCallback));
}

async function round(app: App, campaign: string) {
  const times: Record<string, number> = {};
  const time = async (name: string, action: Parameters<typeof timeToCards>[1]) => {
    times[name] = await timeToCards(app, action);
    await settle(app);
  };
  await leaveHome(app, campaign);
  await time('Open Home from the table', 'home');
  await app.page.reload({ waitUntil: 'commit' });
  await time('Load the window at Home', null);
  for (const [name, search] of Object.entries(SEARCHES)) {
    await time(`Search for ${name}`, { search });
    await timeToCards(app, { search: '' });
    await settle(app);
  }
  return times;
}

/** Times two real windows in turn, one with 10 campaigns and one with 1,000. */
export async function measureArchive(folder: string, rounds = 7): Promise<Report> {
  const apps = SIZES.map((size) => new App(join(folder, `archive-${size}`), [], { width: 1440, height: 900 }));
  try {
    const campaigns = [];
    for (const [index, app] of apps.entries()) {
      await app.launch();
      campaigns.push(await fill(app, SIZES[index]));
    }
    const samples = apps.map(() => []);
    for (let count = -WARM_UPS; count < rounds; count++) {
      for (const index of count % 2 ? [0, 1] : [1, 0]) {
        await apps[index].page.bringToFront();
        const times = await round(apps[index], campaigns[index]);
        if (count >= 0) samples[index].push(times);
      }
    }
    const heads = SIZES.map((size) => `${size.toLocaleString('en')} campaigns`);
    const report = { title: 'A large archive', rows: [['Median', ...heads, 'Ratio', 'Target']], misses: [] };
    for (const name of Object.keys(samples[0][0])) {
      const [few, many] = samples.map((times) => median(times.map((time) => time[name])));
      report.rows.push([
        name,
        figure(few, ' ms'),
        figure(many, ' ms'),
        ...judge(report, name, many / few, { most: 2 }),
      ]);
    }
    return report;
  } finally {
    for (const app of apps) if (app.isRunning) await app.quit();
  }
}
