import { expect, test } from 'vitest';
import { clearPaper, inkedBox } from '../../../renderer/features/photo/paper.ts';

/** Five pixels square, with one of ink in the middle. */
function cleared(paper: number[], ink: number[]) {
  const data = new Uint8ClampedArray(Array.from({ length: 25 }, (_, place) => (place === 12 ? ink : paper)).flat());
  const pixels = { data, width: 5, height: 5 };
  clearPaper(pixels);
  return { paper: [...data.slice(0, 4)], ink: [...data.slice(48, 52)], box: inkedBox(pixels) };
}

test.each([
  ['white', [255, 255, 255, 255]],
  ['greyish', [214, 208, 196, 255]],
])('%s paper becomes clear, and its ink stays', (_, paper) => {
  expect(cleared(paper, [0, 0, 0, 255])).toMatchObject({
    ink: [0, 0, 0, 255],
    box: { minX: 2, minY: 2, maxX: 3, maxY: 3 },
  });
});

test('a soft edge becomes thin ink and not a pale fringe', () => {
  expect(cleared([255, 255, 255, 255], [255, 128, 128, 255]).ink).toEqual([255, 0, 0, 113]);
});

test('faint noise is no ink', () => {
  expect(cleared([255, 255, 255, 255], [245, 247, 244, 255]).box).toBeNull();
});

test.each([
  ['dark', [20, 20, 40, 255]],
  ['clear', [255, 255, 255, 0]],
])('white ink on a %s ground is left alone', (_, paper) => {
  expect(cleared(paper, [255, 255, 255, 255])).toMatchObject({ paper, ink: [255, 255, 255, 255] });
});
