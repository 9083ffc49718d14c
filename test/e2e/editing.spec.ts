import { NEW_WAR } from '../fixtures/drawn-war.ts';
import { expect, line } from './harness/index.ts';
import { visit } from './harness/page.ts';
import { playUntil } from './play-until.ts';
import { studioOf, test } from './studio.ts';

const through = (...corners) => corners.slice(1).flatMap((to, from) => line(corners[from], to, 5));

test('words in an open box outlive Share, Home and a reload, and take a size and composed letters', async ({
  app,
  studio,
}) => {
  const { page, pen } = app;
  const { button } = studio;
  const box = page.getByLabel('Words');
  const texts = async () => (await studio.marks()).map(({ lettering, at }) => [lettering.text, at[0]]);
  await button('Text').click();
  await pen.tap({ x: 500, y: 300 });
  await page.keyboard.type('Salt');
  await pen.tap({ x: 700, y: 250 });
  await page.keyboard.type(' pie');
  await app.cdp.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  await app.cdp.send('Input.insertText', { text: 'é' });
  await expect(box).toHaveValue('Salt pieé');
  await expect(button('Text')).toHaveAttribute('aria-pressed', 'true');

  await button('Home').click();
  await page.goBack();
  await expect(box).toHaveValue('Salt pieé');
  await page.reload();
  await expect(box).toHaveValue('Salt pieé');

  await button('Share').click();
  const svg = await app.save('a.svg', () => button('Save SVG').click());
  expect(svg.toString()).toContain('aria-label="Salt pieé"');
  await page.keyboard.press('Escape');
  const [[, size]] = await texts();

  await pen.tap({ x: 700, y: 244 });
  await expect(box).toHaveValue('Salt pieé');
  await page.getByRole('slider', { name: 'Size' }).press('End');
  await box.press('Escape');
  await expect.poll(texts).toEqual([['Salt pieé', expect.any(Number)]]);
  await expect.poll(async () => (await texts())[0][1]).toBeGreaterThan(size * 1.5);
});

test('a held arrow is one undo, and a selected stroke takes another medium', async ({ app, studio }) => {
  await app.pen.stroke(line({ x: 400, y: 300 }, { x: 600, y: 320 }));
  const [drawn] = await studio.marks();
  await studio.keys('v', 'Control+a');
  for (let count = 0; count < 30; count++) await app.page.keyboard.down('ArrowRight');
  await app.page.keyboard.up('ArrowRight');
  await expect.poll(async () => (await studio.marks())[0].at[4]).toBeGreaterThan(25);
  await studio.keys('Control+z');
  expect(await studio.marks()).toEqual([drawn]);

  await studio.keys('Control+a');
  await studio.button('Style').click();
  await app.page.getByRole('group', { name: 'Medium' }).getByRole('button', { name: 'Charcoal' }).click();
  await expect.poll(studio.marks).toMatchObject([{ brush: { kind: 'charcoal' }, samples: drawn.samples }]);
});

test('on a Frieze a drawing replaces its stand-in and moves as one, and what the rules placed can be had back', async ({
  app,
}) => {
  const { page, pen } = app;
  const studio = studioOf(app);
  const { button, keys, onPage } = studio;
  const layout = { name: 'frieze', version: 1 };
  const { id: campaign } = await app.call('campaigns.create', { ...NEW_WAR, setup: { ...NEW_WAR.setup, layout } });
  await playUntil(app, campaign, 'free-play', { stamp: null });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, 'table', campaign);
  const [site] = (await studio.stored()).sites;
  const at = (x, y) => onPage({ x: site.x + x, y: site.y + y });
  const stroke = async (...corners) => pen.stroke(through(...(await Promise.all(corners.map(([x, y]) => at(x, y))))));
  const drawing = async () => (await studio.marks()).filter(({ kind }) => kind === 'stroke' || kind === 'fill');
  const standIn = async () =>
    (await studio.marks()).find(({ tie }) => tie?.site === site.id && tie.role === 'stand-in');

  await test.step('a tower, its door, a flag above the ring and its colour are one group', async () => {
    expect(await standIn()).toMatchObject({ show: 'shown' });
    await stroke([-70, 150], [-60, -130], [60, -130], [70, 150], [-70, 150]);
    await stroke([-25, 150], [-25, 70], [25, 70], [25, 150]);
    await stroke([0, -130], [0, -250], [70, -225], [0, -200]);
    await keys('g');
    await pen.tap(await at(0, -30));
    await expect.poll(drawing).toHaveLength(4);
    expect(await standIn()).toMatchObject({ show: 'hidden' });

    await keys('v');
    await pen.tap(await at(0, -240));
    await button('Enter the group').click();
    await pen.tap(await at(0, 70));
    await expect(page.getByRole('toolbar', { name: '1 selected' })).toBeVisible();
    await button('Leave the group').click();
    await keys('Shift+ArrowUp');
    const lifted = async () => [...new Set((await drawing()).map(({ at }) => at[5]))].map(Math.sign);
    await expect.poll(lifted).toEqual([-1]);
    await keys('Escape');
  });

  const caption = (await studio.marks()).find(({ kind, tie }) => kind === 'text' && tie?.key === 'title');
  const shown = async () => (await studio.marks()).find(({ id }) => id === caption.id)?.show;
  const onCaption = () => onPage({ x: caption.at[4], y: caption.at[5] });

  await test.step('a caption that the eraser takes waits under Hidden marks', async () => {
    await keys('e');
    await button('Eraser').click();
    await button('Takes whole marks').click();
    await button('All layers').click();
    await keys('Escape');
    const { x, y } = await onCaption();
    await pen.stroke(line({ x: x - 20, y }, { x: x + 20, y }));
    await expect.poll(shown).toBe('hidden');
    await page.reload();
    await button('Layers').click();
    await button(`Show ${caption.tie.label}`).click();
    await button('Close layers').click();
    expect(await shown()).toBe('shown');
  });

  await test.step('going Home in mid-tracing gives the pen back, and the original can be restored', async () => {
    await keys('p');
    const slider = page.getByRole('slider', { name: 'Size' });
    const size = await slider.getAttribute('aria-valuetext');
    await keys('v');
    await pen.tap(await onCaption());
    await button('Draw it myself').click();
    await studio.settled();
    await expect(slider).not.toHaveAttribute('aria-valuetext', size);
    await pen.stroke(line({ x: 500, y: 420 }, { x: 640, y: 420 }));
    await button('Home').click();
    await page.goBack();
    await keys('p');
    await expect(slider).toHaveAttribute('aria-valuetext', size);
    expect(await shown()).toBe('hidden');

    await keys('v');
    const { x, y } = await onCaption();
    await pen.stroke(line({ x: x - 300, y: y - 40 }, { x: x + 300, y: y + 25 }));
    await button('Restore the original').click();
    await expect.poll(shown).toBe('shown');
    expect(await drawing()).toHaveLength(4);
  });
});
