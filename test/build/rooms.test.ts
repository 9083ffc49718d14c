import { expect, test } from 'vitest';
import { ROOMS, strayImports } from '../../build/rooms.mjs';

const faultsOf = (file, path) => strayImports([{ file, text: `import type { Thing } from '${path}';` }]);

test.each([
  ['electron/games/chronicles/war.ts', '../scarlet-wake/waves.ts'],
  ['renderer/games/chronicles/prompts/attack.tsx', '../../scarlet-wake/seats.tsx'],
  ['electron/store/steps.ts', '../table/table.ts'],
  ['electron/guests/handlers.ts', '../host/handlers.ts'],
  ['electron/table/play.ts', '../games/chronicles/state.ts'],
  ['renderer/ui/button.tsx', '../screens/home/home.tsx'],
  ['renderer/mural/studio.tsx', '../../electron/store/store.ts'],
  ['shared/mural/marks.ts', '../../renderer/ui/button.tsx'],
  ['shared/games/chronicles/info.ts', '../registry.ts'],
  ['electron/unlisted/new.ts', '../store/store.ts'],
])('%s may not import %s', (file, path) => {
  expect(faultsOf(file, path)).toHaveLength(1);
});

test.each([
  ['electron/games/a-third/rules.ts', '../engine/game.ts'],
  ['renderer/mural/tools/ink.ts', '../easel/easel.ts'],
  ['renderer/ui/button.tsx', '../../shared/words.ts'],
])('%s may import %s', (file, path) => {
  expect(faultsOf(file, path)).toEqual([]);
});

test('a room names only rooms listed after it, so that no cycle can be allowed', () => {
  for (const rooms of Object.values(ROOMS)) {
    const order = Object.keys(rooms);
    for (const [index, room] of order.entries()) {
      for (const named of rooms[room]) {
        const entry = order.includes(named) ? named : named.replace(/\/.+/, '/*');
        expect(order.indexOf(entry), `${room} names ${named}`).toBeGreaterThan(index);
      }
    }
  }
});
