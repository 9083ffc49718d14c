import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { windowIcon } from './icon.mjs';
import { notePackages } from './licences.mjs';
import { root } from './paths.mjs';

// Everything else is bundled, so a packaged app needs only these in its node_modules.
export const EXTERNAL = ['electron', 'better-sqlite3', '@resvg/resvg-js', '@napi-rs/image'];

// fontkit's Unicode tables: their Node build reads a file from beside itself, which a bundle does not have.
const INLINE_TRIE = join(root, 'node_modules/unicode-properties/binaryTrie.browser.js');

// docs/manual/devices.md states these. Newer syntax and CSS are rewritten for them.
const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'firefox115'];

const SAMPLES = join(root, 'electron/sample');

const sampleFiles = {
  name: 'sample-files',
  generateBundle() {
    for (const fileName of readdirSync(SAMPLES).filter((name) => name.endsWith('.seriphin'))) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(join(SAMPLES, fileName)) });
    }
  },
};

// Plugins are imported late: this file is loaded before the packages are installed.
async function forNode(name, input, format = 'es') {
  const { gameIcons } = await import('./game-icons.mjs');
  const extension = format === 'es' ? 'js' : 'cjs';
  // Chunks lie beside the entries, so that import.meta.dirname is the same in every module.
  const output = { format, entryFileNames: `[name].${extension}`, chunkFileNames: `[name]-[hash].${extension}` };
  return {
    root,
    plugins: [gameIcons(), notePackages(outFolder(name)), name === 'main' && [windowIcon(), sampleFiles]],
    resolve: { alias: { '#binary-trie': INLINE_TRIE } },
    ssr: { noExternal: true, external: EXTERNAL },
    build: { ssr: true, target: 'node22', outDir: outFolder(name), rolldownOptions: { input, output } },
  };
}

async function forPage() {
  const { default: react } = await import('@vitejs/plugin-react');
  const found = new Set();
  return {
    root: join(root, 'renderer'),
    plugins: [react(), notePackages(outFolder('renderer'), found)],
    // Under `npm run dev`, Vite would find these only when a photo needs them, and reload the page.
    optimizeDeps: { exclude: ['@hyzyla/pdfium', '@imagemagick/magick-wasm'] },
    worker: { format: 'es', plugins: () => [notePackages(outFolder('renderer'), found)] },
    build: {
      target: OLDEST_BROWSERS,
      outDir: outFolder('renderer'),
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 4_000,
    },
  };
}

export function outFolder(name) {
  return join(root, 'dist', name);
}

/** Each bundle: the folders that it is made from, and its Vite settings. */
export const targets = {
  main: {
    sources: ['electron', 'shared'],
    settings: () =>
      forNode('main', {
        main: 'electron/main.ts',
        cli: 'electron/cli.ts',
        'backup-worker': 'electron/backups/backup-worker.ts',
        'job-worker': 'electron/archive/job-worker.ts',
        'image-process': 'electron/export/image-process.ts',
      }),
  },
  // A sandboxed preload must be one CommonJS file.
  preload: {
    sources: ['electron/shell', 'shared'],
    settings: () => forNode('preload', { preload: 'electron/shell/preload.ts' }, 'cjs'),
  },
  renderer: { sources: ['renderer', 'shared'], settings: forPage },
  simulate: {
    sources: ['electron', 'shared'],
    settings: () => forNode('simulate', { simulate: 'electron/simulate.ts' }),
  },
};

export async function viteConfig(name) {
  const settings = await targets[name].settings();
  // Vite would empty the folder with `rmSync`: see files.mjs.
  const build = { ...settings.build, emptyOutDir: false };
  // On a slow machine, the bundler would print a table of its timings.
  build.rolldownOptions = { ...build.rolldownOptions, checks: { bundlerTimings: false } };
  return { configFile: false, publicDir: false, logLevel: 'warn', ...settings, build };
}
