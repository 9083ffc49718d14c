import assert from 'node:assert/strict';
import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { _electron } from 'playwright/test';
import { wholeView } from '../../renderer/mural/easel/camera.ts';
import type { Stroke } from '../../shared/mural/marks.ts';
import { DEFAULT_SHEET } from '../../shared/mural/mural.ts';
import { PIGMENTS } from '../../shared/mural/pigments.ts';
import { WINDOW_ARGS } from '../e2e/harness/app.ts';
import { watchErrors } from '../e2e/harness/errors.ts';
import { inputFor } from '../e2e/harness/input.ts';
import { electronPath } from '../e2e/harness/programs.ts';
import { type Board, PNG_WIDTH } from './board.ts';
import { installProbe } from './probe.ts';
import { asElement } from './strokes.ts';
import { type Area, WINDOW } from './window.ts';

/** An empty Excalidraw in our Electron, with our canvas's place, size and view. */
export async function startExcalidraw(parent: string, strokes: Stroke[], area: Area): Promise<Board> {
  const folder = await mkdtemp(join(parent, 'excalidraw-'));
  const file = join(folder, 'elements.json');
  await writeFile(file, JSON.stringify(strokes.map(asElement)));
  const switches = [`--window-size=${WINDOW.width}x${WINDOW.height}`, `--user-data-dir=${folder}`];
  const electron = await _electron.launch({
    executablePath: electronPath(),
    args: [process.env.SERIPHIN_EXCALIDRAW, ...WINDOW_ARGS.slice(1), ...switches],
  });
  const page = await electron.firstWindow();
  const errors: string[] = [];
  await watchErrors(page, errors);
  await page.waitForFunction(() => window.board);
  const camera = wholeView(DEFAULT_SHEET, { ...area, ratio: 1 });
  await page.evaluate((args) => board.mount(...args), [area, camera, PIGMENTS.soot]);
  await page.locator('canvas.interactive').waitFor();
  await page.evaluate(installProbe);

  /** Timed to the file in memory. It is then downloaded, to be checked as ours is. */
  async function exported(format: 'svg' | 'png') {
    const time = await page.evaluate(
      async ([format, width]) => {
        const start = performance.now();
        window.made = await board[format](width);
        return performance.now() - start;
      },
      [format, PNG_WIDTH],
    );
    const path = join(folder, `bench.${format}`);
    const address = await page.evaluate(() => URL.createObjectURL(made));
    await electron.evaluate(
      ({ BrowserWindow }, { path, address }) =>
        new Promise((resolve) => {
          const { webContents } = BrowserWindow.getAllWindows()[0];
          webContents.session.once('will-download', (_, item) => {
            item.setSavePath(path);
            item.once('done', () => resolve(null));
          });
          webContents.downloadURL(address);
        }),
      { path, address },
    );
    return { time, bytes: await readFile(path) };
  }

  return {
    electron,
    page,
    ...(await inputFor(page)),
    area,
    load: () =>
      page.evaluate(async (address) => {
        const text = await (await fetch(address)).text();
        return probe.time(() => board.load(text), 'painted');
      }, pathToFileURL(file).href),
    added: async () => (await page.evaluate(() => board.count())) - strokes.length,
    svg: () => exported('svg'),
    png: () => exported('png'),
    async close() {
      await electron.close();
      assert.deepEqual(errors, []);
    },
  };
}
