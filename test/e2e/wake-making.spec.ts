import type { Locator, Page } from 'playwright/test';
import { totalOf } from '../../shared/games/scarlet-wake/traits.ts';
import { newId } from '../../shared/id.ts';
import { audit, expect, tabTo, test } from './harness/index.ts';
import { visit } from './harness/page.ts';

const PLAYERS = ['Ada', 'Bram', 'Cleo'];
const SAMPLE = 'sample-wake';

test.use({ size: { width: 1280, height: 720 } });

function screenOf(page: Page) {
  const dialog = page.getByRole('dialog');
  const prompt = page.getByLabel('What happens now');
  const button = (name: string | RegExp, within: Page | Locator = page) => within.getByRole('button', { name });
  return {
    dialog,
    prompt,
    button,
    left: dialog.getByRole('status', { name: 'Left to spend' }),
    field: (name: string) => dialog.getByRole('textbox', { name, exact: true }),
    score: (name: string) => dialog.getByRole('radio', { name }),
    peons: (rank: number) => dialog.getByRole('spinbutton', { name: `R${rank} Peons` }),
    seat: (player: string) => page.getByRole('listitem', { name: player, exact: true }),
    make: (player: string) => button(new RegExp(`^${player} `), prompt).click(),
    async turnTo(tab: string | number) {
      const wanted = button(new RegExp(`^${tab} `), dialog.getByRole('navigation'));
      await wanted.click();
      await expect(wanted).toHaveAttribute('aria-current', 'true');
    },
    async close() {
      await button(/^Close$/, dialog).click();
      await expect(dialog).toBeHidden();
    },
  };
}

async function viewIn(app) {
  return (await app.call('campaigns.view', { campaign: app.page.url().split('/').at(-1) })).view;
}

test('a table makes its PCs and Lists, one of them on a phone, and prints the sheets', async ({ app, tab, errors }) => {
  test.slow();
  const { page } = app;
  const [host, phone] = [screenOf(page), screenOf(tab)];
  await host.button('New Scarlet Wake').click();
  await host.button('3 players').click();
  for (const [seat, name] of PLAYERS.entries()) await host.field(`Player ${seat + 1}`).fill(name);
  await host.button('Make the characters').click();
  await expect(host.prompt).toContainText('Play cannot begin yet. Ada is not ready.');

  await test.step('Ada makes a PC by keyboard, and is held to her points', async () => {
    await tabTo(host.button(/^Ada /, host.prompt));
    await page.keyboard.press('Enter');
    await tabTo(host.field('The PC’s name'));
    await page.keyboard.type('Pale Heron');
    await tabTo(host.score('Style 2'));
    await page.keyboard.press('ArrowRight');
    await expect(host.left).toHaveText('Points 1 over');
    await tabTo(host.field('How do they fight?'));
    await page.keyboard.type('<i>Cold</i>\n');
    await expect(page.getByRole('alert')).toContainText('must add up to 8, not 9');
    await tabTo(host.score('Weapon 2'));
    await page.keyboard.press('ArrowLeft');
    await expect(host.dialog.getByRole('img', { name: 'd4 + 2d6 + d8' })).toBeVisible();
    await expect(host.dialog).toContainText('Maximum Fuel 16');
    await audit(page, 'making a PC');
    await tabTo(host.button('Save, and on to the List'));
    await page.keyboard.press('Enter');
  });

  await test.step('her rigid budget follows each edit', async () => {
    await host.button('On to Boss 1').click();
    await host.field('Boss 1’s name').fill('Brass Abbot');
    await host.score('Crime 5').check();
    await host.peons(2).fill('12');
    await expect(host.left).toHaveText(/Trait points 2 over R1 10 left R2 2 over/);
    await host.score('Luck 1').check();
    await host.peons(2).fill('6');
    await expect(host.left).toHaveText(/Trait points 0 left R1 10 left R2 4 left/);
    await expect(host.dialog).toContainText('Name 1 · Maximum Karma 24');
    await audit(page, 'making a Boss');
    await host.close();
  });

  await host.button('Invite').click();
  await host.button('Open the table').click();
  await expect.poll(async () => (await app.call('invite.read')).open).not.toBeNull();
  await tab.setViewportSize({ width: 390, height: 844 });
  await tab.goto((await app.call('invite.read')).open.url.replace('table.test', '127.0.0.1'));
  await phone.button('Bram').click();
  await host.button('Admit Bram').click();
  await host.close();

  await test.step('Bram shares her Boss on a flexible List, and keeps his typing while she saves it', async () => {
    await phone.button('Make my PC and List').click();
    await phone.field('The PC’s name').fill('Iron Moth');
    await phone.turnTo('List');
    await phone.button(/^Flexible/).click();
    await expect(phone.left).toHaveText('Trait points 80 left Peon points 150 left');
    await phone.turnTo(1);
    await phone.button('Share another’s').click();
    await phone.button('Share Brass Abbot').click();
    await expect(phone.left).toHaveText('Trait points 68 left Peon points 138 left');
    await expect(phone.score('Crime 4')).toBeDisabled();
    await phone.field('Who are their Peons?').fill('Bell ringers');

    await host.make('Ada');
    await host.turnTo(1);
    await host.peons(5).fill('2');
    await host.turnTo('List');
    await expect(phone.left).toContainText('Peon points 128 left');
    await expect(phone.field('Who are their Peons?')).toHaveValue('Bell ringers');
    await audit(tab, 'making a Boss');

    // He leaves the page during a drop, and it is saved when the connection is back.
    await tab.context().setOffline(true);
    await expect(tab.getByText('Not connected', { exact: true })).toBeAttached();
    await phone.turnTo('List');
    await expect(phone.dialog).toContainText('Not saved yet');
    await tab.context().setOffline(false);
    await expect(host.dialog).toContainText('Bell ringers');
    await expect(phone.dialog).not.toContainText('Not saved yet');
    for (const error of errors.splice(0)) expect(error).toMatch(/WebSocket connection to .* failed/);
    await phone.button('Fill this List').click();
    await expect(phone.left).toHaveText('Trait points 0 left Peon points 0 left');
    await phone.close();
    await expect(phone.prompt).toContainText('Waiting for Ada and Cleo');
    await expect(host.dialog.getByRole('list', { name: 'The List' })).toContainText(
      /6×R2, 2×R5\s+Bell ringers Shared with Iron Moth/,
    );
    await host.close();
  });

  await test.step('Cleo cannot share it too', async () => {
    await host.make('Cleo');
    await host.turnTo(1);
    await host.button('Share another’s').click();
    await expect(host.button('Share Brass Abbot')).toBeDisabled();
    await expect(host.dialog).toContainText('nobody left to play the Antagonists');
    await host.close();
  });

  await host.button('Fill in the rest for everyone').click();
  await host.button('Begin the first evening').click();
  await expect(host.prompt).toContainText('Ask Bram if all is saved');
  await host.button('Begin as saved').click();
  await expect(host.seat('Ada')).toContainText(
    /Pale Heron.*Fuel 0\/16 Kick 0 d4\+2d6\+d8 1\. Brass Abbot Owes a Snippet/,
  );
  await expect(host.seat('Bram').getByRole('img', { name: 'On a device' })).toBeVisible();

  await test.step('a note on the phone’s sheet is kept when the sheet is closed', async () => {
    await phone.seat('Bram').click();
    await expect(phone.dialog.getByRole('heading', { name: 'Iron Moth' })).toBeVisible();
    await audit(tab, 'a sheet');
    await phone.button('Notes and words').click();
    await phone.field('Notes').fill('Trust nobody\n'.repeat(150));
    await tab.keyboard.press('Escape');
    await host.seat('Bram').click();
    await expect(host.dialog).toContainText('Trust nobody');
  });

  await host.button('Ada', host.dialog).click();
  await expect(host.dialog.getByRole('row', { name: /^Style/ })).toHaveAccessibleName('Style 3 d8 <i>Cold</i>');
  await audit(page, 'a sheet');
  const pdf = (await app.save('sheets.pdf', () => host.button('PDF of all').click())).toString('latin1');
  expect(pdf.match(/\/MediaBox/g)).toHaveLength(PLAYERS.length);
  for (const name of ['Pale Heron', 'Iron Moth', 'Brass Abbot']) expect(pdf).toContain(`/Title (${name})`);
});

