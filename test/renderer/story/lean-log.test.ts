import { expect, test } from 'vitest';
import { leanLog } from '../../../renderer/screens/story/lean-log.ts';
import { applyChanges } from '../../../shared/mural/changes.ts';
import { blankSnapshot, muralFrom } from '../../../shared/mural/mural.ts';
import { sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { dash } from '../../fixtures/strokes.ts';

test('a log of many nudges comes in small pages, is held thinned, and ends in the same mural', () => {
  const { call, campaign, draw, open } = sitAt(startHost().host);
  const ids = ['a', 'b', 'c'];
  draw(...ids.map((id) => ({ op: 'add', mark: dash(id) })));
  for (let x = 1; x <= 30; x++) draw(...ids.map((id) => ({ op: 'set', id, patch: { at: [1, 0, 0, 1, x, 0] } })));
  const log = leanLog(10);
  const pageAfter = (after) => unwrap(call('mural.log', { campaign, after, characters: 300 }));
  for (let page = pageAfter(0); page.length > 0; page = pageAfter(page.at(-1).sequence)) {
    expect(page.length).toBeLessThan(4);
    log.add(page);
  }
  expect(log.read().length).toBeLessThan(10);
  const mural = muralFrom({ ...blankSnapshot(), art: open().mural.art });
  for (const { changes } of log.read()) unwrap(applyChanges(mural, changes));
  expect([...mural.marks.values()]).toEqual(open().mural.marks);
});
