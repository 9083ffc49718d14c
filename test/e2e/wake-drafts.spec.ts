import { USUAL_OPTIONS } from '../../shared/games/scarlet-wake/setup.ts';
import { ADA, Avengers, CLEO } from './avengers.ts';
import { expect, test } from './harness/index.ts';

test.use({ size: { width: 1280, height: 720 } });

test('what is typed and picked outlives a reload, a filling and a spend of Kick', async ({ app }) => {
  test.slow();
  const host = new Avengers(app, ['Ada', 'Bram', 'Cleo']);
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const press = (name: string | RegExp) => host.button(name, dialog).click();
  const setup = { players: host.names.map((name) => ({ name })) };
  host.campaign = (await app.call('campaigns.create', { title: 'Debts', game: 'scarlet-wake', setup })).id;
  await host.raiseAbbot();
  await page.evaluate((campaign) => location.assign(`#/table/${campaign}`), host.campaign);

  await test.step('looking at the Bosses to share makes none, and filling leaves an unsaved PC alone', async () => {
    await host.choose('Bram ');
    await press(/^1 /);
    await press('Share another’s');
    await press('On to Boss 2');
    await press(/^PC /);
    await dialog.getByLabel('The PC’s name').fill('Iron Moth');
    await page.reload();
    await expect(dialog.getByLabel('The PC’s name'), 'the page is still open').toHaveValue('Iron Moth');
    expect((await host.table()).view.bosses).toHaveLength(1);
    // Closing the pages saves the PC, so a name of one word keeps it unsaved.
    await dialog.getByLabel('The PC’s name').fill('Moth');
    await press('Close');
    await host.tap('Fill in the rest for everyone');
    await expect(host.prompt).toContainText(/No gap is left.*Not saved yet: the PC/);
    await host.choose('Bram ');
    await expect(dialog.getByLabel('The PC’s name')).toHaveValue('Moth');
    await dialog.getByLabel('The PC’s name').fill('Iron Moth');
    await press(/^2 /);
    await dialog.getByLabel('Boss 2’s name').fill('Half');
    await press('Close');
    await host.tap('Begin the first evening');
    await expect(host.prompt).toContainText('Bram has not saved the changes to Boss 2.');
    await host.tap('Begin as saved');
    await host.see('Who goes first?');
  });

  await test.step('a Snippet, and whom the Antagonists send and how', async () => {
    await host.play(null, { type: 'roll', totals: [3, 2, 1] });
    await host.play(null, { type: 'override', seat: ADA, figure: 'kick', value: 9 });
    await host.tap('Begin the Snippet');
    await host.write('The Snippet', 'They burnt the ferry.');
    await page.reload();
    await host.tap('End the Snippet');
    await expect(host.chronicle).toContainText('They burnt the ferry.');
    await host.tap('Begin scene 2 of 3');
    await host.choose('Go after Brass Abbot');
    await host.tap('Call 2 Peons');
    await host.tap('Weakest');
    await host.write('How they come', 'Over the wall');
    await host.choose('Spend .* Kick');
    await host.choose('Introduce Peons');
    await host.tap('New R5 Peons: more');
    await host.tap('Spend 5 Kick');
    await expect(host.latest).toContainText('bring in 1 R5 Peon');
    await host.tap('Send them and roll');
    await expect(host.chronicle).toContainText(/Over the wall.*send 2 R1 Peons/);
  });

  await test.step('a Wave is settled and the next rolled in one tap', async () => {
    const { rolled } = (await host.table()).view;
    await host.write('The carnage', 'Two go into the canal.');
    await host.choose('Settle, and roll the next Wave');
    await expect(host.chronicle).toContainText('Two go into the canal.');
    expect((await host.table()).view).toMatchObject({ stage: 'split', rolled: { count: rolled.count + 1 } });
  });
});

test('the number that a friend on a voice call gives means the same after a reload', async ({ app }) => {
  const host = new Avengers(app);
  const setup = { players: host.names.map((name) => ({ name })), options: { ...USUAL_OPTIONS, troubleshooting: true } };
  const { id: campaign } = await app.call('campaigns.create', { title: 'Debts', game: 'scarlet-wake', setup });
  host.campaign = campaign;
  await app.page.evaluate((id) => location.assign(`#/table/${id}`), campaign);
  await host.tap('Fill in the rest for everyone');
  await host.tap('Begin the first evening');
  await host.see('Who goes first?');
  await host.play(null, { type: 'roll', totals: [4, 3, 2, 1] });
  await host.play(null, { type: 'end-evening' });

  async function named(number: number) {
    await host.prompt.getByText('For a friend on a voice call').click();
    await host.tap('Copy Cleo’s ballot');
    await host.tap(`Card ${number}`);
    await expect(host.button('Copy Cleo’s ballot')).toBeHidden();
    const { nominee } = await app.call('table.peek', { campaign, seat: CLEO });
    const { step } = await host.table();
    await app.call('table.undo', { campaign, id: crypto.randomUUID(), step, agreed: true });
    await app.page.reload();
    return nominee;
  }
  const [first, second] = [await named(1), await named(2)];
  expect(first).not.toBe(second);
  expect([await named(1), await named(2)]).toEqual([first, second]);
});