test('a rematch brings the losers’ points and the old PCs, who return as Bosses', async ({ app }) => {
  test.slow();
  const { page } = app;
  const host = screenOf(page);
  await host.button('New Scarlet Wake').waitFor();
  await expect.poll(async () => (await app.call('campaigns.list')).map(({ id }) => id)).toContain(SAMPLE);

  // The sample's last scene is told again, with seat 1 far ahead and seat 2 on 25.
  const now = () => app.call('campaigns.view', { campaign: SAMPLE });
  const step = async (call: string, params: object) =>
    app.call(call, { campaign: SAMPLE, id: newId(), step: (await now()).step, ...params });
  const setName = (seat: number, value: number) =>
    step('table.play', { seat: null, command: { type: 'override', seat, figure: 'name', value } });
  await step('table.undo', { agreed: true });
  const { seats, turn } = (await now()).view;
  await setName(0, 30);
  await setName(1, 25 - totalOf({ ...seats[1].scores, name: 0 }));
  await step('table.play', { seat: turn.seat, command: { type: 'tell-final-scene' } });
  await visit(page, 'table', SAMPLE);
  const points = [8, 12, 8];

  await host.button('Rematch').click();
  await expect(host.field('Player 1')).toHaveValue(seats[0].player);
  await expect(host.dialog.getByText(/^\d+ points$/)).toHaveText(points.map((count) => `${count} points`));
  await audit(page, 'a rematch');
  await host.button('Make the characters').click();
  await host.button('Fill in the rest for everyone').click();
  await expect(host.button('Begin the first evening')).toBeVisible();
  const made = await viewIn(app);
  expect(made.seats.map(({ scores }) => totalOf(scores))).toEqual(points);
  expect(made.bosses.some(({ lists }) => lists.length > 1)).toBe(true);

  const { name, scores } = seats[1];
  await host.make(seats[0].player);
  await host.turnTo(5);
  await host.button('A cameo').click();
  await host.button(`Bring back ${name}`).click();
  await expect(host.score(`Crime ${scores.grudge}`)).toBeChecked();
  await host.turnTo('List');
  await expect(host.dialog.getByRole('listitem').filter({ hasText: name })).toContainText('A cameo from');
});
