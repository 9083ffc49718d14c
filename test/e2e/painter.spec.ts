import { PNG } from 'pngjs';
import { expect, line } from './harness/index.ts';
import { ring, test } from './studio.ts';

const level = (y, from = 400, to = 700) => line({ x: from, y, pressure: 0.8 }, { x: to, y, pressure: 0.8 }, 4);
const byDepth = (marks) => marks.toSorted((a, b) => a.z - b.z);

test('each medium keeps its size, opacity and colour; a pattern is one stroke, and a drawing becomes one', async ({
  app,
  studio,
}) => {
  const { button, keys } = studio;
  await app.pen.stroke(level(150));
  await studio.takeBrush('Charcoal');
  await keys(']');
  await button('Any colour').click();
  await button('Verdigris').click();
  await button('Any colour').click();
  await button('Save Verdigris').click();
  await button('Ink pen: charcoal').click();
  await app.page.getByRole('slider', { name: 'Opacity' }).fill('60');
  await keys('Escape', 'w');
  await app.pen.stroke(level(250));

  await app.page.reload();
  await studio.settled();
  await app.pen.stroke(level(350));
  await studio.takeBrush('Ink');
  await app.pen.stroke(level(450));
  const ink = { color: '#2b1a12', brush: { kind: 'ink', version: 2, size: 10 } };
  expect(byDepth(await studio.marks())).toMatchObject([
    ink,
    { color: '#1f4b66', layer: 'wash', brush: { kind: 'wash', version: 2 } },
    { color: '#2c7473', brush: { kind: 'charcoal', size: 27.5, opacity: 0.6 } },
    ink,
  ]);

  await studio.dispatch(
    { type: 'pointerdown', x: 550, y: 250, buttons: 1, altKey: true },
    { type: 'pointerup', x: 550, y: 250 },
  );
  await expect(button('Woad')).toHaveAttribute('aria-pressed', 'true');
  await button('Any colour').click();
  await app.page.getByRole('group', { name: 'Saved' }).getByRole('button', { name: 'Verdigris' }).click();
  await app.pen.stroke(ring({ x: 1000, y: 300 }, 30, 12));

  await button('Pattern').click();
  await button('Trees').click();
  await app.pen.stroke(level(600));
  await keys('v');
  await app.pen.tap({ x: 1030, y: 300 });
  await button('Make a brush').click();
  await expect(button('Pattern')).toHaveAttribute('aria-pressed', 'true');
  await app.pen.stroke(level(700));
  await button('Pattern').click();
  await expect(button('Brush 1')).toHaveAttribute('aria-pressed', 'true');
  const { marks, art } = await studio.stored();
  expect(byDepth(marks).slice(5)).toMatchObject([
    { color: '#4d6234', brush: { motif: 'trees', size: 180 } },
    { color: '#2c7473', brush: { art: art[0].id } },
  ]);

  await keys('Escape', 't');
  await button('Bone').click();
  await app.pen.tap({ x: 1000, y: 500 });
  await app.page.getByLabel('Words').fill('Salt');
  await button('Wash').click();
  await expect(app.page.getByLabel('Words')).toBeHidden();
  await expect(button('Woad')).toHaveAttribute('aria-pressed', 'true');
  expect(byDepth(await studio.marks()).slice(7)).toMatchObject([{ kind: 'text', color: '#f4e9d2', grained: true }]);
});

test('settings from before there were media keep the smooth pen, its size and its colour', async ({ app, studio }) => {
  await app.call('settings.write', { key: 'drawing', value: '{"pen":13,"color":"#96281b","strength":0.3}' });
  await app.page.reload();
  await studio.settled();
  await app.pen.stroke(level(300));
  expect(await studio.marks()).toMatchObject([{ color: '#96281b', brush: { kind: 'pen', size: 13 } }]);
});

/** Styled by class, sized only by its view box, and small on its page, as drawing programs save them. */
const SHIELD = `<?xml version="1.0"?>
<!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]>
<svg xmlns="&ns_svg;" viewBox="0 0 595 842" onload="console.error('ran')">
  <style>.st0{fill:#cc2200;stroke:#002244;stroke-width:8}</style>
  <g transform="translate(300 500)"><rect class="st0" width="80" height="40"/></g>
</svg>`;

test('an SVG or a PNG becomes a stamp, which shows before it lands and keeps its size', async ({ app, studio }) => {
  const { button } = studio;
  async function bringIn(name, buffer) {
    const opened = app.page.waitForEvent('filechooser');
    await button('From an SVG or PNG…').click();
    await (await opened).setFiles({ name, mimeType: 'application/octet-stream', buffer });
  }
  await button('Stamp').click();
  await bringIn('cut.svg', Buffer.from(SHIELD.slice(0, -30)));
  await expect(app.page.getByRole('alert')).toContainText('"cut.svg" is damaged');
  await bringIn('blank.png', PNG.sync.write(new PNG({ width: 8, height: 8 })));
  await expect(app.page.getByRole('alert')).toContainText('"blank.png" shows nothing');
  await bringIn('Shield.svg', Buffer.from(SHIELD));
  await expect(app.page.getByRole('alert')).toContainText('“Shield” is among your own stamps');

  await app.pen.stroke(line({ x: 500, y: 300 }, { x: 600, y: 300 }, 4));
  await app.pen.move({ x: 900, y: 300 });
  const ghost = await app.page.locator('.stamp-ghost').boundingBox();
  expect(ghost.x + ghost.width / 2).toBeCloseTo(900, 0);
  expect(ghost.width).toBeCloseTo(200, 0);
  await button('Stamp').click();
  await app.page.getByLabel('In one colour').check();
  await app.page.getByLabel('Take the grain').uncheck();
  await button('Green earth').click();
  await app.pen.tap({ x: 900, y: 300 });

  const { marks, art } = await studio.stored();
  const [first, second] = byDepth(marks);
  expect([first.grained, second.grained]).toEqual([true, undefined]);
  expect(second.at[0]).toBeCloseTo(first.at[0], 2);
  const { shapes, box } = art.find(({ id }) => id === first.art);
  expect(shapes.map(({ color }) => color)).toEqual(['#cc2200', '#002244']);
  expect(box.maxY / box.maxX).toBeCloseTo(48 / 88, 2);
  expect(await studio.pixels([{ x: 808, y: 300 }])).toEqual([[0x4d, 0x62, 0x34]]);
});
