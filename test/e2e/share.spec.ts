import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Transformer } from '@napi-rs/image';
import { Resvg } from '@resvg/resvg-js';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { randomTurn } from '../../electron/games/chronicles/random-player.ts';
import { chanceFrom } from '../../electron/table/chance.ts';
import { GAME_ICONS_CREDIT } from '../../shared/mural/credit.ts';
import { blankSnapshot } from '../../shared/mural/mural.ts';
import { blot } from '../fixtures/blot.ts';
import { strokeThrough } from '../fixtures/strokes.ts';
import { audit, expect, line, test } from './harness/index.ts';

const button = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true });
const status = (page) => page.getByRole('dialog').getByRole('status');
const decoded = async (bytes) => PNG.sync.read(await new Transformer(bytes).png());

async function openShare(page, campaign) {
  await page.evaluate((campaign) => location.assign(`#/table/${campaign}`), campaign);
  await page.getByRole('button', { name: 'Share', exact: true }).click();
}

/** A war just past its first scene. */
async function warOfOneScene(app, title) {
  const setup = { players: ['Ada', 'Bram', 'Cleo'], artist: 0, drawnByHand: false };
  const { id: campaign } = await app.call('campaigns.create', { title, game: 'chronicles', setup });
  const { chance } = chanceFrom('players', 0);
  for (;;) {
    const { step, view } = (await app.call('table.open', { campaign })).table;
    if (view.scene?.number === 2) return campaign;
    await app.call('table.play', { campaign, id: `p${step}`, step, ...randomTurn(view, [null, 0, 1, 2], chance) });
  }
}

test('a war is shared as an image, a post and a PDF', async ({ app, folder }) => {
  const { page } = app;
  const campaign = await warOfOneScene(app, '../Salt 🐉');
  await openShare(page, campaign);
  await expect(page.getByText(/The fonts lack .🐉/u)).toBeVisible();
  await expect(page.getByLabel('Alt text', { exact: true })).toHaveValue(/between the Croen and the Iho/);

  await button(page, '1200').click();
  for (const [format, name] of [
    ['JPEG', 'a.jpg'],
    ['WebP', 'a.webp'],
    ['PNG', 'a.png'],
  ]) {
    await button(page, format).click();
    const bytes = await app.save(name, () => button(page, `Save ${format}`).click());
    expect(await decoded(bytes)).toMatchObject({ width: 1_200, height: 780 });
    expect(bytes.includes(GAME_ICONS_CREDIT)).toBe(true);
    await expect(status(page)).toContainText(`${format} · 1,200 × 780 px`);
    const shown = await page
      .getByAltText('Preview')
      .evaluate(async ({ src }) => (await (await fetch(src)).blob()).size);
    expect(shown).toBe(bytes.length);
  }
  await audit(page, 'Share image');
  expect(await app.suggestedPath()).toMatch(/[\\/]Salt 🐉\.png$/);
  await button(page, 'Copy').click();
  await expect(page.getByText('The image is copied.')).toBeVisible();
  expect(await app.inMain(({ clipboard }) => clipboard.has('image/png'))).toBe(true);

  await page.getByRole('tab', { name: 'Forum post' }).click();
  await button(page, 'Copy post').click();
  await expect(page.getByText('The post is copied.')).toBeVisible();
  await app.inMain(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
  }, folder);
  await button(page, 'Save post and images').click();
  await expect(page.getByText(`Saved ${join(folder, 'Salt 🐉')}`)).toBeVisible();
  await audit(page, 'Share post');
  const [post, ...images] = (await readdir(join(folder, 'Salt 🐉'))).sort();
  const text = await readFile(join(folder, 'Salt 🐉', post), 'utf8');
  expect([...text.matchAll(/\[attachment=\d\](.*?)\[/g)].map(([, name]) => name)).toEqual(images);
  expect(images).toHaveLength(2);
  expect(await app.inMain(({ clipboard }) => clipboard.readText())).toBe(text);

  await page.getByRole('tab', { name: 'PDF' }).click();
  const pdf = (await app.save('a.pdf', () => button(page, 'Save PDF').click())).toString('latin1');
  await audit(page, 'Share PDF');
  expect(pdf).toMatch(/^%PDF.*\+Cinzel-Bold/s);
  // Where the machine has a colour font for the 🐉, that is a small image too.
  const widths = [...pdf.matchAll(/\/Subtype \/Image\s+\/Width (\d+)/g)].map(([, width]) => Number(width));
  expect(widths.filter((width) => width > 500)).toHaveLength(2);

  await page.getByRole('tab', { name: 'Campaign file' }).click();
  await expect(page.getByText('It holds every secret')).toBeVisible();
  await app.save('a.seriphin', () => button(page, 'Save the campaign file').click());

  const { code, stdout } = await app.cli('export', campaign, '--out', 'war.bbcode', '--width', '600');
  const written = stdout.trim().split('\n');
  expect([code, written.length]).toEqual([0, 3]);
  const withoutNames = (post) => post.replace(/\].*\[\/attachment/g, '');
  expect(withoutNames(await readFile(written[2], 'utf8'))).toBe(withoutNames(text));
  expect((await decoded(await readFile(written[0]))).width).toBe(600);
  expect((await app.cli('export', campaign, '--out', 'a.png', '--location', 'Nowhere')).stderr).toContain(
    'This campaign has: 1 Place',
  );
});

