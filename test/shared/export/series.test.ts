import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MARKUPS, writePost } from '../../../shared/export/markup.ts';
import { sitesShown } from '../../../shared/export/post.ts';
import { seriesOf, takesCloseUps } from '../../../shared/export/series.ts';

/** A cover, and a chapter with a close-up for each list of its lines' lengths. Markdown doubles each of their stars. */
function postWith(chapters: number[][]) {
  const cover = [
    { kind: 'title', text: '*'.repeat(120) },
    { kind: 'image', site: null, alt: 'All' },
  ];
  const post = [
    { kind: 'cover', blocks: cover },
    ...chapters.flatMap((lengths, number) => [
      {
        kind: 'chapter',
        blocks: [
          { kind: 'heading', text: `Place ${number}` },
          { kind: 'image', site: `s${number}`, alt: 'A place' },
        ],
      },
      {
        kind: 'lines',
        blocks: lengths.map((length, line) => ({ kind: 'quote', text: `L${number}x${line} ${'*'.repeat(length)}` })),
      },
    ]),
  ];
  return { post, names: new Map(sitesShown(post).map((site, index) => [site, `salt-${index + 1}.jpg`])) };
}

test('a post that fits is left whole', () => {
  const { post, names } = postWith([[9], [9]]);
  expect(takesCloseUps(post, 'bbcode')).toBe(true);
  expect(seriesOf(post, 'bbcode', names)).toEqual([
    { text: writePost(post, 'bbcode', names), images: [...names.values()] },
  ]);
});

test('five images make two posts for phpBB, and each numbers its attachments back from its own last', () => {
  const { post, names } = postWith([[], [], [], []]);
  expect([takesCloseUps(post, 'bbcode'), takesCloseUps(post, 'markdown')]).toEqual([false, true]);
  const series = seriesOf(post, 'bbcode', names);
  expect(series.map(({ text }) => text.match(/Part \d of \d|attachment=\d\][^[]*/g))).toEqual([
    ['Part 1 of 2', 'attachment=2]salt-1.jpg', 'attachment=1]salt-2.jpg', 'attachment=0]salt-3.jpg'],
    ['Part 2 of 2', 'attachment=1]salt-4.jpg', 'attachment=0]salt-5.jpg'],
  ]);
});

test('every post of a series fits its forum, and together they tell all, once and in order', () => {
  const lengths = fc.array(fc.integer({ min: 0, max: 2_000 }), { maxLength: 70, size: 'max' });
  const property = fc.property(
    fc.array(lengths, { maxLength: 8 }),
    fc.constantFrom('bbcode', 'markdown'),
    (chapters, markup) => {
      const { post, names } = postWith(chapters);
      const series = seriesOf(post, markup, names);
      const { limits } = MARKUPS[markup];
      for (const { text, images } of series) {
        expect(text.length).toBeLessThanOrEqual(limits.characters);
        expect(images.length).toBeLessThanOrEqual(limits.images);
      }
      const told = (text) => text.match(/L\d+x\d+|Place \d+|salt-\d+/g);
      expect(series.flatMap(({ text }) => told(text))).toEqual(told(writePost(post, markup, names)));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 25 });
});
