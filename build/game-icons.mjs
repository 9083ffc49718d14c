import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './paths.mjs';

const MODULE = 'virtual:game-icons';
const ICON_SET = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
const CHOSEN = join(root, 'electron/library/chosen.json');
const ASSET = 'game-icons.json';

function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

function chosenIcons() {
  const { icons } = readJson(ICON_SET);
  const entries = Object.values(readJson(CHOSEN)).flatMap((group) => group.map(({ icon }) => [icon, icons[icon]]));
  const [unknown] = entries.find(([, icon]) => !icon) ?? [];
  if (unknown) throw new Error(`game-icons has no icon named "${unknown}"`);
  return Object.fromEntries(entries);
}

/**
 * Bundles the palette's icons, and lays the whole 6 MB set beside the bundle to be read when first asked for.
 * A dynamic import would not do: the rules look symbols up synchronously.
 */
export function gameIcons() {
  return {
    name: 'game-icons',
    config: () => ({ build: { ssrEmitAssets: true } }),
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const isBundling = this.environment.mode === 'build';
      if (isBundling) this.emitFile({ type: 'asset', fileName: ASSET, source: readFileSync(ICON_SET) });
      const file = isBundling ? `import.meta.dirname + '/${ASSET}'` : JSON.stringify(ICON_SET);
      return `import { readFileSync } from 'node:fs';
        export const chosenIcons = ${JSON.stringify(chosenIcons())};
        export const readEveryIcon = () => JSON.parse(readFileSync(${file}, 'utf8')).icons;`;
    },
  };
}
