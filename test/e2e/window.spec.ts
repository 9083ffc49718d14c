import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WINDOW_ARGS } from './harness/app.ts';
import { expect, line, test } from './harness/index.ts';
import { electronPath, start } from './harness/programs.ts';

test('the page has the bridge and nothing else', async ({ app }) => {
  expect(await app.page.evaluate(() => Object.keys(window.seriphin).sort())).toEqual([
    'keeping',
    'listen',
    'openDisplay',
    'printPdf',
    'readPicture',
    'saveFile',
    'saveFolder',
    'send',
    'showMenu',
    'takeOrders',
  ]);
});

test('the policy allows inline styles, and images from data and blobs', async ({ app }) => {
  const widths = await app.page.evaluate(async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>';
    const sources = [`data:image/svg+xml,${svg}`, URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }))];
    const images = sources.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    const styled = document.body.appendChild(document.createElement('div'));
    styled.setAttribute('style', 'width: 7px');
    return [...images.map(({ width }) => width), styled.offsetWidth];
  });
  expect(widths).toEqual([7, 7, 7]);
});

test('what was saved outlasts a reload, a kill and a second start', async ({ app }) => {
  await app.call('campaigns.create', { title: 'Kept', game: 'blank', setup: null });
  await Promise.all([app.page.waitForEvent('load'), app.page.evaluate(() => location.reload())]);
  expect(await app.call('campaigns.list')).toMatchObject([
    { title: 'Kept' },
    { id: 'sample-evening' },
    { id: 'sample' },
    { id: 'sample-wake' },
  ]);

  await app.kill();
  await app.launch();
  const second = await start(electronPath(), WINDOW_ARGS, { SERIPHIN_HOME: app.home }).ended;
  expect(second).toMatchObject({ code: 0, stderr: expect.stringContaining('already open') });
  expect(await app.call('campaigns.list')).toMatchObject([
    { title: 'Kept' },
    { id: 'sample-evening' },
    { id: 'sample' },
    { id: 'sample-wake' },
  ]);
});

test('a file is saved where the dialog says, and the dialog next opens there', async ({ app, folder }) => {
  const save = (name) => app.page.evaluate((name) => window.seriphin.saveFile(name, Uint8Array.of(1, 2)), name);
  const path = join(folder, 'skin.png');
  await app.answerSaveDialog(path);
  expect(await save('First.png')).toEqual({ ok: true, value: path });
  expect([...(await readFile(path))]).toEqual([1, 2]);

  await app.relaunch();
  await app.answerSaveDialog(null);
  expect(await save('Croen/Iho.png')).toEqual({ ok: true, value: null });
  expect(await app.suggestedPath()).toBe(join(folder, 'Croen Iho.png'));

  await app.answerSaveDialog(join(folder, 'gone', 'skin.png'));
  expect(await save('Third.png')).toEqual({ ok: false, reason: expect.stringContaining('does not exist') });
  expect(await save(7)).toEqual({ ok: false, reason: expect.stringContaining('not valid') });
});

test('pen, mouse and touch reach the page as themselves, and a pinch does not zoom it', async ({ app }) => {
  await app.page.evaluate(() => {
    document.body.appendChild(document.createElement('div')).style = 'position: fixed; inset: 0; z-index: 9999';
    window.presses = [];
    addEventListener('pointerdown', ({ pointerType, pressure, tiltX }) =>
      presses.push({ pointerType, pressure, tiltX }),
    );
  });
  await app.pen.stroke(line({ x: 300, y: 300, pressure: 0.25, tiltX: 30 }, { x: 400, y: 300 }));
  await app.mouse.tap({ x: 300, y: 400 });
  await app.touch.drag(line({ x: 600, y: 400 }, { x: 300, y: 400 }), line({ x: 700, y: 400 }, { x: 1_000, y: 400 }));
  expect(await app.page.evaluate(() => presses)).toMatchObject([
    { pointerType: 'pen', pressure: 0.25, tiltX: 30 },
    { pointerType: 'mouse' },
    { pointerType: 'touch' },
    { pointerType: 'touch' },
  ]);
  expect(await app.page.evaluate(() => [visualViewport.scale, innerWidth])).toEqual([1, 1440]);
});
