// As much of W3C WebDriver as these tests need. Playwright drives only its own patched builds of these browsers.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from 'playwright/test';
import { start } from '../e2e/harness/programs.ts';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const ESCAPE = '\uE00C';
const JSON_BODY = { 'content-type': 'application/json' };
/** It only ends a wait that hangs: WebKit paints a large export slowly on a busy machine. */
const PATIENCE = 240_000;
const WINDOW = { width: 1400, height: 950 };

/** Neither driver has a pen. */
const MOUSE = { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' } };

const ENGINES = { WebKit: process.env.SERIPHIN_WEBKIT_DRIVER, Firefox: process.env.SERIPHIN_FIREFOX_DRIVER };
export type Engine = keyof typeof ENGINES;
export const ENGINE_NAMES = Object.keys(ENGINES) as Engine[];

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs in the page. A name is a control's label, or else its text. */
function findControl(selector: string, name: string) {
  const nameOf = (element) => element.getAttribute('aria-label') ?? element.textContent.trim();
  const isUsable = (element) => !element.disabled && element.getClientRects().length > 0;
  return [...document.querySelectorAll(selector)].find((each) => isUsable(each) && nameOf(each).match(name)) ?? null;
}

/** Runs in the page. WebDriver gives no log. */
function keepErrors() {
  window.errors = [];
  const keep = (...parts) => window.errors.push(parts.map((part) => `${part} ${part?.stack ?? ''}`).join(' '));
  console.error = keep;
  addEventListener('error', ({ error, message }) => keep(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => keep(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
    // Zod tries `eval` once and does without. One that mattered would throw.
    if (blockedURI !== 'eval') keep(violatedDirective, blockedURI);
  });
}

/** A fresh browser that keeps its files in `home`, and reaches everything but loopback through a proxy. */
export async function openBrowser(engine: Engine, home: string, proxy: string) {
  const driver = ENGINES[engine];
  if (!driver) throw new Error('Run these tests with `npm test -- browsers`, which sets up the browsers.');
  const port = await freePort();
  const { child, ended } = start(driver, ['--host=127.0.0.1', `--port=${port}`], { HOME: home, TMPDIR: home });

  async function request(method: string, path: string, body?: object) {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: JSON_BODY,
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${engine}, ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await expect(() => request('GET', '/status')).toPass({ timeout: 60_000 });
    const alwaysMatch = { proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] } };
    session = `/session/${(await request('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    child.kill();
    throw new Error(`${error.message}\n${(await ended).stderr}`);
  }
  const post = (path: string, body = {}) => request('POST', `${session}/${path}`, body);
  const evaluate = (work, ...args) => post('execute/sync', { script: `return (${work})(...arguments)`, args });

  function point(...actions: object[]) {
    return post('actions', { actions: [{ ...MOUSE, actions }] });
  }

  /** Waits for it. */
  async function find(selector: string, name: string | RegExp = /(?:)/) {
    const pattern = typeof name === 'string' ? `^${name}$` : name.source;
    let found = null;
    const look = async () => {
      found = await evaluate(findControl, selector, pattern);
      return found;
    };
    await expect.poll(look, { message: `${engine} shows ${selector} ${name}`, timeout: PATIENCE }).not.toBeNull();
    return found;
  }

  return {
    evaluate,
    find,
    async goto(url: string) {
      await post('window/rect', WINDOW);
      await post('url', { url });
      await evaluate(keepErrors);
    },
    /** The pointer comes from elsewhere, or the app would take two taps for one double tap. */
    async tap(name: string | RegExp, selector = 'button') {
      const origin = await find(selector, name);
      await evaluate((element) => element.scrollIntoView({ block: 'nearest' }), origin);
      await point(
        { type: 'pointerMove', x: 1, y: 1 },
        { type: 'pointerMove', origin, x: 0, y: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      );
    },
    type: async (selector: string, text: string) => post(`element/${(await find(selector))[ELEMENT]}/value`, { text }),
    escape() {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: ESCAPE }));
      return post('actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    stroke(points: { x: number; y: number }[]) {
      const [first, ...rest] = points.map(({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }));
      return point(first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 });
    },
    errors: (): Promise<string[]> => evaluate(() => window.errors ?? []),
    screenshot: async () => Buffer.from(await request('GET', `${session}/screenshot`), 'base64'),
    async close() {
      await request('DELETE', session).finally(() => child.kill());
      await ended;
    },
  };
}

export type Browser = Awaited<ReturnType<typeof openBrowser>>;
