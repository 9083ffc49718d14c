import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { _electron, type ElectronApplication, expect, type Page } from 'playwright/test';
import { actDeliberately } from './deliberate.ts';
import { watchErrors } from './errors.ts';
import { type Input, inputFor } from './input.ts';
import { electronPath, LAN, root, SWITCHES, startCli } from './programs.ts';

export interface Size {
  width: number;
  height: number;
}

export const WINDOW_ARGS = [root, ...SWITCHES];

/** The real app on a data folder of its own. `page`, `pen` and the rest are those of the latest launch. */
export class App {
  readonly home: string;
  /** More variables for the next launch. */
  readonly env: NodeJS.ProcessEnv = {};
  /** Far above the page's own. */
  #lastRef = 1e9;
  #running: ({ electron: ElectronApplication; page: Page } & Input) | null = null;

  constructor(
    /** A temporary folder for the test's files. */
    readonly folder: string,
    /** What the page has complained of. A test that expects an error takes it out. */
    readonly errors: string[],
    private size: Size,
    private program = root,
  ) {
    this.home = join(folder, 'data');
  }

  get #open() {
    if (!this.#running) throw new Error('The app is not running.');
    return this.#running;
  }

  get isRunning() {
    return this.#running !== null;
  }
  get electron() {
    return this.#open.electron;
  }
  get page() {
    return this.#open.page;
  }
  get cdp() {
    return this.#open.cdp;
  }
  get pen() {
    return this.#open.pen;
  }
  get mouse() {
    return this.#open.mouse;
  }
  get doubleTap() {
    return this.#open.doubleTap;
  }
  get touch() {
    return this.#open.touch;
  }

  async launch(args = [`--window-size=${this.size.width}x${this.size.height}`]) {
    const electron = await _electron.launch({
      executablePath: electronPath(),
      args: [this.program, ...SWITCHES, ...args],
      env: { ...process.env, ...LAN, SERIPHIN_SEED: 'fixed', SERIPHIN_HOME: this.home, ...this.env },
    });
    const page = await electron.firstWindow();
    page.setDefaultTimeout(20_000);
    actDeliberately(page);
    this.#running = { electron, page, ...(await inputFor(page)) };
    await watchErrors(page, this.errors);
    await page.waitForURL('app://**');
    return page;
  }

  /**
   * Runs a function in the main process. Electron may collect a promise that the inspector settled before it runs the
   * microtask that reports it, so the work waits for a turn of the event loop, which runs those at once.
   */
  inMain(work, argument?) {
    return this.electron.evaluate(
      async (electron, [source, argument]) => {
        await new Promise((resolve) => setTimeout(resolve));
        return new Function(`return ${source}`)()(electron, argument);
      },
      [String(work), argument],
    );
  }

  async quit() {
    const { electron } = this;
    this.#running = null;
    await electron.close();
  }

  /** SIGKILL: the app gets no chance to tidy up. */
  async kill() {
    const child = this.electron.process();
    const pid = await this.inMain(() => process.pid);
    this.#running = null;
    const exited = once(child, 'exit');
    process.kill(pid, 'SIGKILL');
    await exited;
  }

  /** Quits if need be, and launches again on the same data. */
  async relaunch() {
    if (this.isRunning) await this.quit();
    return this.launch();
  }

  async resize(size: Size) {
    this.size = size;
    await this.inMain(({ BrowserWindow }, { width, height }) => {
      const [first] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id);
      first.setContentSize(width, height);
    }, size);
    await this.page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, size);
  }

  /** Calls the host over the page's own connection, to set a scene or to see what was saved. Throws a refusal. */
  async call(call: string, params: unknown = {}) {
    const request = { ref: ++this.#lastRef, call, params };
    // Text passes far quicker than objects do, and one listener serves all of a page's calls.
    const answer = await this.page.evaluate(
      ([ref, text]) => {
        if (!window.answerers) {
          window.answerers = {};
          window.seriphin.listen((text) => window.answerers[/^{"ref":(\d+),/.exec(text)?.[1]]?.(text));
        }
        return new Promise((resolve) => {
          window.answerers[ref] = resolve;
          window.seriphin.send(text);
        });
      },
      [request.ref, JSON.stringify(request)],
    );
    const { result } = JSON.parse(answer);
    if (!result.ok) throw new Error(result.reason);
    return result.value;
  }

  /** From now on the save dialog is answered with this path, or cancelled if it is null. */
  async answerSaveDialog(path: string | null) {
    await this.inMain(({ dialog }, path) => {
      dialog.showSaveDialog = async (_window, options) => {
        globalThis.suggestedPath = options.defaultPath;
        return { canceled: path === null, filePath: path ?? '' };
      };
    }, path);
  }

  /** The path that the save dialog last opened on. */
  suggestedPath(): Promise<string> {
    return this.inMain(() => globalThis.suggestedPath);
  }

  /** Does something that opens the save dialog, saves as `name` in the test's folder, and reads the file. */
  async save(name: string, action: () => Promise<unknown>) {
    const path = join(this.folder, name);
    await rm(path, { force: true });
    await this.answerSaveDialog(path);
    await action();
    await expect.poll(() => existsSync(path), { message: `${name} is saved`, timeout: 60_000 }).toBe(true);
    return readFile(path);
  }

  /** Runs the command line on the same data, in the test's folder. */
  cli(...args: string[]) {
    return startCli(this.home, args, this.folder).ended;
  }

  async screenshot(path: string) {
    await this.page.evaluate(() => document.fonts.ready);
    await this.page.screenshot({ path, animations: 'disabled' });
  }
}
