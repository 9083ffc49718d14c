import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { blot, pixelAt } from '../fixtures/blot.ts';
import { SAMPLE_IDS } from '../fixtures/samples.ts';
import { expect, test } from './harness/index.ts';
import { addressOf, root, start, startCli } from './harness/programs.ts';

const NPM = [process.env.npm_execpath, '--prefix', root, 'run', '-s'];
const cli = (folder, ...args) => startCli(join(folder, 'data'), args, folder).ended;

test('list and export work while the app is open', async ({ app, folder }) => {
  const title = 'Salt & <Ash> \u001b[31m';
  const { id } = await app.call('campaigns.create', { title, game: 'blank', setup: null });
  await app.call('table.open', { campaign: id });
  await app.call('mural.draw', { campaign: id, id: 'a', changes: [{ op: 'add', mark: blot('a', 800, 400, 800) }] });

  expect(JSON.parse((await app.cli('list', '--json')).stdout)).toMatchObject([
    { id, title },
    ...SAMPLE_IDS.map((id) => ({ id })),
  ]);
  expect((await app.cli('list')).stdout).toContain(`${id}  Salt & <Ash>  [31m`);

  expect(await app.cli('export', id, '--out', 'a.svg')).toMatchObject({
    code: 0,
    stdout: `${join(folder, 'a.svg')}\n`,
  });
  expect(await readFile(join(folder, 'a.svg'), 'utf8')).toMatch(/<title>Salt &#38; &#60;Ash.*fill="#ff0000"/s);

  expect(await app.cli('export', id, '--out', 'a.PNG', '--width', '3001')).toMatchObject({ code: 0 });
  const png = PNG.sync.read(await readFile(join(folder, 'a.PNG')));
  expect([png.width, png.height]).toEqual([3001, 1951]);
  for (const y of [600, 1400]) expect(pixelAt(png, 1500, y)).toEqual([255, 0, 0, 255]);

  const lost = await app.cli('export', id, '--out', 'nowhere/a.svg');
  expect(lost).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('its folder does not exist') });
  expect(await app.cli('serve')).toMatchObject({ code: 1, stderr: expect.stringContaining('another Seriphin') });
});

test('with no data, there are only the samples, and nothing is written', async ({ folder }) => {
  expect(JSON.parse((await cli(folder, 'list', '--json')).stdout)).toMatchObject(
    SAMPLE_IDS.map((id) => ({ id, finished: true })),
  );
  expect(await cli(folder, 'export', 'sample', '--out', 'sample.svg')).toMatchObject({ code: 0, stderr: '' });
  const missing = await cli(folder, 'export', 'lost', '--out', 'a.png');
  expect(missing).toMatchObject({ code: 1, stderr: 'There is no campaign with the id "lost".\n' });
  expect(await readdir(folder)).toEqual(['sample.svg']);
});

test('a damaged database is a failure that names the file', async ({ folder }) => {
  await mkdir(join(folder, 'data'));
  await writeFile(join(folder, 'data', 'seriphin.sqlite'), 'not a database'.repeat(100));
  const outcome = await cli(folder, 'list', '--json');
  expect(outcome).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('seriphin.sqlite') });
});

test('every command has help', async ({ folder }) => {
  for (const command of [[], ['list'], ['export'], ['serve']]) {
    const usage = expect.stringContaining(`Usage: seriphin ${command}`);
    expect(await cli(folder, ...command, '--help')).toMatchObject({ code: 0, stdout: usage });
  }
});

test('misuse exits with 2 and says what was wrong', async ({ folder }) => {
  const misuses = [
    [[], 'A command is needed'],
    [['paint'], 'no command named "paint"'],
    [['list', '--jsn'], '--jsn'],
    [['export', '--out', 'a.svg'], 'the id of one campaign'],
    [['export', 'a'], '--out is needed'],
    [['export', 'a', '--out', 'a.gif'], '.png, .jpg, .jpeg, .webp, .svg, .psd, .md, .bbcode or .seriphin'],
    [['export', 'a', '--out', 'a.png', '--preset', 'usenet'], 'phpbb, discourse, bluesky, discord or print'],
    [['export', 'a', '--out', 'a.svg', '--width', '100'], '--width does not apply to a .svg file'],
    [['export', 'a', '--out', 'a.png', '--crop', '0,0,0,9'], 'X,Y,WIDTH,HEIGHT'],
    [['export', 'a', '--out', 'a.png', '--width', '16385'], 'from 16 to 16384'],
    [['serve', '--port', 'many'], 'from 0 to 65535'],
  ];
  for (const [args, cause] of misuses) {
    expect(await cli(folder, ...args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  }
});

test('serve fails on a port in use, and stops cleanly when asked', async ({ server, folder }) => {
  const { port } = new URL(server.address);
  const second = await cli(folder, 'serve', '--port', port);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining(`Port ${port} cannot be used`) });
  server.child.kill('SIGINT');
  expect((await server.ended).code).toBe(0);
});

test('the npm script keeps stdout clean and works in the folder that it was typed in', async ({ app, folder }) => {
  const { id } = await app.call('campaigns.create', { title: 'Here', game: 'blank', setup: null });
  const run = (...args) =>
    start(process.execPath, [...NPM, 'cli', '--', ...args], { SERIPHIN_HOME: 'data' }, folder).ended;
  expect(JSON.parse((await run('list', '--json')).stdout)).toMatchObject([{ id }, ...SAMPLE_IDS.map((id) => ({ id }))]);
  expect((await run('export', id, '--out', 'here.svg')).code).toBe(0);
  expect(await readdir(folder)).toContain('here.svg');
  expect((await run('export')).code).toBe(2);
});

// Only Linux can be without a display.
if (process.platform === 'linux') {
  test('with no display, npm start serves the app until npm is stopped', async ({ folder }) => {
    const env = { SERIPHIN_HOME: folder, DISPLAY: '', WAYLAND_DISPLAY: '' };
    const started = start(process.execPath, [...NPM, 'start', '--', '--disable-gpu', '--port', '0'], env);
    try {
      expect(await (await fetch(await addressOf(started))).text()).toContain('<title>Seriphin</title>');
    } finally {
      started.child.kill();
    }
    // The output ends only when the server, which shares it, has gone too.
    expect((await started.ended).stderr).toContain('Ignoring --disable-gpu\n');
  });
}
