import { unpackSamples } from '../../shared/mural/samples.ts';
import { expect, line } from './harness/index.ts';
import { ring, test } from './studio.ts';

const level = (y, from = 400, to = 600) => line({ x: from, y, pressure: 1 }, { x: to, y, pressure: 1 }, 4);
const drag = (from, to) => line(from, to, 4);

test('washes go beneath the linework, and layers hide, lock, fade, take new ink and are deleted', async ({
  app,
  studio,
}) => {
  const { button, pixels } = studio;
  const [onLine, beside] = [
    { x: 800, y: 300 },
    { x: 800, y: 312 },
  ];
  await button('Layers').click();
  const [bare] = await pixels([beside]);
  await studio.keys(']', ']');
  await app.pen.stroke(level(300, 700, 900));
  await button('Wash').click();
  await button('Woad').click();
  await button('Wash').click();
  await app.page.getByRole('slider', { name: 'Strength' }).fill('60');
  await app.pen.tap({ x: 1_000, y: 600 });
  expect(await studio.marks(), 'a tap that only puts the options away').toHaveLength(1);
  await app.pen.stroke(level(300, 700, 900));
  const [ink, wash] = await pixels([onLine, beside]);
  expect(Math.max(...ink), 'soot, with a little of the grain').toBeLessThan(70);
  expect(wash[0]).toBeLessThan(bare[0] - 70);

  await button('Ink pen').click();
  await button('Hide Washes').click();
  expect(await pixels([beside])).toEqual([bare]);
  await app.page.getByRole('slider', { name: 'Opacity' }).fill('50');
  await button('Lock Ink').click();
  const [faded] = await pixels([onLine]);
  expect(faded[1]).toBeGreaterThan(90);
  await app.pen.stroke(level(400, 700, 900));
  await expect(app.page.getByRole('alert')).toContainText('The layer "Ink" is locked');
  await studio.keys('e');
  await app.pen.stroke(level(300, 700, 900));
  expect(await studio.marks()).toHaveLength(2);

  await studio.keys('p');
  await button('New layer').click();
  await app.page.getByLabel('Layer name').fill('Birds');
  await expect(app.page.getByText('Saving', { exact: true })).toBeVisible();
  await app.pen.stroke(level(400, 700, 900));
  const { layers, marks } = await studio.stored();
  expect(layers).toMatchObject([{ hidden: true }, {}, { locked: true, opacity: 0.5 }, { name: 'Birds' }]);
  expect(marks.at(-1).layer).toBe(layers[3].id);

  await app.page.reload();
  await expect(button('Birds')).toHaveAttribute('aria-pressed', 'true');
  const isPictured = (canvas) => canvas.getContext('2d').getImageData(60, 40, 1, 1).data[3] > 100;
  await expect.poll(() => button('Birds').locator('canvas').evaluate(isPictured)).toBe(true);
  await button('Lower layer').click();
  await button('Duplicate layer').click();
  await button('Merge layer down').click();
  const merged = await studio.stored();
  expect(merged.layers.map(({ name }) => name)).toEqual(['Washes', 'Story marks', 'Birds', 'Ink']);
  expect(merged.marks.filter(({ layer }) => layer === layers[3].id)).toHaveLength(2);
  await button('Delete layer').click();
  expect(await studio.stored()).toMatchObject({ layers: { length: 3 }, marks: { length: 2 } });
  await studio.keys('Control+z');
  expect(await studio.stored()).toMatchObject({ layers: merged.layers, marks: { length: 4 } });
});

test('a held stroke straightens, a mirror doubles it, a lasso fills, and any colour can be mixed or picked', async ({
  app,
  studio,
}) => {
  await app.page.clock.install();
  const [first, ...wobble] = line({ x: 300, y: 250 }, { x: 600, y: 252 }).map((point, index) => ({
    ...point,
    y: point.y + (index % 2) * 9,
  }));
  await app.pen.down(first);
  await app.pen.move(...wobble);
  await app.page.clock.runFor(700);
  await app.pen.up();
  const [ruled] = await studio.marks();
  expect(new Set(unpackSamples(ruled.samples).map(({ y }) => y)).size).toBe(1);

  await studio.keys('g', 'm');
  await studio.button('Fill').click();
  await studio.button('Flat').click();
  await studio.keys('Escape');
  await studio.button('Any colour').click();
  await app.page.getByLabel('Hex colour').fill('#0A3');
  await studio.button('Use it').click();
  const { x: axis } = await studio.onPage({ x: 1200, y: 0 });
  await app.pen.stroke(ring({ x: axis - 200, y: 500 }, 60, 12));
  const green = [0, 0xaa, 0x33];
  expect(await studio.pixels([-200, 200].map((offset) => ({ x: axis + offset, y: 500 })))).toEqual([green, green]);
  await studio.keys('Control+z');
  expect(await studio.marks()).toEqual([ruled]);

  await studio.keys('m', 'i');
  await app.pen.tap({ x: 450, y: 250 });
  await expect(studio.button('Soot')).toHaveAttribute('aria-pressed', 'true');
  await expect(studio.button('Fill')).toHaveAttribute('aria-pressed', 'true');
});

