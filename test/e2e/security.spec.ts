// Every address here is a loopback server of the test's own. docs/security.md says what is promised.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { type App, test as base, expect } from './harness/index.ts';

const test = base.extend({
  /** Notes whoever reaches it, by TCP or UDP. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  ear: async ({}, use) => {
    const heard = [];
    const tcp = createServer((socket) => heard.push('tcp') && socket.destroy()).listen(0, '127.0.0.1');
    const udp = createSocket('udp4', () => heard.push('udp')).bind(0, '127.0.0.1');
    await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
    await use({ heard, tcp: `127.0.0.1:${tcp.address().port}`, udp: `127.0.0.1:${udp.address().port}` });
    tcp.close();
    udp.close();
  },
});

async function openDisplay(app: App) {
  const opening = app.electron.waitForEvent('window');
  await app.page.evaluate(() => window.seriphin.openDisplay('sample'));
  return opening;
}

/** The local ports of the TCP and UDP sockets that the app's processes hold, from Linux's tables. */
async function portsOf(app: App) {
  const pids = await app.inMain(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
  const orNothing = (read) => {
    try {
      return read();
    } catch {
      return [];
    }
  };
  const held = pids.flatMap((pid) =>
    orNothing(() => readdirSync(`/proc/${pid}/fd`)).flatMap((fd) =>
      orNothing(() => readlinkSync(`/proc/${pid}/fd/${fd}`)),
    ),
  );
  const ports = ['tcp', 'tcp6', 'udp', 'udp6']
    .flatMap((table) => orNothing(() => readFileSync(`/proc/${pids[0]}/net/${table}`, 'utf8').split('\n')))
    .map((row) => row.trim().split(/\s+/))
    .filter((fields) => held.includes(`socket:[${fields[9]}]`))
    .map(([, local]) => Number.parseInt(local.split(':')[1], 16));
  return new Set(ports);
}

/** The two ports by which Playwright drives the app. */
async function debuggersOf(app: App) {
  const node = await app.inMain(() => new URL(process.getBuiltinModule('inspector').url()).port);
  const [chromium] = readFileSync(`${app.home}/profile/DevToolsActivePort`, 'utf8').split('\n');
  return [Number(node), Number(chromium)];
}

/** Runs in a page. */
async function powers(address: string) {
  const stateOf = async (name) => (await navigator.permissions.query({ name })).state;
  const webview = document.body.appendChild(document.createElement('webview'));
  document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
  const refused = (attempt) => attempt.then(() => false).catch(() => true);
  return {
    secure: isSecureContext,
    node: [typeof require, typeof process],
    popup: window.open('app://seriphin/'),
    webview: 'loadURL' in webview,
    inlineScript: 'ran' in window,
    refusesFetch: await refused(fetch(`http://${address}/`, { mode: 'no-cors' })),
    refusesScript: await refused(import('data:text/javascript,')),
    asked: await Notification.requestPermission(),
    checked: await Promise.all(['camera', 'microphone', 'geolocation', 'clipboard-read'].map(stateOf)),
    clipboardWrite: await stateOf('clipboard-write'),
  };
}

test('every window is sandboxed, keeps to its page, and reaches no address', async ({ app, ear, errors }) => {
  await app.page.getByRole('searchbox').pressSequentially('mispelt wurds ');
  const display = await openDisplay(app);

  await test.step('the main window and the display have no powers', async () => {
    for (const page of [app.page, display]) {
      expect(await page.evaluate(powers, ear.tcp)).toEqual({
        secure: true,
        node: ['undefined', 'undefined'],
        popup: null,
        webview: false,
        inlineScript: false,
        refusesFetch: true,
        refusesScript: true,
        asked: 'denied',
        checked: Array(4).fill('denied'),
        clipboardWrite: 'granted',
      });
    }
    await app.page.evaluate(async ({ tcp, udp }) => {
      document.head.append(Object.assign(document.createElement('link'), { rel: 'preconnect', href: `http://${tcp}` }));
      const relay = { urls: `turn:${tcp}?transport=tcp`, username: 'a', credential: 'b' };
      const peer = new RTCPeerConnection({ iceServers: [{ urls: `stun:${udp}` }, relay] });
      peer.createDataChannel('');
      await peer.setLocalDescription();
      await new Promise((resolve) => {
        peer.onicecandidate = ({ candidate }) => candidate || resolve(null);
      });
      peer.close();
    }, ear);
  });

  await test.step('a page that is printed runs nothing and fetches nothing', async () => {
    await app.inMain(
      ({ app }) =>
        void app.once('browser-window-created', (_event, { webContents }) => {
          const print = webContents.printToPDF.bind(webContents);
          webContents.printToPDF = (options) => {
            globalThis.printed = { ...webContents.getLastWebPreferences(), title: webContents.getTitle() };
            globalThis.printSession = webContents.session;
            return print(options);
          };
        }),
    );
    const html = `<title>Still</title><script>document.title = 'Ran'</script><img src="http://${ear.tcp}/a.png">
      <link rel="stylesheet" href="http://${ear.tcp}/a.css"><iframe src="http://${ear.tcp}/"></iframe>`;
    expect(await app.page.evaluate(async (html) => (await window.seriphin.printPdf(html)).ok, html)).toBe(true);
    expect(await app.inMain(() => globalThis.printed)).toMatchObject({ title: 'Still', javascript: false });
  });

  await test.step('all three have the same preferences, and no session has a dictionary or a network', async () => {
    const { preferences, sessions } = await app.inMain(async ({ BrowserWindow, session }, address) => {
      const pages = BrowserWindow.getAllWindows().map(({ webContents }) => webContents);
      const factsOf = async (session) => ({
        dictionaries: session.getSpellCheckerLanguages(),
        fetch: await session.fetch(`http://${address}/`).catch(({ message }) => message),
      });
      return {
        preferences: [...pages.map((page) => page.getLastWebPreferences()), globalThis.printed],
        sessions: await Promise.all([session.defaultSession, globalThis.printSession].map(factsOf)),
      };
    }, ear.tcp);
    const on = { sandbox: true, contextIsolation: true, webSecurity: true };
    const off = { nodeIntegration: false, webviewTag: false, allowRunningInsecureContent: false };
    expect(preferences).toMatchObject(Array(3).fill({ ...on, ...off, experimentalFeatures: false }));
    expect(sessions).toEqual(Array(2).fill({ dictionaries: [], fetch: 'net::ERR_NAME_NOT_RESOLVED' }));
  });

  await test.step('neither window can be led away, and the scheme serves only the bundle', async () => {
    const stopped = await app.inMain(({ BrowserWindow }, address) => {
      const lead = ({ webContents }) =>
        new Promise((resolve) => {
          webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
          webContents.executeJavaScript(`location.href = 'http://${address}/'`);
        });
      return Promise.all(BrowserWindow.getAllWindows().map(lead));
    }, ear.tcp);
    expect(stopped).toEqual([true, true]);
    expect(await app.inMain(async ({ net }) => (await net.fetch('app://seriphin/..%2fmain/main.js')).status)).toBe(404);
  });

  expect(ear.heard).toEqual([]);
  for (const error of errors.splice(0)) expect(error).toMatch(/Content Security Policy/);
});

test('a socket is open only while devices are invited, and only our page is answered', async ({ app, errors }) => {
  await test.step('the sockets', async (step) => {
    step.skip(process.platform !== 'linux', 'It reads /proc.');
    const debuggers = await debuggersOf(app);
    const ports = async () => [...(await portsOf(app))].filter((port) => !debuggers.includes(port));
    expect(await ports()).toEqual([]);
    const { open } = await app.call('invite.open', { campaign: 'sample' });
    expect(await ports()).toEqual([Number(new URL(open.url).port)]);
    await app.call('invite.close');
    await expect.poll(ports).toEqual([]);
  });

  const display = await openDisplay(app);
  await expect(display.evaluate(() => window.seriphin.readPicture())).rejects.toThrow('No handler');

  // Only the main process can put another page in the window.
  await app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).loadURL('app://elsewhere/'));
  const { answers, heard } = await app.page.evaluate(async () => {
    const { send, listen, ...asks } = window.seriphin;
    const heard = [];
    listen((text) => heard.push(text));
    send(JSON.stringify({ ref: 1, call: 'campaigns.list', params: {} }));
    const names = ['saveFile', 'saveFolder', 'printPdf', 'readPicture', 'openDisplay', 'showMenu'];
    return { answers: await Promise.all(names.map((name) => asks[name]('sample'))), heard };
  });
  expect(answers).toEqual(Array(6).fill({ ok: false, reason: 'Only Seriphin’s own page may ask for that.' }));
  expect(heard).toEqual([]);
  for (const error of errors.splice(0)) expect(error).toMatch(/404/);
});
