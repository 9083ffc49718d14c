import { unpackSamples } from '../../shared/mural/samples.ts';
import { expect, line } from './harness/index.ts';
import { test } from './studio.ts';

test('in a view that is turned and flipped, ink lands under the pen and the tools work as they look', async ({
  app,
  studio,
}) => {
  const { button, keys } = studio;
  /** By what the window shows, and not by the canvas, which is always upright. */
  const isDark = async ({ x, y }) => {
    await studio.settled();
    const { data } = await app.cdp.send('Page.captureScreenshot', { clip: { x, y, width: 1, height: 1, scale: 1 } });
    return app.inMain(
      ({ nativeImage }, png) => nativeImage.createFromBuffer(Buffer.from(png, 'base64')).toBitmap()[1] < 130,
      data,
    );
  };
  await keys(']', ']', ']', ']', '.', '.', 'o');
  await expect(button('Set upright -30°, flipped')).toBeVisible();
  await app.pen.stroke(line({ x: 600, y: 350, pressure: 1 }, { x: 800, y: 350, pressure: 1 }, 4));
  expect([await isDark({ x: 780, y: 350 }), await isDark({ x: 780, y: 380 })]).toEqual([true, false]);
  const [stroke] = await studio.marks();
  const [from, to] = [0, -1].map((index) => unpackSamples(stroke.samples).at(index));
  expect((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI).toBeCloseTo(150, 0);

  await keys('v');
  await app.pen.stroke(line({ x: 570, y: 325 }, { x: 830, y: 375 }, 4));
  await keys(...Array(10).fill('ArrowDown'), 'Escape');
  expect([await isDark({ x: 780, y: 350 }), await isDark({ x: 780, y: 370 })]).toEqual([false, true]);

  await button('Set upright -30°, flipped').click();
  const twist = async (degrees) => {
    const pair = (share) => {
      const angle = (share * degrees * Math.PI) / 180;
      return [1, -1].map((way) => ({ x: 700 + way * 120 * Math.cos(angle), y: 350 + way * 120 * Math.sin(angle) }));
    };
    await app.touch.down(...pair(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await app.touch.move(...pair(share));
    await app.touch.up();
  };
  await twist(10);
  await expect(button(/Set upright/), 'a pinch that twists a little').toBeHidden();
  await twist(103);
  await expect(button('Set upright 90°')).toBeVisible();
});
