import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer as createSocketServer } from 'node:net';
import { join, sep } from 'node:path';
import { ensureBundles } from './bundle.mjs';
import { deniedSandbox } from './needs.mjs';
import { ensurePackages } from './packages.mjs';
import { root, userFolder } from './paths.mjs';
import { STOP_SIGNALS, say, script } from './processes.mjs';
import { asWindow, ensureElectron, ensureNode } from './runtime.mjs';
import { hasDisplay } from './system.mjs';
import { targets, viteConfig } from './targets.mjs';

const LOOPBACK = '127.0.0.1';
const SETTLE_MS = 150;

async function freePort() {
  const probe = createSocketServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Vite serves the renderer, and swaps its modules as they are edited. */
async function servePages(proxy) {
  const { createServer } = await import('vite');
  const vite = await createServer({ ...(await viteConfig('renderer')), server: { host: LOOPBACK, proxy } });
  return vite.listen();
}

async function inWindow(args) {
  const app = asWindow(await ensureElectron());
  const denied = await deniedSandbox(app, args);
  if (denied) {
    say(denied);
    return inBrowser();
  }
  const vite = await servePages();
  const env = { ...app.env, SERIPHIN_DEV_ADDRESS: vite.resolvedUrls.local[0] };
  return { vite, launch: () => spawn(app.program, [...app.args, ...args], { cwd: userFolder, env, stdio: 'inherit' }) };
}

/** The port and the key outlast a restart, so that the open page needs only to reload. */
async function inBrowser() {
  const node = await ensureNode();
  const [port, key] = [await freePort(), randomUUID()];
  const target = `http://${LOOPBACK}:${port}`;
  const vite = await servePages({ '/socket': { target, ws: true, changeOrigin: true, rewriteWsOrigin: true } });
  const args = [join(root, 'dist', 'main', 'cli.js'), 'serve', '--port', String(port)];
  const env = { ...node.env, SERIPHIN_KEY: key };
  const launch = () => {
    const server = spawn(node.program, args, { cwd: userFolder, env, stdio: ['ignore', 'pipe', 'inherit'] });
    server.stdout.once('data', () => {
      console.log(`${vite.resolvedUrls.local[0]}?key=${key}`);
      vite.ws.send({ type: 'full-reload' });
    });
    return server;
  };
  return { vite, launch };
}

function onMainEdit({ watcher }, act) {
  const folders = targets.main.sources.map((folder) => join(root, folder));
  let timer;
  watcher.add(folders).on('all', (_event, path) => {
    if (!folders.some((folder) => path.startsWith(folder + sep))) return;
    clearTimeout(timer);
    timer = setTimeout(act, SETTLE_MS).unref();
  });
}

/** Restarts the main process after each edit, until the user quits it. Resolves to the exit code. */
function supervise({ vite, launch }) {
  return new Promise((finish) => {
    let child = null;
    let queue = Promise.resolve();
    const enqueue = (work) => {
      queue = queue.then(work).catch((error) => say(`${error.message}\nWaiting for an edit.`));
    };
    const stop = async () => {
      const running = child;
      child = null;
      if (running?.kill()) await once(running, 'exit');
    };
    const restart = async () => {
      await ensureBundles('main', 'preload');
      await stop();
      child = launch().on('exit', (code) => {
        if (child && code === 0) finish(0);
        else if (child) say('Seriphin stopped. Waiting for an edit.');
      });
    };
    enqueue(restart);
    onMainEdit(vite, () => enqueue(restart));
    for (const signal of STOP_SIGNALS) process.on(signal, () => enqueue(() => stop().then(() => finish(0))));
  });
}

await script(async (args) => {
  await ensurePackages();
  const session = hasDisplay() ? await inWindow(args) : await inBrowser();
  const code = await supervise(session);
  await session.vite.close();
  return code;
});
