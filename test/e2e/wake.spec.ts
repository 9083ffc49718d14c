import { diceOf, peonPool } from '../../shared/games/scarlet-wake/dice.ts';
import { oddsOf, percent } from '../../shared/games/scarlet-wake/odds.ts';
import { totalOf } from '../../shared/games/scarlet-wake/traits.ts';
import { ADA, Avengers, BRAM, CLEO, DOV, PCS } from './avengers.ts';
import { expect, tabTo, test } from './harness/index.ts';

test.use({ size: { width: 1280, height: 720 } });

const FOUR_D6 = ['style', 'weapon', 'luck', 'grudge'].flatMap((trait) => diceOf(trait, 2));

function chanceAgainst(ranks: number) {
  return percent(oddsOf(FOUR_D6, peonPool(ranks), [16]).win);
}

test('a game from creation through a Bind, a restart, a contest and a kill, to the final scores', async ({
  app,
  tab,
}) => {
  test.slow();
  const [host, phone] = [new Avengers(app), new Avengers({ page: tab })];
  const button = (name: string) => app.page.getByRole('button', { name, exact: true });
  const progress = () => app.page.getByRole('navigation', { name: 'Progress' });
  [host.auditsAs, phone.auditsAs] = ['wake', 'wake phone'];

  await test.step('the making', async () => {
    await button('New Scarlet Wake').click();
    await button('4 players').click();
    for (const [seat, name] of host.names.entries())
      await app.page.getByLabel(`Player ${seat + 1}`, { exact: true }).fill(name);
    await app.page.getByLabel('Roll real dice').check();
    await app.page.getByLabel('The Troubleshooting Rule').check();
    await button('Make the characters').click();
    for (const [seat, name] of host.names.entries()) {
      await host.choose(`${name} `);
      await app.page.getByLabel('The PC’s name').fill(PCS[seat]);
      await button('Save, and on to the List').click();
      await button('Close').click();
    }
    await host.tap('Fill in the rest for everyone');
    await expect(host.button('Begin the first evening')).toBeVisible();
    host.campaign = app.page.url().split('/').at(-1);
    await host.raiseAbbot(BRAM, CLEO);
  });

  await test.step('by keyboard: the order, a Snippet and a Wave', async () => {
    host.byKeyboard = true;
    await host.tap('Begin the first evening');
    await host.roll(13, 9, 9, 3);
    await expect(app.page.getByRole('alert')).toHaveText(
      'The roll for Pale Heron is d12, which gives 1 to 12, not 13.',
    );
    await host.roll(12, 9, 9, 3);
    await host.roll(7, 5);
    await expect(host.prompt).toContainText('Ada › Bram › Cleo › Dov');
    await host.tap('Suggest a place');
    await expect(host.prompt.getByLabel('Where?')).not.toBeEmpty();
    await host.tap('Begin the Snippet');
    await host.write('The Snippet', 'They burnt the <ferry>.');
    await host.tap('End the Snippet');
    await expect(host.chronicle).toContainText('They burnt the <ferry>.');

    await host.tap('Begin scene 2 of 3');
    await host.see('Ada plays the scene');
    await expect(progress()).toContainText(/Evening 1.*Ada’s turn.*Scene 2 of 3/);
    await expect(host.prompt).toContainText('A Dilemma comes only when');
    await host.choose('Give an Antagonist a part');
    await host.write('The character', 'The doorman');
    await host.tap('Give the part');
    await expect(host.prompt).toContainText('Bram plays The doorman');
    await host.choose('Go after Brass Abbot');
    await host.see('Ada gives a signal');
    await expect(host.prompt).toContainText(`${chanceAgainst(2)} to ${chanceAgainst(7)}`);
    await host.tap('Call 2 Peons');
    await host.see('Whom do they send?');
    await host.tap('R2 Peon: more');
    await expect(host.prompt).toContainText(`Wins the Wave${chanceAgainst(5)}`);
    await host.tap('Send them');
    await host.roll(14, 18);
    await host.see('Ada splits the roll');
    await expect(host.prompt).toContainText(/Against R[23] Peon and R[23] Peon/);
    await expect(host.outcome).toContainText(/18 against − 14 defence = 4 Fuel.*No blow lands/);
    await tabTo(host.prompt.getByRole('slider', { name: 'Attack' }));
    await app.page.keyboard.press('ArrowRight');
    await expect(host.outcome).toContainText('Karma 0 + 1 = 1 of 2');
    await host.tap('Most harm, no Bind');
    await expect(host.outcome).toContainText(/Fuel 0 \+ 9 = 9 of 16.*Slain: 1 R2 Peon, 1 R3 Peon/);
    await host.tap('Settle the Wave');
    await expect(host.seat('Ada')).toContainText('Fuel 9/16 Kick 9');
  });

  await test.step('by keyboard: Kick, and a Bind escaped by a Fluke', async () => {
    await host.choose('Spend Pale Heron’s Kick');
    await expect(host.prompt).toContainText('That takes 20 Kick, and Pale Heron has 9.');
    await host.choose('Deprive of a trait');
    await host.audit('a spend of Kick');
    await host.tap('Spend 5 Kick');
    await expect(host.seat('Ada')).toContainText(/Kick 4 3d6.*No Weapon for 5 Waves/);
    await host.tap('Bring it on');
    await expect(host.prompt).toContainText('A Bind is likely. To avoid it, call fewer Peons, or flee');
    await host.tap('Give the signal anyway');
    await host.roll(5, 30);
    await host.tap('Fall into the Bind');
    await host.see('A Bind for Ada');
    await host.tap('Set the Bind');
    await host.choose('History narration');
    await host.choose('Well told');
    await host.see('Ada plans an escape');
    await host.tap('Try the plan');
    await host.roll(8, 8);
    await expect(host.prompt).toContainText('The tie was even');
    await host.roll(12, 5);
    await expect(host.latest).toContainText('Pale Heron’s Luck rises to 4.');
    host.byKeyboard = false;
  });

  await test.step('a restart brings a recap, and the clock where it stopped', async () => {
    await expect(host.clock).not.toHaveText('10:00');
    await host.clock.click();
    const stopped = await host.clock.textContent();
    await app.relaunch();
    await app.page.evaluate((campaign) => location.assign(`#/table/${campaign}`), host.campaign);
    await expect(host.prompt.getByRole('group', { name: 'The story so far' })).toContainText('escapes the Bind');
    await expect(host.clock).toHaveText(stopped);
    await host.audit('the recap');
    await host.tap('Play on');
    await host.tap('End the scene');
  });

  await test.step('Bram contests the kill from his phone, and shares it', async () => {
    await button('Corrections…').click();
    await button('Traits, Fuel and Kick').click();
    await button('Honour: more').click();
    await button('Override Honour').click();
    await button('Close').click();
    await button('Invite').click();
    await button('Open the table').click();
    await expect.poll(async () => (await app.call('invite.read')).open).not.toBeNull();
    await tab.setViewportSize({ width: 390, height: 780 });
    await tab.goto((await app.call('invite.read')).open.url.replace('table.test', '127.0.0.1'));
    await tab.getByRole('button', { name: 'Bram', exact: true }).click();
    await button('Admit Bram').click();
    await button('Close').click();

    await expect(tab.getByRole('button', { name: 'Your turn' })).toBeVisible();
    await phone.tap('Begin the Snippet');
    await phone.tap('End the Snippet');
    await phone.tap('Begin scene 2 of 3');
    await phone.choose('Go after Brass Abbot');
    await phone.see('Bram gives a signal');
    await phone.choose('Contest the kill');
    await host.see('A contest for the kill');
    await host.tap('Agree the terms');
    await host.roll(20, 10, 15);
    await phone.tap('To Salt Widow: more');
    await phone.tap('To Salt Widow: more');
    await phone.tap('Deal 10 Fuel');
    await expect(host.latest).toContainText('Pale Heron is out of the contest.');
    await phone.choose('Iron Moth offers to share');
    await phone.tap('Stake 1 Honour');
    await expect(phone.prompt).toContainText('Waiting for Cleo.');
    await expect(phone.button(/^Accept/)).toHaveCount(0);
    await host.choose('Accept');

    await host.tap('Bring it on');
    await host.tap(/^Give the signal/);
    await phone.roll(20, 20, 20);
    await phone.see('Bram splits the roll');
    await phone.tap('Settle the Wave');
    await expect(phone.prompt).toContainText('The encounter is over.');
    await phone.choose('Go after Brass Abbot');
    await host.prompt.getByRole('slider', { name: 'Salt Widow burns' }).fill('2');
    await expect(host.prompt.getByRole('img', { name: 'Fire d4' })).toBeVisible();
    await host.tap('Burn 2 Fuel · Give the signal');
    await host.roll(24, 24, 5);
    await expect(host.outcome).toContainText('Brass AbbotDies');
    await host.tap('Settle the Wave');
    await expect(host.latest).toContainText(/Iron Moth and Salt Widow kill Brass Abbot.*Name rises to 2/);
    await phone.tap('End the scene');
  });

  await test.step('the evening ends in secret ballots', async () => {
    await host.choose('End the evening');
    await host.tap('End evening 1');
    await phone.tap(/^Dov /);
    await phone.choose('Show your choice');
    await expect(phone.prompt).toContainText('You named Dov.');
    for (const [voter, nominee] of Object.entries({ Ada: 'Dov', Cleo: 'Dov', Dov: 'Ada' })) {
      await expect(host.button(`I am ${voter}`)).toBeVisible();
      await expect(host.button(/^Dov /)).toHaveCount(0);
      await host.tap(`I am ${voter}`);
      await host.tap(new RegExp(`^${nominee} `));
    }
    await host.tap('I am Dov');
    await host.tap('Style 2 → 3');
    await host.tap('Begin evening 2');
    await expect(host.prompt).toContainText(/The story so far.*kill Brass Abbot/s);
    await host.roll(3, 2, 1, 12);
  });

  await test.step('Bram proposes a spend from his phone, and the table votes', async () => {
    await host.play(null, { type: 'override', seat: DOV, figure: 'kick', value: 10 });
    for (const type of ['begin-scene', 'end-scene', 'begin-scene']) await host.play(DOV, { type });
    await phone.choose('Spend Tin Stag’s Kick');
    await phone.choose('Can’t Run');
    await phone.tap('Propose it, for 10 Kick');
    await expect(host.button('Bram')).toHaveAttribute('aria-pressed', 'true');
    await host.tap('Ada');
    await host.tap('It is carried');
    await expect(phone.latest).toContainText('bar their flight');
    await tab.close();
  });

  await test.step('the final scenes and the scores', async () => {
    await host.hurryToTheFinale();
    for (const seat of [DOV, ADA, BRAM, CLEO]) {
      await expect(host.prompt).toContainText(`What becomes of ${PCS[seat]}`);
      await host.tap('End the final scene');
    }
    await host.see('The Wake is over');
    const { seats, winners } = (await host.table()).view;
    const rows = host.prompt.getByRole('row');
    await expect(rows.nth(1)).toContainText(PCS[winners[0]]);
    for (const { name, scores } of seats) {
      await expect(rows.filter({ hasText: name }).getByRole('cell').last()).toHaveText(`${totalOf(scores)}`);
    }
  });
});
