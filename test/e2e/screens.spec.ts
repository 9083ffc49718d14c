// The dialogs and drawing controls that no journey audits on its way, each opened and left by keyboard.
import { audit, expect, tabTo, test } from './harness/index.ts';
import { visit } from './harness/page.ts';

test.use({ size: { width: 1280, height: 720 } });

function tourOf(page) {
  const button = (name) => page.getByRole('button', { name, exact: true }).first();

  async function press(name) {
    await tabTo(button(name));
    await page.keyboard.press('Enter');
  }

  /** `names` lead to a dialog, and Escape comes back to the first of them. */
  async function look(...names) {
    for (const name of names) await press(name);
    await expect(page.getByRole('dialog').locator(':scope:focus-within')).toBeVisible();
    await audit(page, names.at(-1));
    await page.keyboard.press('Escape');
    await expect(button(names[0])).toBeFocused();
  }
  return { button, press, look };
}

test('every dialog and drawing control can be reached, read and left', async ({ app }) => {
  const { page } = app;
  const { button, press, look } = tourOf(page);
  await page.getByRole('listitem').locator('img').first().waitFor();
  await audit(page, 'Home');
  await look('About');
  await look('Back up');
  await look('Restore…');
  await look('More', 'Rename');

  await visit(page, 'campaign', 'sample');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await button('Time-lapse').waitFor();
  await audit(page, 'Campaign page');
  await look('Time-lapse');

  await press('Draw on it');
  const prompt = page.getByRole('region', { name: 'What happens now' }).getByRole('heading', { level: 2 });
  await expect(prompt).toBeFocused();
  await audit(page, 'A finished war');
  await look('Corrections…');
  await look('Undo step');
  await look('More for the table', 'Lines and veils What stays out of the story');
  await press('Skip to the game');
  await expect(prompt).toBeFocused();
  await press('Fold the game away');
  for (const name of ['Ink pen', 'Stamp', 'Any colour', 'Pen and hands', 'More room']) await look(name);
  await press('Layers');
  await tabTo(button('New layer'));
  await audit(page, 'Layers');
  await press('Close layers');
  await expect(button('Layers')).toBeFocused();
  await look('Stamp', 'Stand-ins and chart names');

  await page.keyboard.press('?');
  await audit(page, 'Keys');
  await page.keyboard.press('Escape');
  await expect(button('Stamp')).toBeFocused();
  await press('Show the game');
  await page.keyboard.press('n');
  await expect(prompt).toBeFocused();

  await page.keyboard.press('Control+a');
  await audit(page, 'Selection', '.canvas');
  await page.keyboard.press('Escape');
  await page.keyboard.press('t');
  await app.mouse.tap({ x: 640, y: 360 });
  await page.getByRole('textbox', { name: 'Words' }).fill('Salt');
  await audit(page, 'Text', '.canvas');
});