test('resvg draws the SVG as the canvas draws the PNG, and a size is whole or refused', async ({ app }) => {
  const { page } = app;
  const { id: campaign } = await app.call('campaigns.create', { title: 'Ink', game: 'blank', setup: null });
  const { art: fish } = await app.call('library.symbol', { symbol: 'aspect:2' });
  const lettering = { text: 'Salt & <Ash>', face: 'title', align: 'left' };
  const { art: words } = await app.call('library.letter', lettering);
  const placed = { layer: 'rules', z: 1, color: '#1f4b66', show: 'shown', tie: null };
  const wave = (index) =>
    Array.from({ length: 12 }, (_, step) => ({
      x: 300 + (index % 40) * 45 + step * 3,
      y: 300 + Math.floor(index / 40) * 9 + 4 * Math.sin(step),
      pressure: step / 12,
    }));
  const marks = [
    // Enough ink for the painting to be shared between workers.
    ...Array.from({ length: 2_400 }, (_, index) =>
      strokeThrough(`s${index}`, wave(index), { kind: ['pen', 'brush', 'wash'][index % 3], size: 6 }),
    ),
    blot('faded', 500, 250, 700, { layer: 'wash' }),
    blot('over', 1_500, 700, 200, { z: 2 }),
    blot('corner', 2_300, 1_460, 200),
    blot('guide', 1_800, 900, 300, { show: 'guide' }),
    { ...placed, kind: 'stamp', id: 'fish', art: fish.id, at: [3, 1, -1, 3, 1_500, 1_100] },
    { ...placed, kind: 'text', id: 'words', art: words.id, lettering, at: [1, 0, 0, 1, 400, 1_200] },
  ];
  const layers = blankSnapshot().layers.map((layer) => ({ ...layer, opacity: layer.id === 'wash' ? 0.4 : 1 }));
  const changes = [
    { op: 'layers', layers },
    ...[fish, words].map((art) => ({ op: 'art', art })),
    ...marks.map((mark) => ({ op: 'add', mark })),
  ];
  await app.call('mural.draw', { campaign, id: 'ink', changes });
  await openShare(page, campaign);

  await button(page, '2400').click();
  const canvas = PNG.sync.read(await app.save('a.png', () => button(page, 'Save PNG').click()));
  const svg = (await app.save('a.svg', () => button(page, 'Save SVG').click())).toString();
  expect(svg).not.toMatch(/<(mask|script|text|image|filter|pattern|use)\b|href=|url\((?!#)/);
  expect(svg.match(/(?<=inkscape:label=")[^"]*/g)).toEqual(['Hide', 'Washes', 'Story marks', 'Ink', 'Credit']);
  const vector = PNG.sync.read(new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng());
  const differing = pixelmatch(canvas.data, vector.data, undefined, 2_400, 1_560, { threshold: 0.15 });
  expect(differing / (2_400 * 1_560)).toBeLessThan(0.001);

  await button(page, 'PNG').click();
  await button(page, 'White').click();
  const width = page.getByLabel('Width', { exact: true });
  await width.fill('20000');
  await expect(status(page)).toHaveText(/at most 16,384 pixels/);
  await expect(button(page, 'Save PNG')).toBeDisabled();
  await width.fill('16384');
  await button(page, 'Cancel').click();
  await expect(status(page)).toContainText('Cancelled');
  const largest = await app.save('b.png', () => button(page, 'Save PNG').click());
  expect([largest.readUInt32BE(16), largest.readUInt32BE(20)]).toEqual([16_384, 10_650]);
  const lastPixel = await page.getByAltText('Preview').evaluate(async ({ src }) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(await createImageBitmap(await (await fetch(src)).blob(), 16_383, 10_649, 1, 1), 0, 0);
    return [...context.getImageData(0, 0, 1, 1).data];
  });
  expect(lastPixel).toEqual([255, 0, 0, 255]);

  await width.fill('9000');
  const meanwhile = await app.save('c.png', async () => {
    await button(page, 'Save PNG').click();
    await button(page, 'Close').click();
    await app.pen.stroke(line({ x: 500, y: 400 }, { x: 700, y: 420 }));
    await expect(page.getByRole('button', { name: 'Undo drawing' })).toBeEnabled();
  });
  expect(meanwhile.readUInt32BE(16)).toBe(9_000);
  await expect(page.getByRole('progressbar')).toBeHidden();
});

test('a browser downloads, and prints with its own dialog', async ({ server, tab }) => {
  await tab.addInitScript(() => {
    window.print = () => Object.assign(top, { printed: [document.title, document.images[0].naturalWidth] });
  });
  await tab.goto(server.address);
  await tab.getByRole('button', { name: 'About' }).click();
  await expect(tab.getByText(GAME_ICONS_CREDIT)).toBeVisible();
  await button(tab, 'Close').click();
  await tab.getByRole('button', { name: 'Blank SKIN' }).click();
  await tab.getByRole('button', { name: 'Share', exact: true }).click();
  const [download] = await Promise.all([tab.waitForEvent('download'), button(tab, 'Save SVG').click()]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/^<svg/);
  await tab.getByRole('tab', { name: 'PDF' }).click();
  await button(tab, 'Print').click();
  await expect
    .poll(() => tab.evaluate(() => window.printed))
    .toEqual([download.suggestedFilename().slice(0, -4), 2_400]);
});

test('the sample fits phpBB at 1,600 pixels or more, with sharp lettering', async ({ app, folder }) => {
  const { page } = app;
  const fromCli = ['cli.png', 'cli.jpg'].map(async (name) => {
    expect(await app.cli('export', 'sample', '--out', name, '--preset', 'phpbb')).toMatchObject({ code: 0 });
    return readFile(join(folder, name));
  });
  await openShare(page, 'sample');
  const svg = await app.save('a.svg', () => button(page, 'Save SVG').click());
  await button(page, 'phpBB').click();
  const fromDialog = await app.save('a.jpg', () => button(page, 'Save JPEG').click());

  for (const bytes of [fromDialog, ...(await Promise.all(fromCli))]) {
    const { width, height, data } = await decoded(bytes);
    expect(bytes.length).toBeLessThanOrEqual(256 * 1_024);
    expect(width).toBeGreaterThanOrEqual(1_600);
    const options = { fitTo: { mode: 'width', value: width }, font: { loadSystemFonts: false } };
    const truth = new Resvg(svg, options).render().pixels;
    // Wherever the vectors have solid ink, which the captions are, the file must be dark too.
    const ink = Array.from({ length: width * (height - 1) }, (_, pixel) => pixel * 4).filter(
      (at) => truth[at + 3] === 255 && truth[at + 1] < 60,
    );
    expect(ink.length).toBeGreaterThan(10_000);
    expect(ink.filter((at) => data[at + 1] > 110).length / ink.length).toBeLessThan(0.01);
  }
});

test('a worker that does not load, or that crashes, is named as the cause', async ({ server, tab }) => {
  await tab.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(/(export|png)-worker/.test(url) ? `${url}${window.fault ?? ''}` : url, options);
        this.addEventListener('error', (event) => event.preventDefault());
      }
    };
  });
  const script = (body) => (route) => route.fulfill({ contentType: 'text/javascript', body });
  await tab.route(/\?unreadable$/, script('not a script'));
  await tab.route(/\?crashing$/, script('onmessage = () => { throw new Error("out of ink") }'));
  await tab.goto(server.address);
  await tab.getByRole('button', { name: 'Blank SKIN' }).click();
  const breakWith = (fault) => tab.evaluate((fault) => Object.assign(window, { fault }).fault, fault);

  await breakWith('?unreadable');
  await tab.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(status(tab)).toHaveText(/^The image could not be made: .*(did not start|SyntaxError)/);
  await breakWith('?crashing');
  await button(tab, '2400').click();
  await expect(status(tab)).toHaveText(/^The image could not be made: .*out of ink\.$/);
  await button(tab, 'JPEG').click();
  await expect(status(tab)).toHaveText(/^The image could not be made: Uncaught.*out of ink\.$/);
  await breakWith('');
  await button(tab, '1200').click();
  await expect(status(tab)).toContainText('JPEG · 1,200');
});
