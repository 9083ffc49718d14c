import type { Locator } from 'playwright/test';
import { Avengers } from './avengers.ts';
import { Group } from './group.ts';
import { expect, test } from './harness/index.ts';

const HANDS = ['mouse', 'pen', 'touch'] as const;
const GAPS_MS = [150, 350, 200, 250];
const NAMES = ['Ada', 'Bram', 'Cleo'];

async function stepOf({ app }: Group) {
  const campaign = app.page.url().match(/table\/(.+)/)?.[1];
  return campaign ? (await app.call('campaigns.view', { campaign })).step : 0;
}

/** From now on the group doubles every tap, and none may make two steps. Gives the function that ends that. */
function doubleEveryTap(group: Group) {
  const { app } = group;
  group.tap = async (button: string | RegExp | Locator) => {
    const control = typeof button === 'string' || button instanceof RegExp ? group.button(button) : button;
    await app.mouse.move({ x: 0, y: 0 });
    await control.click({ trial: true });
    const [{ x, y, width, height }, before] = [await control.boundingBox(), await stepOf(group)];
    const turn = group.taps++;
    await app.doubleTap(HANDS[turn % 3], { x: x + width / 2, y: y + height / 2 }, GAPS_MS[turn % 4]);
    expect((await stepOf(group)) - before, `the steps made by ${control}`).toBeLessThan(2);
  };
  return () => delete group.tap;
}

test('a war is set up, played and ended with every tap doubled', async ({ app }) => {
  test.setTimeout(300_000);
  const group = new Group(app, NAMES);
  const steady = doubleEveryTap(group);
  await group.newWar();
  await group.emblems();
  await group.locations();
  await group.tap('Begin the first scene');
  await group.purposes();
  await expect(group.button(/^Show the Glyph of War/)).toBeVisible();
  await group.tap('Bram: Swap for 1 Vote');
  await expect(group.seat('Bram')).toContainText('2 Votes');
  await group.setScene('Croen', ['The ferryman', 'The envoy']);
  await group.close();
  await group.tap('Keep the hand as it is');
  await group.battle('Accede', 'The ferry');
  await group.ballot('Pass it round');
  await group.endScene();

  // The other scenes have no new prompt.
  steady();
  for (const culture of ['Iho', 'Croen']) {
    await group.quietScene(culture, [`A ${culture} seer`, `A ${culture} cook`], 'A bell');
    await group.endScene();
  }
  doubleEveryTap(group);
  await group.warScene();
});

test('two turns of Scarlet Wake are played with every tap doubled', async ({ app }) => {
  test.setTimeout(180_000);
  const group = new Avengers(app);
  const button = (name: string) => app.page.getByRole('button', { name, exact: true });
  const turn = async () => (await group.table()).view.turn;
  doubleEveryTap(group);
  for (const name of ['New Scarlet Wake', 'Make the characters']) await group.tap(button(name));
  await group.tap('Fill in the rest for everyone');
  await group.tap('Begin the first evening');
  group.campaign = app.page.url().split('/').at(-1);
  while ((await group.table()).view.stage === 'order') await group.tap(/^Roll/);
  const { order } = (await group.table()).view;

  for (const seat of order.slice(0, 2)) {
    expect((await turn()).seat).toBe(seat);
    await group.tap('Begin the Snippet');
    await group.tap('End the Snippet');
    if (seat === order[1]) break;
    await group.choose('End the turn');
  }
  await group.tap('Begin scene 2 of 3');
  await group.choose('Go after');
  await group.see(/gives a signal/);
  await group.tap(/^Call \d/);
  await group.tap('Send them and roll');
  await group.see(/splits the roll/);
  await group.tap(/^(Settle the Wave|Fall into the Bind)/);
});

test('a stepper counts both taps, and a doubled or held Enter acts once', async ({ app }) => {
  const { page, cdp } = app;
  const group = new Group(app, NAMES);
  const enter = async (autoRepeat: boolean) => {
    await cdp.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'Enter',
      text: '\r',
      windowsVirtualKeyCode: 13,
      autoRepeat,
    });
  };
  await group.newWar();
  await group.button('Corrections…', group.chronicle).focus();
  await Promise.all([enter(false), enter(false), enter(true)]);
  const dialog = page.getByRole('dialog', { name: 'Corrections' });
  await group.tap(group.button('Votes and corpses', dialog));

  const { x, y } = await group.button('Cleo’s Votes: more', dialog).boundingBox();
  for (const hand of HANDS) await app.doubleTap(hand, { x: x + 12, y: y + 12 }, 150);
  await expect(dialog.getByRole('spinbutton', { name: 'Cleo’s Votes' })).toHaveValue('9');
});
