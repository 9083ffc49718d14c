// Faults that people who draw have met in other apps. The cases about exports are with the tests of sharing.
import { unpackSamples } from '../../shared/mural/samples.ts';
import { expect, line } from './harness/index.ts';
import { ring, test } from './studio.ts';

const level = (y, pressure = 0.8) => line({ x: 400, y, pressure }, { x: 700, y, pressure }, 6);
const BROAD = [']', ']', ']', ']', ']', ']'];

test('a false peak as the pen lands or lifts leaves no blob', async ({ app, studio }) => {
  await studio.keys(...BROAD);
  await app.pen.stroke([{ x: 398, y: 300, pressure: 1 }, ...level(300, 0.2)]);
  await app.pen.stroke([
    ...line({ x: 400, y: 400, pressure: 0.6 }, { x: 700, y: 400, pressure: 0.1 }),
    { x: 702, y: 400, pressure: 1 },
  ]);
  const light = await studio.thickness({ x: 550, y: 300 });
  expect(light).toBeGreaterThan(3);
  expect(await studio.thickness({ x: 398, y: 300 })).toBeLessThanOrEqual(light);
  expect(await studio.thickness({ x: 701, y: 400 })).toBeLessThanOrEqual(light);
});

test('the faintest touch inks from first contact', async ({ app, studio }) => {
  await studio.keys(']', ']');
  await app.pen.stroke([
    ...line({ x: 400, y: 300, pressure: 0.01 }, { x: 440, y: 300, pressure: 0.01 }),
    ...level(300).slice(1),
  ]);
  expect(await studio.thickness({ x: 401, y: 300 })).toBeGreaterThan(0);
});

test('a pen without pressure, a mouse and a finger all draw a visible line', async ({ app, studio }) => {
  await app.touch.drag(level(200));
  await app.mouse.stroke(level(300));
  await app.pen.stroke(level(400, 0));
  for (const y of [200, 300, 400]) expect(await studio.thickness({ x: 550, y })).toBeGreaterThanOrEqual(2);
});

test('taps and the shortest strokes show with every brush, and a harder tap is larger', async ({ app, studio }) => {
  for (const [key, y] of [
    ['p', 250],
    ['b', 400],
  ]) {
    await studio.keys(key, ...BROAD.slice(2));
    await app.pen.tap({ x: 400, y, pressure: 0.2 });
    await app.pen.tap({ x: 500, y, pressure: 0.9 });
    await app.pen.stroke([600, 601].map((x) => ({ x, y })));
    await app.pen.stroke([700, 701, 702].map((x) => ({ x, y })));
    const sizes = await Promise.all([400, 500, 600, 701].map((x) => studio.thickness({ x, y })));
    expect(Math.min(...sizes)).toBeGreaterThan(1);
    expect(sizes[1]).toBeGreaterThan(sizes[0] * 1.5);
  }
});

test('two strokes in quick succession are both kept', async ({ studio }) => {
  const stroke = (y) => [
    { type: 'pointerdown', x: 400, y, buttons: 1 },
    { type: 'pointermove', x: 500, y, buttons: 1 },
    { type: 'pointerup', x: 500, y },
  ];
  await studio.dispatch(...stroke(300), ...stroke(320));
  expect(await studio.marks()).toHaveLength(2);
  expect(await studio.inked({ x: 450, y: 300 }, { x: 450, y: 320 })).toEqual([true, true]);
});

test('a palm just before the pen leaves no ink', async ({ app, studio }) => {
  await app.touch.down({ x: 800, y: 500 });
  await app.touch.move({ x: 830, y: 520 });
  await app.pen.stroke(level(300));
  await app.touch.move({ x: 900, y: 560 });
  await app.touch.up();
  expect(await studio.marks()).toHaveLength(1);
  expect(await studio.inked({ x: 550, y: 300 }, { x: 815, y: 510 })).toEqual([true, false]);
});

test('a pinch zooms and leaves no ink, nor does a broad contact', async ({ app, studio }) => {
  const zoom = async () => Number.parseInt(await studio.button(/Show the whole hide/).innerText(), 10);
  const before = await zoom();
  await app.touch.drag(level(600).map((point) => ({ ...point, radius: 50 })));
  await app.touch.drag(line({ x: 650, y: 400 }, { x: 550, y: 400 }), line({ x: 750, y: 400 }, { x: 850, y: 400 }));
  await expect.poll(zoom).toBeGreaterThan(before * 2);
  expect(await studio.marks()).toEqual([]);
});

test('a touch that lands and is cancelled in mid-stroke does not break the line', async ({ app, studio }) => {
  const points = level(300);
  await app.pen.down(points[0]);
  await app.pen.move(...points.slice(1, 3));
  await app.touch.down({ x: 800, y: 500 });
  await app.touch.cancel();
  await app.pen.move(...points.slice(3));
  await app.pen.up();
  expect(await studio.marks()).toHaveLength(1);
  expect(await studio.inked(...points)).not.toContain(false);
});