test('a selection is moved, scaled, turned, flipped, recoloured, copied and reordered, one undo each', async ({
  app,
  studio,
}) => {
  const { button, inked, keys } = studio;
  await keys(']', ']', ']');
  await app.pen.stroke([...level(300), ...drag({ x: 600, y: 300 }, { x: 600, y: 400 })]);
  await app.pen.stroke(level(650));
  const drawn = await studio.marks();
  const undone = async (act, ...points) => {
    await act();
    const seen = await inked({ x: 450, y: 300 }, ...points);
    await keys('Control+z');
    expect(new Set(await studio.marks())).toEqual(new Set(drawn));
    return seen;
  };

  await keys('v');
  await app.pen.stroke(drag({ x: 350, y: 250 }, { x: 680, y: 450 }));
  await expect(app.page.getByRole('toolbar', { name: '1 selected' })).toBeVisible();
  const dragging = (from, to) => () => app.pen.stroke(drag(from, to));
  expect(await undone(dragging({ x: 500, y: 350 }, { x: 800, y: 400 }), { x: 750, y: 350 })).toEqual([false, true]);
  expect(await undone(dragging({ x: 612, y: 412 }, { x: 812, y: 512 }), { x: 750, y: 303 })).toEqual([true, true]);
  expect(await undone(dragging({ x: 500, y: 248 }, { x: 500, y: 450 }), { x: 500, y: 400 })).toEqual([false, true]);
  await button('Arrange').click();
  expect(await undone(() => button('Flip left to right').click(), { x: 400, y: 370 })).toEqual([true, true]);
  await keys('Escape');
  expect(await undone(() => button('Bone').click())).toEqual([false]);
  expect(await undone(() => button('Delete').click())).toEqual([false]);

  await keys('l');
  await app.pen.stroke(ring({ x: 500, y: 480 }, 280, 12));
  await button('Duplicate').click();
  await button('Arrange').click();
  await button('Send to the back').click();
  const depths = (await studio.marks()).map(({ z }) => z);
  expect(Math.max(...depths.slice(2))).toBeLessThan(Math.min(...depths.slice(0, 2)));
  await button('Copy').click();
  await button('Home').click();
  await button('Blank SKIN').click();
  await studio.settled();
  await keys('Control+v');
  const pasted = async () => (await studio.marks()).map(({ samples }) => samples);
  await expect.poll(pasted).toEqual(drawn.map(({ samples }) => samples));
});

test('undo goes 250 gestures deep, fingers tap it, and the whole-mark eraser is one gesture', async ({
  app,
  studio,
}) => {
  const dots = Array.from({ length: 250 }, (_, index) => ({
    x: 300 + (index % 50) * 16,
    y: 300 + Math.floor(index / 50) * 60,
  }));
  await studio.dispatch(
    ...dots.flatMap((dot) => [
      { type: 'pointerdown', pointerType: 'mouse', buttons: 1, ...dot },
      { type: 'pointerup', pointerType: 'mouse', ...dot },
    ]),
  );
  await studio.button('Eraser').click();
  await studio.button('Eraser').click();
  await studio.button('Takes whole marks').click();
  await studio.keys('Escape');
  await app.mouse.stroke(level(300, 280, 1150));
  expect(await studio.marks()).toHaveLength(200);

  const fingers = [600, 680, 760].map((x) => ({ x, y: 650 }));
  // All in one task, so that a slow machine cannot turn a tap into a hold.
  const tap = (count) =>
    studio.dispatch(
      ...['pointerdown', 'pointerup'].flatMap((type) =>
        fingers.slice(0, count).map((at, pointerId) => ({ type, pointerType: 'touch', pointerId, ...at })),
      ),
    );
  await tap(2);
  expect(await studio.marks()).toHaveLength(250);
  await tap(3);
  expect(await studio.marks()).toHaveLength(200);
  await studio.button('Undo drawing').evaluate((undo) => {
    for (let count = 0; count < 251; count++) undo.click();
  });
  expect(await studio.marks()).toEqual([]);
  await expect(studio.button('Undo drawing')).toBeDisabled();
});

