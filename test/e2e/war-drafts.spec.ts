import { Group } from './group.ts';
import { type App, audit, expect, test } from './harness/index.ts';
import { playUntil } from './play-until.ts';

test.use({ size: { width: 1280, height: 720 } });

const NAMES = [
  'Christopher Wolstenholme',
  'Christopher Worthington',
  'Alexandra Montgomery',
  'Alexandra Mortimer',
  'Bo',
];

async function warAt(app: App, stage: string, mode = 'dealt') {
  const setup = { players: NAMES, mode };
  const { id: campaign } = await app.call('campaigns.create', { title: 'Salt', game: 'chronicles', setup });
  await playUntil(app, campaign, stage);
  const visit = () => app.page.evaluate((id) => location.assign(`#/table/${id}`), campaign);
  await visit();
  /** As another screen would. */
  async function play(seat: number | null, command: object) {
    const { step } = (await app.call('table.open', { campaign })).table;
    await app.call('table.play', { campaign, id: `other${step}`, step, seat, command });
  }
  return { campaign, play, visit, group: new Group(app, NAMES) };
}

test('words, picks and a called ballot outlast other players’ steps and a restart', async ({ app }) => {
  const { campaign, play, visit, group } = await warAt(app, 'free-play');
  const words = group.prompt.getByRole('textbox', { name: 'The push or omen' });
  await words.fill('The herons have gone.');
  await play(2, { type: 'push', target: 3, cards: 1 });
  await group.see(/does it stand/);
  await play(3, { type: 'accept' });
  await expect(words).toHaveValue('The herons have gone.');
  await group.tap('Play an omen');
  await expect(words).toHaveValue('');

  await playUntil(app, campaign, 'attack-hand');
  await group.tap(/^Show the attack hand/);
  await group.tap(group.prompt.getByRole('group', { name: 'The attack hand' }).getByRole('button').first());
  await play(null, { type: 'note', narration: 'Rain.' });
  await expect(group.chronicle).toContainText('Rain.');
  await expect(group.button('Swap 1 card')).toBeEnabled();

  await playUntil(app, campaign, 'ballot');
  await group.see('What was it about?');
  await expect(group.prompt.getByRole('columnheader')).toHaveText(['Wolst…', 'Montg…', 'Morti…', 'Bo']);
  await expect(group.seat(NAMES[1])).toContainText('Worthington');
  await audit(app.page, 'Ballot of five');

  async function copyBallot() {
    await group.tap(`Copy ${NAMES[1]}’s ballot`);
    await expect(app.page.getByRole('alert')).toContainText('ballot is copied');
    return app.page.evaluate(async () => [...(await window.seriphin.readPicture()).value].join());
  }
  await app.page.getByText('For a friend on a voice call').click();
  const sent = await copyBallot();
  await app.relaunch();
  await visit();
  await app.page.getByText('For a friend on a voice call').click();
  await expect(group.button('Card 4')).toBeVisible();
  expect((await copyBallot()) === sent).toBe(true);
});

test('a real-cards scene outlasts a reload, and comes back filled in after Undo step', async ({ app }) => {
  const { group } = await warAt(app, 'outcome', 'real-cards');
  const { page } = app;
  await group.tap('Among the Iho');
  for (const name of ['The location', 'Glyph of War', 'Theme']) {
    await group.tap(group.prompt.getByRole('group', { name }).getByRole('button').last());
  }
  await group.write('The Loot', 'The bell');
  await group.write('How is this remembered?', 'As a wet night.');
  await page.reload();
  await group.tap('Paint it on the SKIN');
  await expect(group.chronicle).toContainText('The Croen gain: The bell');
  await expect(group.prompt.getByRole('button', { pressed: true })).toHaveCount(0);

  await page.getByRole('button', { name: /^Undo step/ }).click();
  await page.getByRole('button', { name: 'Take it back' }).click();
  await expect(group.prompt.getByRole('button', { pressed: true })).toHaveCount(4);
  await expect(group.prompt.getByRole('textbox', { name: 'The Loot' })).toHaveValue('The bell');
  await expect(group.prompt.getByRole('textbox', { name: 'How is this' })).toHaveValue('As a wet night.');
});
