import { cp, readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { PNG } from 'pngjs';
import { pixelAt } from '../fixtures/blot.ts';
import { PHONE_HEIC } from '../fixtures/scans.ts';
import { watchErrors } from './harness/errors.ts';
import { expect, inputFor, line, test } from './harness/index.ts';
import { buildPackage, LAYOUT, startWindow } from './harness/packaged.ts';
import { addressOf, root, SWITCHES, start } from './harness/programs.ts';
import { studioOf } from './studio.ts';

const FUSE_ON = '1'.charCodeAt(0);

async function expectFuses(program) {
  const wire = await getCurrentFuseWire(program);
  const wanted = {
    RunAsNode: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    EnableEmbeddedAsarIntegrityValidation: true,
    OnlyLoadAppFromAsar: true,
    GrantFileProtocolExtraPrivileges: false,
  };
  const set = Object.keys(wanted).map((name) => [name, wire[FuseV1Options[name]] === FUSE_ON]);
  expect(Object.fromEntries(set)).toEqual(wanted);
}

async function expectOnlyWhatRuns(resources) {
  const files = listPackage(join(resources, 'app.asar'), { isPack: false }).map((file) => file.replaceAll(sep, '/'));
  const data = (await readdir(join(root, 'dist/main'))).filter((name) => name.endsWith('.json'));
  expect(files).toEqual(expect.arrayContaining(data.map((name) => `/dist/main/${name}`)));
  expect(files.filter((file) => /\.(tsx?|map|[ch]|[ch]pp|md)$|^\/(test|build|electron)/.test(file))).toEqual([]);
  const ours = expect.stringContaining(`${process.platform}-${process.arch}`);
  expect(files.filter((file) => file.endsWith('.node'))).toEqual([ours, ours, ours]);
}

test('the packaged app runs from elsewhere: it draws, exports and takes commands', async ({ folder, errors }) => {
  test.slow();
  const place = join(folder, 'Some where');
  await cp(await buildPackage(), place, { recursive: true, verbatimSymlinks: true });
  const program = join(place, LAYOUT.program);
  await expectFuses(program);
  await expectOnlyWhatRuns(join(place, LAYOUT.resources));

  const env = { SERIPHIN_HOME: join(folder, 'data'), SERIPHIN_BACKUP_AFTER_MS: '1' };
  const command = (...args) => start(program, [...SWITCHES, ...args], { ...env, DISPLAY: undefined }, folder);
  const { page, child, ended } = await startWindow(program, SWITCHES, env, { cwd: folder });
  try {
    await watchErrors(page, errors);
    const { button, skin, settled } = studioOf({ page });
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('From a photo').click()]);
    await chooser.setFiles({ name: 'IMG_1.HEIC', mimeType: 'image/heic', buffer: PHONE_HEIC });
    await expect(page.getByRole('img', { name: 'The mural on paper' })).toBeVisible();
    await button('Close').click();

    await button('Blank SKIN').click();
    await settled();
    const box = await skin().boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await (await inputFor(page)).pen.stroke(line({ x: x - 150, y, pressure: 1 }, { x: x + 150, y, pressure: 1 }));
    const isInked = (bytes) => {
      const png = PNG.sync.read(bytes);
      return pixelAt(png, png.width / 2, png.height / 2)[1] < 130;
    };

    await button('Share').click();
    await button('1200').click();
    await button('PNG').click();
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('PNG · 1,200 × 780 px');
    const made = await page.getByAltText('Preview').evaluate(async ({ src }) => {
      return (await (await fetch(src)).bytes()).toBase64();
    });
    expect(isInked(Buffer.from(made, 'base64'))).toBe(true);

    const id = page.url().split('/').at(-1);
    expect(await command('export', id, '--out', 'a.png', '--width', '1200').ended).toMatchObject({ code: 0 });
    expect(isInked(await readFile(join(folder, 'a.png')))).toBe(true);

    const backups = () => readdir(join(env.SERIPHIN_HOME, 'backups')).catch(() => []);
    await expect.poll(backups, 'a worker starts from the archive').toEqual([expect.stringMatching(/\.sqlite$/)]);
  } finally {
    child.kill();
    await ended;
  }

  expect(await command('paint').ended).toMatchObject({ code: 2, stderr: expect.stringContaining('Usage: seriphin') });
  const server = command('serve');
  try {
    expect(await (await fetch(await addressOf(server))).text()).toContain('<title>Seriphin</title>');
  } finally {
    server.child.kill();
  }
  const { code } = await server.ended;
  // Windows has no signal that a program can answer.
  if (process.platform !== 'win32') expect(code).toBe(0);
});
