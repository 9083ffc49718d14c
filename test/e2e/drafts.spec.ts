import { Group } from './group.ts';
import { expect, test } from './harness/index.ts';

test.use({ size: { width: 1280, height: 720 } });

test('typed words outlive a reload, a closed dialog and a kill, and come back with an undo', async ({ app }) => {
  const group = new Group(app, ['Ada', 'Bram', 'Cleo']);
  const line = () => group.chronicle.getByRole('textbox', { name: 'A line for the chronicle' });
  const trait = () => group.prompt.getByRole('textbox', { name: 'The Croen Aspect' });
  const name = () => app.page.getByRole('dialog').getByRole('textbox').first();
  const saving = () => app.page.locator('.saving');
  const undoStep = async (choice: RegExp) => {
    await group.tap(app.page.getByRole('button', { name: 'Undo step' }));
    await group.tap(app.page.getByRole('button', { name: choice }));
  };
  await group.newWar();
  await expect(app.page.getByText('Undo step', { exact: true })).toBeVisible();
  await group.tap('Draw a card');
  await trait().fill('River folk');
  await line().fill('It rained.');
  await expect(saving()).toHaveText('Draft kept');
  await group.tap(group.button('Corrections…', group.chronicle));
  await name().fill('Adah');
  await app.page.reload();
  await expect(trait()).toHaveValue('River folk');

  const address = app.page.url();
  await app.kill();
  await app.relaunch();
  await app.page.goto(address);
  await group.tap(group.button('Corrections…', group.chronicle));
  await expect(name()).toHaveValue('Adah');
  await app.page.keyboard.press('Escape');
  await group.tap('Write it on the SKIN');
  await group.see('Bram draws a card');
  await expect(line()).toHaveValue('It rained.');
  await group.tap(group.button('Add the line', group.chronicle));
  await expect(line()).toHaveValue('');
  await expect(saving()).toHaveText('Saved');

  await undoStep(/^Take it back/);
  await expect(trait()).toHaveValue('River folk');
  await expect(group.chronicle).toContainText('It rained.');
  await undoStep(/^Redo:/);
  await group.see('Bram draws a card');
});

test('a line whose reply is lost is posted once, and one that never left is sent after a reload', async ({
  server,
  tab,
}) => {
  let loses: 'reply' | 'request' | null = null;
  await tab.routeWebSocket(/socket/, (page) => {
    const host = page.connectToServer();
    let isLost = false;
    page.onMessage((text) => {
      const isStep = String(text).includes('table.play');
      if (isStep && loses === 'reply') [isLost, loses] = [true, null];
      if (!isStep || loses !== 'request') host.send(text);
    });
    host.onMessage((text) => (isLost ? page.close() : page.send(text)));
  });
  const group = new Group({ page: tab });
  const line = group.chronicle.getByRole('textbox', { name: 'A line for the chronicle' });
  await tab.goto(server.address);
  await group.newWar();

  loses = 'reply';
  await line.fill('It rained.');
  await group.tap(group.button('Add the line', group.chronicle));
  await expect(line).toHaveValue('');

  loses = 'request';
  await line.fill('It cleared.');
  await group.tap(group.button('Add the line', group.chronicle));
  await expect(tab.locator('.saving')).toHaveText('Saving');
  await tab.goto('about:blank');
  loses = null;
  await tab.goBack();
  await expect(group.chronicle.getByText(/^It (rained|cleared)/)).toHaveText(['It cleared.', 'It rained.']);
  await expect(line).toHaveValue('');
});
