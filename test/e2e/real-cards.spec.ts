import { Group, PLACES, TITLE, TRAITS } from './group.ts';
import { audit, expect, test } from './harness/index.ts';

test.use({ size: { width: 1280, height: 720 } });

const CARDS = ['7: Fish', '8: Flower', '2: Arrow', '5: Points', 'A: Dragon', '6: Flame', 'K: Crown', '3: Thorns'];

test('the blank chronicle sheet is one page that fits both A4 and Letter', async ({ app }) => {
  const { page } = app;
  await page.getByRole('button', { name: 'New war' }).click();
  await page.getByRole('button', { name: 'Real cards' }).click();
  const file = await app.save('sheet.pdf', () => page.getByRole('button', { name: 'Blank sheet' }).click());
  const pdf = file.toString('latin1');
  const pages = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  expect(pages.map(([, ...points]) => points.map((size) => Math.round((size * 25.4) / 72)))).toEqual([[279, 210]]);
  expect(pdf).toContain('Cinzel');
});

test('three friends keep their own deck, and enter only what came of it', async ({ app }) => {
  test.setTimeout(120_000);
  const { page } = app;
  const group = new Group(app, ['Ada', 'Bram', 'Cleo']);

  async function enter(scene: number, taps: string[]) {
    await expect(group.prompt).toContainText(`Scene ${scene} of 3`);
    for (const name of taps) await group.tap(name);
  }

  await group.newWar('Real cards');
  await expect(page.getByRole('list', { name: 'The players' })).toHaveCount(0);
  for (const [turn, card] of CARDS.entries()) {
    if (turn === 4) await expect(group.button(CARDS[0])).toBeDisabled();
    if (turn === 4) await audit(page, 'Real cards chart');
    await group.tap(card);
    await group.write(/^The (Croen|Iho) /, TRAITS[turn]);
    await group.tap('Write it on the SKIN');
  }
  await group.locations();
  await group.tap('Begin the first scene');

  await expect(group.button('Choose the people')).toBeDisabled();
  await expect(group.button('Choose the people')).toBeInViewport({ ratio: 1 });
  await enter(1, ['Among the Croen', PLACES[1], '7: Fire', 'Heart', ...Array(4).fill('Croen corpses: more')]);
  await group.write('The Loot', 'The ferry bell');
  await group.write('How is this remembered?', 'As the night the reeds burned.');
  await audit(page, 'Real cards scene');
  await group.tap('The Loot’s picture');
  await group.tap(group.button('More pictures', page.getByRole('dialog')));
  await page.getByRole('dialog').getByRole('button', { name: /drum/i }).last().click();
  await page.keyboard.press('Escape');
  await group.tap('Paint it on the SKIN');

  await enter(2, ['Among the Iho', PLACES[0], '8: Flood', 'Crown', 'Paint it on the SKIN']);
  await expect(group.chronicle).toContainText('The Croen strike: Flood.');
  await group.tap(page.getByRole('button', { name: /^Undo step/ }));
  await group.tap(page.getByRole('button', { name: 'Take it back' }));
  await enter(2, ['Among the Iho', PLACES[0], 'A: Trap', 'Crown', 'Iho corpses: more', 'Paint it on the SKIN']);
  await enter(3, ['Among the Iho', 'Q: Sneak', 'Swords', 'Paint it on the SKIN']);
  await expect(group.chronicle).not.toContainText('Flood');

  // 13 against 10, and 3 for fewer dead.
  await group.see('Count the Votes');
  for (const name of ['Croen Votes: 10 more', 'Iho Votes: 10 more', ...Array(3).fill('Croen Votes: more')]) {
    await group.tap(name);
  }
  await audit(page, 'Real cards Votes');
  await group.tap('Tally the war');
  await group.see('The table decides the war');
  await group.tap('The Iho win');
  await group.write('The epilogue', 'The bell hangs in Seriphin now.');
  await group.tap('Close the chronicle');
  await group.see('The chronicle is complete');

  await group.tap(page.getByRole('button', { name: 'Story' }));
  await expect(group.prompt).toBeHidden();
  await expect(page.getByText('As the night the reeds burned.').first()).toBeVisible();
  await group.tap(page.getByRole('button', { name: 'Archive' }));
  await expect(page.getByRole('listitem').filter({ hasText: TITLE })).toContainText('The Iho won');
});
