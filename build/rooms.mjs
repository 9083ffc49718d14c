// Which folder may import which. Biome sees only an import's text, and cannot tell `../tools/` from `../store/`.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from './paths.mjs';

const PAGE = ['desktop', 'connection', 'ui'];
const DRAWING = ['mural', 'stamps', ...PAGE];
const SCREEN = ['games', 'features/*', ...DRAWING];

/**
 * Each room, and the rooms that it may import. It may name only rooms listed after it, so there is no cycle.
 * `.` is the files that lie in no room, and `*` is each folder there, none of which may import another.
 */
export const ROOMS = {
  electron: {
    '.': ['shell', 'cli', 'simulation', 'games', 'store'],
    shell: ['server', 'sample', 'host', 'guests', 'backups', 'table', 'games', 'store', 'disk'],
    simulation: ['cli', 'export', 'table', 'library', 'games', 'games/engine', 'store', 'disk'],
    cli: ['server', 'sample', 'host', 'guests', 'archive', 'backups', 'export', 'table', 'games', 'store', 'disk'],
    server: ['host', 'guests'],
    sample: ['archive', 'games', 'store'],
    host: ['guests', 'archive', 'export', 'table', 'library', 'games', 'store'],
    guests: ['table', 'store'],
    archive: ['table', 'library', 'games', 'store'],
    backups: ['store', 'disk'],
    export: ['table', 'library', 'store'],
    table: ['library', 'games', 'games/engine', 'store'],
    library: ['store'],
    games: ['games/*', 'games/engine'],
    'games/*': ['games/engine'],
    'games/engine': [],
    store: ['disk'],
    disk: [],
  },
  renderer: {
    '.': ['screens/*', 'screens/table', ...SCREEN],
    'screens/*': ['screens/table', 'games/common', ...SCREEN],
    'screens/table': ['games/common', ...SCREEN],
    games: ['games/*', 'games/common'],
    'games/*': ['games/common', 'features/*', ...DRAWING],
    'games/common': ['features/archive', 'features/share', 'features/photo', ...DRAWING],
    'features/share': ['features/archive', ...DRAWING],
    'features/archive': ['features/photo', 'features/safety', ...PAGE],
    'features/backups': ['features/safety', ...DRAWING],
    'features/*': DRAWING,
    mural: ['stamps', ...PAGE],
    stamps: PAGE,
    desktop: ['ui'],
    connection: ['ui'],
    ui: [],
  },
  shared: {
    games: ['games/*', 'games/common'],
    'games/*': ['games/common', 'protocol', 'mural', '.'],
    'games/common': ['protocol', 'mural', '.'],
    export: ['protocol', 'mural', '.'],
    protocol: ['mural', '.'],
    mural: ['.'],
    '.': [],
  },
};

/** A file's room, and the entries of `ROOMS` that stand for it, the most exact first. */
function placeOf(file) {
  const [side, first = '.', second] = posix.dirname(file).split('/');
  const isSplit = second && ROOMS[side]?.[`${first}/*`];
  const room = isSplit ? `${first}/${second}` : first;
  return { side, room, names: isSplit ? [room, `${first}/*`] : [room] };
}

function mayImport(from, to) {
  if (from.side !== to.side) return to.side === 'shared';
  const allowed = from.names.map((name) => ROOMS[from.side][name]).find(Boolean) ?? [];
  return from.room === to.room || to.names.some((name) => allowed.includes(name));
}

export function sourceFiles() {
  return Object.keys(ROOMS)
    .flatMap((side) => readdirSync(join(root, side), { recursive: true }).map((file) => join(side, file)))
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => ({ file: file.replaceAll('\\', '/'), text: readFileSync(join(root, file), 'utf8') }));
}

/** A sentence for each import, of a type or a worker too, that its room does not allow. */
export function strayImports(files) {
  return files.flatMap(({ file, text }) =>
    [...text.matchAll(/(?:from |import[ (]|new URL\()'(\.[^']+)'/g)]
      .map(([, path]) => posix.join(posix.dirname(file), path))
      .filter((target) => target !== 'package.json' && !mayImport(placeOf(file), placeOf(target)))
      .map((target) => `${file} may not import ${target}: see build/rooms.mjs.`),
  );
}
