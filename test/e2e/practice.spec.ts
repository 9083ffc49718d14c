import { Group } from './group.ts';
import { audit, expect, test } from './harness/index.ts';

test.use({ size: { width: 1280, height: 720 } });

test('a newcomer plays the practice scene against the app, and goes on to a real war', async ({ app }) => {
  test.setTimeout(120_000);
  const { page } = app;
  const group = new Group(app);
  const archive = await app.call('campaigns.list', {});
  await page.getByRole('button', { name: 'Practice scene' }).click();
  await group.see('Try a scene');
  await audit(page, 'Practice');
  // The app's seats move by the clock, so the test holds it and lets time pass where it means to.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);

  /** Lets the app play, one move for each long wait, until it comes to this heading. */
  async function watchUntil(heading: RegExp) {
    const title = group.prompt.getByRole('heading', { level: 2 });
    while (!heading.test(await title.textContent())) {
      const before = await group.prompt.textContent();
      if (await group.button('Wait').isVisible()) await page.clock.fastForward(60_000);
      else await group.tap('Go on');
      await expect(group.prompt).not.toHaveText(before);
    }
  }

  async function choose(button: string | RegExp) {
    const before = await group.prompt.textContent();
    await group.tap(button);
    await expect(group.prompt).not.toHaveText(before);
  }

  await choose('Begin the scene');
  await watchUntil(/Wren chooses a purpose/);

  await test.step('after an undo the app waits, even through a reload', async () => {
    await page.getByRole('button', { name: /^Undo step/ }).click();
    await page.getByRole('button', { name: 'Take it back' }).click();
    await group.see('The first scene begins');
    await page.reload();
    await expect(group.prompt).toContainText('the other seats wait for you');
    await page.clock.fastForward(60_000);
    await choose('Go on');
    await group.see('Wren chooses a purpose');
  });

  await page.reload();
  await test.step('the app stands still under the pause card', async () => {
    await group.see('Wren chooses a purpose');
    await page.getByRole('button', { name: 'Pause', exact: true }).click();
    const card = page.getByRole('alertdialog');
    await card.waitFor();
    await page.clock.fastForward(60_000);
    await card.getByRole('button', { name: 'Lift the card' }).click();
    await group.see('Wren chooses a purpose');
  });
  await watchUntil(/Newcomer chooses a purpose/);
  await choose(/^Heart/);
  await choose('Keep it and deal');
  await watchUntil(/Newcomer brings in a character/);
  await expect(group.seat('Corvin').getByRole('button')).toHaveCount(0);
  await group.write('The character’s name', 'Bea the piper');
  await choose('Bring them in');

  await watchUntil(/does it stand/);
  await expect(group.prompt).toContainText('Bea the piper pockets');
  await choose('Reject with 1 card');
  await watchUntil(/Your turn to push/);
  await page.clock.fastForward(600_000);
  await group.write('What they do', 'Pask gives the child his own boots.');
  await choose('Push Tamsin with 1 card');
  await watchUntil(/is offered a bribe/);
  await choose('Take the bribe');
  await watchUntil(/Anything more/);
  await choose(/^I am done/);

  await watchUntil(/will you fight/);
  await choose(/^Battle /);
  await watchUntil(/What was it about/);
  await choose(/^Wren /);
  await watchUntil(/Paint the SKIN/);
  await choose('End the scene');
  await group.see('That was a scene');
  expect(await app.call('campaigns.list', {})).toEqual(archive);

  await page.clock.resume();
  await audit(page, 'Practice over');
  await group.tap('Begin a real war');
  await page.getByRole('button', { name: 'Begin the war' }).click();
  await group.see('Player 1 draws a card');
});
