import { ADA, Avengers, PCS } from './avengers.ts';
import { audit, expect, test } from './harness/index.ts';

test.use({ size: { width: 1280, height: 720 } });

test('every use of Kick, a Weapon, a Dilemma and a death', async ({ app }) => {
  test.slow();
  const host = new Avengers(app, ['Ada', 'Bram', 'Cleo']);
  const { page } = app;
  const cameos = [{ name: 'Old Mantis', from: 'Before', scores: { style: 2, weapon: 2, luck: 2, crime: 2 } }];
  const setup = { players: host.names.map((name) => ({ name })), cameos };
  host.campaign = (await app.call('campaigns.create', { title: 'Debts', game: 'scarlet-wake', setup })).id;
  await page.evaluate((campaign) => location.assign(`#/table/${campaign}`), host.campaign);
  await host.prompt.waitFor();
  for (const seat of host.names.keys()) {
    const words = { style: '', weapon: '', luck: '', grudge: '' };
    await host.play(seat, {
      type: 'make-pc',
      name: PCS[seat],
      scores: { style: 2, weapon: 2, luck: 2, grudge: 2 },
      words,
    });
  }
  await host.play(null, { type: 'fill-lists' });
  await host.raiseAbbot();
  await host.play(null, { type: 'begin-evening' });
  await host.play(null, { type: 'roll', totals: [3, 2, 1] });
  await host.play(null, { type: 'override', seat: ADA, figure: 'kick', value: 200 });
  for (const type of ['begin-scene', 'end-scene', 'begin-scene']) await host.play(ADA, { type });

  async function spend(use: string, price: number, fill = async () => {}) {
    await host.choose('Spend Pale Heron’s Kick');
    await host.choose(use);
    await fill();
    await host.tap(`Spend ${price} Kick`);
    await expect(host.latest).toContainText(`${price} of Pale Heron’s Kick is spent`);
  }
  async function nextSceneOfAda() {
    for (
      let { view } = await host.table();
      view.stage !== 'scene' || view.turn.seat !== ADA;
      { view } = await host.table()
    ) {
      const { seat } = view.turn;
      await host.play(seat, {
        type: view.scene ? 'end-scene' : seat !== ADA && view.seats[seat].may['end-turn'] ? 'end-turn' : 'begin-scene',
      });
    }
  }

  await test.step('a Wave with the app’s dice, and blows aimed by hand', async () => {
    await host.choose('Go after Brass Abbot');
    await host.tap('Call 2 Peons');
    await host.tap('Weakest');
    await host.tap('R2 Peon: more');
    await host.tap('Send them and roll');
    await expect(
      host.prompt.getByRole('list', { name: 'The roll' }).getByRole('img', { name: /^Peon d4: [1-4]$/ }),
    ).toHaveCount(3);
    await host.prompt.getByRole('slider', { name: 'Attack' }).press('End');
    await host.choose('Aim the blows');
    await host.tap('Clear');
    await host.prompt.getByRole('spinbutton', { name: 'R2 Peon' }).fill('2');
    await expect(host.outcome).toContainText('Slain: 1 R2 Peon');
    await host.tap('Settle the Wave');
    await host.choose('Flee');
    await host.tap('Leave the encounter');
  });

  await test.step('the options hide the odds, bring real dice and shorten the clock, which warns on the display too', async () => {
    await page.getByRole('button', { name: 'The table’s options' }).click();
    await page.getByLabel('Show the odds').uncheck();
    await page.getByLabel('Roll real dice').check();
    await page.getByRole('spinbutton', { name: 'Minutes for a scene' }).fill('1');
    await page.getByRole('button', { name: 'Agree' }).click();
    await expect(host.clock).toHaveAttribute('data-state', /low|over/);
    await page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 60_000;
    });
    await expect(host.clock).toContainText('over');
    await page.getByRole('button', { name: 'More for the table' }).click();
    const opening = page.context().waitForEvent('page');
    await page.getByText('Table display').click();
    const display = await opening;
    await expect(display.getByRole('timer')).toContainText('over');
    await page.keyboard.press('Escape');
    await host.clock.click();
    await expect(display.getByRole('timer')).toHaveText(`${await host.clock.textContent()} stopped`);
    await display.close();
    await host.see('Ada plays the scene');
  });

  await test.step('a Boss is wounded, healed and raised', async () => {
    await host.choose('Go after Brass Abbot');
    await host.tap('Point');
    await expect(host.prompt).not.toContainText('Wins the Wave');
    await host.tap(/^Give the signal/);
    await host.roll(10, 7);
    await host.tap('Settle the Wave');
    await spend('Heal a Boss', 6);
    await spend('Raise a Boss’s trait', 3);
    await expect(host.prompt).toContainText('Karma 0 of 26');
    await host.choose('Flee');
    await host.tap('Leave the encounter');
  });

  await test.step('pursuers are bought, and an ambush is cut short', async () => {
    await spend('Introduce Peons', 6, async () => {
      await host.prompt.getByRole('spinbutton', { name: 'New R5 Peons' }).fill('1');
      await host.choose('Raise Peons');
      await host.tap(host.button('R4 Peon: more').first());
    });
    await spend('Introduce a Sub-Boss', 20, () => host.tap('Old Mantis'));
    await expect(host.button(/^Face the pursuers 2 foes/)).toBeVisible();
    await spend('Can’t Run', 10);
    await host.choose('Ambush');
    await host.tap('Spring the ambush');
    await expect(host.prompt).toContainText(/Old Mantis.*holds Pale Heron for 5 more Waves/);
    await host.choose('Call time');
    await host.tap('End the scene now');
  });

  await test.step('an opposed roll is failed with Kick, and a Weapon is bargained for', async () => {
    await host.tap('Begin scene 3 of 3');
    await host.choose('Make an opposed roll');
    await host.prompt.getByRole('group', { name: 'Your traits' }).getByLabel('Weapon').uncheck();
    await host.tap('Try it');
    await expect(host.prompt).toContainText('3 to 18');
    await host.roll(18, 4);
    await host.choose('Fail a roll');
    await host.tap('Spend 30 Kick');
    await expect(host.latest).toContainText('Pale Heron is thwarted.');
    await host.choose('Seek a better Weapon');
    await host.write('The new Weapon', 'A boathook');
    await host.tap('Bargain');
    await host.tap('Go for it');
    await expect(host.prompt.getByRole('list', { name: 'The dice to roll' })).toContainText('The Weapon’s possessor');
    await host.roll(20, 4);
    await host.tap('Let it stand');
    await expect(host.latest).toContainText('Weapon rises to 3');
    await expect(host.button(/^Reveal something/)).toHaveCount(0);
    await host.tap('End the scene');
  });

  await test.step('a fight for another Weapon is begun, and backed out of', async () => {
    await nextSceneOfAda();
    await host.choose('Seek a better Weapon');
    await host.write('The new Weapon', 'A harpoon');
    await host.tap('Go for it');
    await expect(host.prompt).toContainText('The Weapon’s possessorKarma 0 of');
    await host.choose('Back out');
    await host.tap('Leave the encounter');
    await expect(host.prompt).toContainText('its one event, a try for a Weapon');
    await host.tap('End the scene');
    await host.play(ADA, { type: 'end-turn' });
  });

  await test.step('a lost Dilemma ends in mercy', async () => {
    await nextSceneOfAda();
    await host.play(null, { type: 'override', seat: ADA, figure: 'name', value: 30 });
    await host.choose('Go after Brass Abbot');
    await host.tap('Bring it on');
    await host.tap(/^Give the signal/);
    await host.prompt.getByLabel('Old Mantis').uncheck();
    await host.tap('Send them');
    await host.roll(90, 30);
    await host.tap('Settle the Wave');
    await host.choose('Face a Dilemma');
    await host.tap('Face it');
    await host.roll(1, 5);
    await host.choose('Spare Brass Abbot');
    for (const name of host.names) await host.tap(name);
    await host.tap('It is carried');
    await expect(host.latest).toContainText('Name rises');
    await host.tap('End the scene');
  });

  await test.step('a failed Bind kills the PC, whose player hands out Kick', async () => {
    await nextSceneOfAda();
    await host.play(null, { type: 'override', seat: ADA, figure: 'name', value: 0 });
    await host.play(null, { type: 'override', seat: ADA, figure: 'fuel', value: 18 });
    await host.choose('Face the pursuers');
    await host.tap(/^Give the signal/);
    await host.roll(5, 24);
    await host.tap('Fall into the Bind');
    await host.tap('Set the Bind');
    await host.choose('Present narration');
    await host.choose('Give up');
    await host.tap('Take the consequences');
    await host.choose('Kill the PC');
    await host.tap('Spend 50 Kick');
    await host.choose('Ada hands out Kick');
    await host.tap('Hand over 40 Kick');
    await expect(host.seat('Bram')).toContainText('Kick 40');
  });

  await test.step('the table display follows', async () => {
    await page.evaluate((campaign) => location.assign(`#/display/${campaign}`), host.campaign);
    await expect(host.prompt).toContainText(/Bram’s turn.*Pale Heron is dead/);
    await audit(page, 'wake display');
  });
});