test('stamps are searched, sized and turned; text names what the fonts lack; a drawing becomes a stamp', async ({
  app,
  studio,
}) => {
  const { button } = studio;
  await button('Stamp').click();
  await app.page.getByLabel('Search stamps').fill('octopus');
  await button('Octopus').click();
  await app.pen.stroke([
    { x: 500, y: 350 },
    { x: 540, y: 350 },
    { x: 580, y: 400 },
    { x: 500, y: 450 },
  ]);
  const [{ symbol, at }] = await studio.marks();
  expect([symbol, Math.round(at[0]), at[1] > 3]).toEqual(['icon:octopus', 0, true]);

  await button('Text').click();
  await app.pen.tap({ x: 900, y: 300 });
  await app.page.getByLabel('Words').fill('Αθήνα Москва 戦');
  await expect(app.page.getByText(/The fonts lack .戦. \(U\+6226\)/)).toBeVisible();
  await app.page.getByLabel('Words').fill('Αθήνα Москва');
  await expect(app.page.getByText('The fonts lack')).toBeHidden();
  await app.page.getByText('Italic').click();
  await app.page.keyboard.type('b');
  await expect(app.page.getByLabel('Words')).toHaveValue('Αθήνα Москваb');
  await app.page.keyboard.press('Backspace');
  await app.page.keyboard.press('Escape');
  await expect(app.page.getByLabel('Words')).toBeHidden();
  await app.pen.tap({ x: 900, y: 294 });
  await expect(app.page.getByLabel('Words')).toHaveValue('Αθήνα Москва');
  await app.page.getByLabel('Words').fill('Łódź');
  await button('Select').click();
  await expect
    .poll(async () => (await studio.marks()).map((mark) => mark.lettering?.text))
    .toEqual([undefined, 'Łódź']);

  await studio.keys('Control+a');
  await button('Save as stamp').click();
  await app.page.getByLabel('The stamp’s name').fill('Kraken');
  await button('Save stamp').click();
  await expect(app.page.getByRole('alert')).toContainText('Kraken');
  await app.relaunch();
  await button('Blank SKIN').click();
  await button('Stamp').click();
  await app.page.getByLabel('Search stamps').fill('kraken');
  await button('Kraken').click();
  await app.pen.tap({ x: 600, y: 400 });
  const { marks, art } = await studio.stored();
  expect([marks[0].symbol, art]).toMatchObject([expect.stringMatching(/^own:/), [{ credit: 'game-icons' }]]);

  await button('Stamp').click();
  await button('Stand-ins and chart names').click();
  await button('Choose a stand-in for Horse').click();
  await button('Kraken').click();
  await app.page.getByLabel('Name for Horse').fill('Sea beast');
  await button('Close').click();
  await expect
    .poll(() => app.call('library.symbol', { symbol: 'aspect:2' }))
    .toMatchObject({ name: 'Sea beast', art: art[0] });
});

test('keys, the cursor and the layouts; a kill loses neither the settings nor a finished stroke', async ({
  app,
  studio,
}) => {
  const { button, keys } = studio;
  const cursorWidth = async () => (await app.page.locator('.brush-ring').boundingBox()).width;
  await keys('b');
  await app.pen.stroke(level(300));
  const narrow = await cursorWidth();
  await keys(']');
  await expect.poll(cursorWidth).toBeCloseTo(narrow * 1.25, 0);

  await app.page.keyboard.down('Space');
  await app.pen.stroke(drag({ x: 800, y: 500 }, { x: 800, y: 560 }));
  await app.page.keyboard.up('Space');
  expect(await studio.inked({ x: 500, y: 300 }, { x: 500, y: 360 })).toEqual([false, true]);

  await keys('?');
  await expect(app.page.getByRole('dialog', { name: 'Keys and gestures' })).toContainText('Ctrl+Z');
  await button('Close').click();
  await button('Canvas only').click();
  expect(await studio.skin().boundingBox()).toEqual({ x: 104, y: 0, width: 1336, height: 900 });
  await expect(button('Undo drawing')).toBeEnabled();
  await button('Show everything').click();

  await button('Pen and hands').click();
  const pad = app.page.getByRole('img', { name: 'Test pad' });
  const even = await pad.evaluate((canvas) => canvas.toDataURL());
  await app.page.getByRole('slider', { name: 'Stabiliser' }).fill('20');
  await expect.poll(() => pad.evaluate((canvas) => canvas.toDataURL())).not.toBe(even);
  await app.page.getByRole('slider', { name: 'Pressure curve' }).fill('8');
  await button('Always').click();
  await app.page.getByLabel('Left-handed layout').check();
  await expect.poll(() => app.call('settings.read', { key: 'drawing' })).toContain('"leftHanded":true');
  const url = app.page.url();
  await app.pen.down({ x: 500, y: 600 });
  await app.kill();

  await app.launch();
  await app.page.evaluate((url) => location.assign(url), url);
  expect(await studio.marks()).toHaveLength(1);
  expect((await button('Brush').boundingBox()).x).toBeGreaterThan(1300);
  await keys('b');
  await app.pen.move({ x: 300, y: 300 });
  await app.touch.drag(level(500));
  expect((await studio.marks())[1].brush).toMatchObject({ kind: 'dry-brush', size: 60, curve: 2 });
});
