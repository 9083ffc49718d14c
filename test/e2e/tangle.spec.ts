import { newId } from '../../shared/id.ts';
import { adding } from '../../shared/mural/editing.ts';
import { MAX_SAMPLES } from '../../shared/mural/samples.ts';
import { zigzag } from '../fixtures/tangles.ts';
import { expect, line, test } from './harness/index.ts';
import { colorsOn, visit } from './harness/page.ts';

test('a stroke of 20,000 samples from side to side leaves its campaign open to draw on', async ({ app }) => {
  const { id: campaign } = await app.call('campaigns.create', { title: 'Tangle', game: 'blank', setup: null });
  const marks = async () => (await app.call('table.open', { campaign })).mural.marks;
  await app.call('mural.draw', { campaign, id: newId(), changes: adding([zigzag(MAX_SAMPLES)]) });
  await app.relaunch();
  await visit(app.page, 'table', campaign);
  await app.page.locator('[role=application][aria-busy=false]').waitFor();
  const [middle] = await colorsOn(app.page, [{ x: 1_000, y: 700 }]);
  expect(Math.max(...middle)).toBeLessThan(100);
  await app.pen.stroke(line({ x: 400, y: 400 }, { x: 600, y: 450 }, 4));
  await expect.poll(async () => (await marks()).length).toBe(2);
});
