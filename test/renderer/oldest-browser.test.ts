// renderer/tsconfig.json holds the page to Safari 16.4's language. TypeScript's DOM has no versions, hence this list.
import { expect, test } from 'vitest';
import { sourceFiles } from '../../build/rooms.mjs';

/** A call that goes through `?.` is safe, and matches none of these. */
const TOO_NEW = [
  /\.(reset|isContextLost|getCoalescedEvents|getPredictedEvents|checkVisibility|bytes)\(\)/,
  /\.(showPopover|togglePopover|startViewTransition|moveBefore)\(/,
  /context\.(filter|letterSpacing|wordSpacing|fontKerning) =/i,
  /\b(AbortSignal\.any|URL\.parse|URL\.canParse|requestIdleCallback|scheduler\.yield)\(/,
];

test('the page makes none of these calls, which Safari 16.4 lacks', () => {
  const page = sourceFiles().filter(({ file }) => !file.startsWith('electron/'));
  const found = page.flatMap(({ file, text }) =>
    TOO_NEW.flatMap((pattern) => text.match(pattern)?.[0] ?? []).map((call) => `${file}: ${call}`),
  );
  expect(page.length).toBeGreaterThan(0);
  expect(found).toEqual([]);
});
