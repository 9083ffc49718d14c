import { expect, test } from './harness/index.ts';
import { startCli } from './harness/programs.ts';

test('a browser opens the printed address, and what it makes is saved', async ({ server, tab }) => {
  await tab.goto(server.address);
  await expect(tab.locator('#root')).not.toBeEmpty();
  await tab.evaluate(
    () =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
        const params = { title: 'From a browser', game: 'blank', setup: null };
        socket.onopen = () => socket.send(JSON.stringify({ ref: 1, call: 'campaigns.create', params }));
        socket.onmessage = () => resolve(null);
      }),
  );
  const { stdout } = await startCli(server.home, ['list', '--json']).ended;
  expect(JSON.parse(stdout)).toMatchObject([{ title: 'From a browser' }, { id: 'sample' }]);
});

test('without the key a browser is told what to do', async ({ server, tab, errors }) => {
  await tab.goto(new URL(server.address).origin);
  await expect(tab.getByText('Open the whole address that Seriphin printed')).toBeVisible();
  await tab.close();
  for (const error of errors.splice(0)) expect(error).toContain('403');
});
