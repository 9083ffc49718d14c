import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { newId } from '../../shared/id.ts';
import { adding } from '../../shared/mural/editing.ts';
import { seededStrokes } from '../bench/strokes.ts';
import { expect, line, test } from './harness/index.ts';
import { studioOf } from './studio.ts';

test('after ink, cuts, an undo and a drag, the screen is as a fresh painting of the mural', async ({ app }) => {
  const { page, pen } = app;
  const { id: campaign } = await app.call('campaigns.create', { title: 'Thicket', game: 'blank', setup: null });
  await app.call('mural.draw', { campaign, id: newId(), changes: adding(seededStrokes(1_500)) });
  await page.evaluate((campaign) => location.assign(`#/table/${campaign}`), campaign);
  const look = async () => {
    await pen.move({ x: 5, y: 800 });
    await studioOf(app).settled();
    return PNG.sync.read(await page.screenshot({ clip: { x: 200, y: 150, width: 1_100, height: 600 } }));
  };
  const differing = (a, b) => pixelmatch(a.data, b.data, undefined, a.width, a.height, { threshold: 0.25 });
  const before = await look();

  await pen.stroke(line({ x: 300, y: 300 }, { x: 1_200, y: 620 }));
  await pen.stroke(line({ x: 300, y: 620 }, { x: 1_200, y: 300 }));
  await page.keyboard.press('Control+z');
  await page.keyboard.press('e');
  await pen.stroke(line({ x: 300, y: 420 }, { x: 1_100, y: 500 }, 20));
  await page.keyboard.press('l');
  const corners = [400, 900, 900, 400].map((x, index) => ({ x, y: index < 2 ? 200 : 600 }));
  await pen.stroke(corners);
  await pen.stroke(line({ x: 650, y: 400 }, { x: 720, y: 450 }, 4));
  await page.keyboard.press('Escape');
  const edited = await look();
  expect(differing(before, edited)).toBeGreaterThan(20_000);

  await page.reload();
  expect(differing(edited, await look())).toBeLessThan(10);
});