test('the eraser end erases, and the tip has its brush back', async ({ app, studio }) => {
  await studio.takeBrush('Smooth brush');
  await app.pen.stroke(level(300));
  await studio.dispatch(
    { type: 'pointerdown', x: 550, y: 250, button: 5, buttons: 32 },
    { type: 'pointermove', x: 550, y: 350, buttons: 32 },
    { type: 'pointerup', x: 550, y: 350, button: 5 },
  );
  await app.pen.stroke(level(400));
  expect(await studio.inked({ x: 500, y: 300 }, { x: 550, y: 300 }, { x: 550, y: 400 })).toEqual([true, false, true]);
  expect((await studio.marks()).map(({ brush }) => brush.kind)).toEqual(['brush', 'brush', 'brush']);
});

test('the barrel button pans, and lets go even if its release never arrives', async ({ app, studio }) => {
  await app.pen.stroke(level(300));
  await studio.dispatch(
    { type: 'pointerdown', x: 600, y: 500, button: 2, buttons: 2 },
    { type: 'pointermove', x: 600, y: 550, buttons: 2 },
  );
  await expect(studio.skin()).toHaveAttribute('data-tool', 'pan');
  await studio.dispatch({ type: 'pointermove', x: 600, y: 700, buttons: 0, pressure: 0 });
  await expect(studio.skin()).toHaveAttribute('data-tool', 'pen');
  await app.pen.stroke(level(500));
  expect(await studio.inked({ x: 550, y: 300 }, { x: 550, y: 350 }, { x: 550, y: 500 })).toEqual([false, true, true]);
});

test('a pen that rests for a second then draws, with no context menu', async ({ app, studio }) => {
  await app.page.clock.install();
  const [first, ...rest] = level(300);
  await app.pen.down(first);
  await app.page.clock.runFor(1_000);
  const opensMenu = await studio
    .skin()
    .evaluate((element) => element.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })));
  await app.pen.move(...rest);
  await app.pen.up();
  expect(opensMenu).toBe(false);
  expect(await studio.inked(first, ...rest)).not.toContain(false);
});

test('every coalesced sample of a fast circle is used', async ({ studio }) => {
  const [first, ...rest] = ring({ x: 600, y: 400 }, 150, 32, { buttons: 1 });
  const moves = Array.from({ length: 8 }, (_, index) => rest.slice(index * 4, index * 4 + 4));
  await studio.dispatch(
    { type: 'pointerdown', ...first },
    ...moves.map((coalesced) => ({ type: 'pointermove', ...coalesced[3], coalesced })),
    { type: 'pointerup', ...first, buttons: 0 },
  );
  const [circle] = await studio.marks();
  expect(unpackSamples(circle.samples)).toHaveLength(33);
});

test('on a display with another pixel ratio the ink is sharp, with no reload', async ({ app, studio }) => {
  await studio.takeBrush('Smooth pen');
  await studio.keys(...BROAD);
  await app.pen.stroke(level(300, 1));
  await app.cdp.send('Emulation.setDeviceMetricsOverride', {
    width: 0,
    height: 0,
    deviceScaleFactor: 3,
    mobile: false,
  });
  const ratios = () =>
    studio
      .skin()
      .evaluate((element) =>
        [...element.querySelectorAll('canvas')].map((canvas) => canvas.width / canvas.clientWidth),
      );
  await expect.poll(ratios).toEqual([3, 3]);
  const column = await studio.pixels(Array.from({ length: 90 }, (_, step) => ({ x: 550, y: 285.1 + step / 3 })));
  expect(column.filter(([, green]) => green < 40).length).toBeGreaterThan(30);
  expect(column.filter(([, green]) => green >= 40 && green < 170).length).toBeLessThanOrEqual(2);
});

test('a stroke dragged out of the window ends and is saved, even if nothing reports its release', async ({
  app,
  studio,
}) => {
  await app.mouse.stroke(line({ x: 600, y: 300 }, { x: 600, y: -40 }));
  await app.mouse.move({ x: 700, y: 300 });
  await studio.dispatch(
    { type: 'pointerdown', x: 800, y: 300, buttons: 1 },
    { type: 'pointermove', x: 800, y: -40, buttons: 1 },
    { type: 'pointermove', x: 900, y: 300, buttons: 0 },
  );
  expect(await studio.marks()).toHaveLength(2);
  expect(await studio.inked(...[600, 700, 800, 900].map((x) => ({ x, y: 298 })))).toEqual([true, false, true, false]);
});

test('draw A and B, erase A, undo: both are there', async ({ app, studio }) => {
  await app.pen.stroke(level(300));
  await app.pen.stroke(level(400));
  const drawn = await studio.marks();
  await studio.keys('e');
  await app.pen.stroke(level(300));
  expect(await studio.marks()).toEqual([drawn[1]]);
  await studio.keys('Control+z');
  expect(new Set(await studio.marks())).toEqual(new Set(drawn));
  expect(await studio.inked({ x: 550, y: 300 }, { x: 550, y: 400 })).toEqual([true, true]);
});

test('a wheel’s notch zooms, even a short one or a Mac’s slow one', async ({ app, studio }) => {
  const zoom = async () => Number.parseInt(await studio.button(/Show the whole hide/).innerText(), 10);
  await app.page.mouse.move(600, 400);
  for (const deltaY of [-33, -4.000244140625]) {
    const before = await zoom();
    await app.page.mouse.wheel(0, deltaY);
    await expect.poll(zoom).toBeGreaterThan(before);
  }
});
