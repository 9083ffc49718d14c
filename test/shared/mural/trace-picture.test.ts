import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import type { Shape } from '../../../shared/mural/art.ts';
import { tracePicture } from '../../../shared/mural/trace-picture.ts';

const [WIDTH, HEIGHT] = [160, 120];

function pixelsOf(body: string, background?: string) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${body}</svg>`;
  const { pixels } = new Resvg(svg, { background, font: { loadSystemFonts: false } }).render();
  // resvg multiplies each channel by its alpha, and a canvas does not.
  const data = Uint8ClampedArray.from(pixels, (value, at) => (at % 4 === 3 ? value : (value * 255) / pixels[at | 3]));
  return { data, width: WIDTH, height: HEIGHT };
}

/** The share of pixels in which the shapes plainly differ from the drawing, with both on white. */
function difference(body: string, shapes: Shape[]): number {
  const paths = shapes.map(({ d, color = '#000' }) => `<path d="${d}" fill="${color}"/>`).join('');
  const [drawn, traced] = [body, `<g transform="translate(-1.5 -1.5)">${paths}</g>`].map(
    (each) => pixelsOf(each, 'white').data,
  );
  return drawn.filter((value, at) => Math.abs(value - traced[at]) > 90).length / drawn.length;
}

const RING = '<circle cx="60" cy="60" r="40" fill="none" stroke="#000" stroke-width="2"/>';
const BADGE = `<circle cx="60" cy="60" r="45" fill="#e0b020" stroke="#101010" stroke-width="7"/>
  <path d="M70 30 150 60 70 95z" fill="#2050a0"/><circle cx="45" cy="60" r="12" fill="#ffffff"/>`;

test.each([undefined, 'white', '#f5eedc'])('a thin line on %s is one shape that takes any colour', (paper) => {
  const shapes = tracePicture(pixelsOf(RING, paper));
  expect(shapes).toEqual([{ d: expect.any(String) }]);
  expect(difference(RING, shapes)).toBeLessThan(0.002);
});

test('flat colours are kept exactly, white among them, and their soft edges add none', () => {
  const shapes = tracePicture(pixelsOf(BADGE));
  expect(shapes.map(({ color }) => color)).toEqual(['#ffffff', '#e0b020', '#2050a0', '#101010']);
  expect(difference(BADGE, shapes)).toBeLessThan(0.002);
});

test('a see-through area becomes a paler colour, and is not lost', () => {
  const veiled = `${RING}<rect x="110" y="20" width="40" height="80" fill="#ff0000" opacity=".3"/>`;
  expect(tracePicture(pixelsOf(veiled)).map(({ color }) => color)).toEqual([
    expect.stringMatching(/^#ffb.b.$/),
    '#000000',
  ]);
});

test.each([undefined, 'white'])('an empty picture on %s has no shapes', (paper) => {
  expect(tracePicture(pixelsOf('', paper))).toEqual([]);
});
