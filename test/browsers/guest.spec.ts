import { brushSchema } from '../../shared/mural/media/media.ts';
import { Group } from '../e2e/group.ts';
import { expect, line } from '../e2e/harness/index.ts';
import { visit } from '../e2e/harness/page.ts';
import { ring, studioOf } from '../e2e/studio.ts';
import { differenceOf, halved } from '../frozen/pictures.ts';
import { test } from './fixture.ts';
import { type Browser, ENGINE_NAMES } from './webdriver.ts';

const SKIN = '[role="application"]';
const PROMPT = '[aria-label="What happens now"]';
const BRUSHES = '[aria-label="Brushes"] button';
const IN_HAND = '[aria-label="Tools"] button[aria-pressed="true"]';
/** Of 255 levels. Each browser smooths an edge in its own way, by up to 43. A missing stroke is further off. */
const SMOOTHING = 60;

/** Runs in either page. */
function readSkin(selector: string) {
  const skin = document.querySelector(selector);
  const { x, y, width, height } = skin.getBoundingClientRect();
  return { x, y, width, height, png: skin.querySelector('canvas').toDataURL() };
}

async function join(app, guest: Browser, players: string[]) {
  const { button } = studioOf(app);
  const setup = { players, artist: 0, drawnByHand: false };
  const { id: campaign } = await app.call('campaigns.create', { title: 'Salt and Ash', game: 'chronicles', setup });
  await visit(app.page, 'table', campaign);
  await button('Invite').click();
  await button('Open the table').click();
  await expect.poll(async () => (await app.call('invite.read')).open).not.toBeNull();
  await guest.goto((await app.call('invite.read')).open.url);
  await guest.tap('Ada');
  await button('Admit Ada').click();
  await button('Close').click();
  await guest.find('.top-bar [role="status"]', /Connected/);
  expect(await guest.evaluate(() => isSecureContext)).toBe(false);
}

/** A stroke in each brush of the picker, a filled ring, a pattern and a word. */
async function paint(guest: Browser) {
  const box = await guest.evaluate(readSkin, SKIN);
  const at = (x, y) => ({ x: box.x + box.width * x, y: box.y + box.height * y });
  await guest.tap(/./, IN_HAND);
  await guest.find(BRUSHES);
  const media = await guest.evaluate((all) => [...document.querySelectorAll(all)].map((b) => b.textContent), BRUSHES);
  await guest.escape();
  for (const [row, name] of media.entries()) {
    await guest.tap(/./, IN_HAND);
    await guest.tap(name, BRUSHES);
    await guest.escape();
    await guest.stroke(line(at(0.2, 0.35 + row * 0.05), at(0.5, 0.35 + row * 0.05), 6));
  }
  await guest.stroke(ring(at(0.75, 0.45), 40, 16));
  await guest.tap('Fill');
  await guest.stroke([at(0.75, 0.45)]);
  await guest.tap('Pattern');
  await guest.tap('Trees');
  await guest.stroke(line(at(0.55, 0.62), at(0.8, 0.62), 6));
  await guest.tap('Text');
  await guest.stroke([at(0.6, 0.4)]);
  await guest.type('.text-bar textarea', 'Salt');
  await guest.tap('Place text');
}

/** Gives the host's mural the size of the guest's, and tells how far apart their pixels are. */
async function compare(app, guest: Browser) {
  const read = () => Promise.all([app.page.evaluate(readSkin, SKIN), guest.evaluate(readSkin, SKIN)]);
  const [mine, theirs] = await read();
  const { width, height } = await app.page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  await app.resize({
    width: Math.round(width + theirs.width - mine.width),
    height: Math.round(height + theirs.height - mine.height),
  });
  await studioOf(app).settled();
  await guest.find(`${SKIN}[aria-busy="false"]`);
  const pngs = (await read()).map(({ png }) => Buffer.from(png.split(',')[1], 'base64'));
  const [host, other] = pngs.map(halved);
  expect([other.width, other.height]).toEqual([host.width, host.height]);
  return differenceOf(host, other);
}

for (const engine of ENGINE_NAMES) {
  test.describe(engine, () => {
    test.use({ engine });

    test('joins a war, plays a step, paints in every medium and shows the host’s mural', async ({ app, other }) => {
      const host = new Group(app);
      await join(app, other, host.names);

      await other.tap('Draw a card');
      await other.find(`${PROMPT} h2`, /names the Aspect/);
      await other.type(`${PROMPT} :is(input, textarea)`, 'River folk');
      await other.tap('Write it on the SKIN');
      await host.see('Bram draws a card');
      await expect(host.chronicle).toContainText('River folk');

      await paint(other);
      const drawn = async () => {
        const marks = (await studioOf(app).marks()).filter(({ tie }) => !tie);
        return new Set(marks.map(({ kind, brush }) => brush?.kind ?? kind));
      };
      await expect.poll(drawn).toEqual(new Set([...brushSchema.shape.kind.options, 'fill', 'text']));

      await expect.poll(async () => (await compare(app, other)).worst, { timeout: 60_000 }).toBeLessThan(SMOOTHING);
    });
  });
}
