import { Resvg } from '@resvg/resvg-js';
import { describe, expect, test } from 'vitest';
import { grow } from '../../../shared/mural/geometry.ts';
import { hideOutline, isOnHide } from '../../../shared/mural/ground/hide.ts';
import { pathToRings } from '../../../shared/mural/path-data.ts';
import { groundElements } from '../../../shared/mural/svg.ts';
import { defsElement } from '../../../shared/mural/svg-coats.ts';

const SCALE = 0.25;

describe.each([
  [0, 2_400],
  [-600, 3_000],
  [0, 5_555],
  [-7_200, 9_600],
])('a hide from %i, %i wide', (minX, width) => {
  const sheet = { minX, minY: 0, maxX: minX + width, maxY: 1_560 };
  const edge = pathToRings(hideOutline(sheet), 4).flat();

  const defs = new Map();
  const hide = groundElements(sheet, defs) + defsElement(defs);

  function alphas(body: string) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${minX} 0 ${width} 1560">${body}</svg>`;
    const options = { fitTo: { mode: 'zoom', value: SCALE }, font: { loadSystemFonts: false } };
    return new Resvg(svg, options).render().pixels.filter((_, index) => index % 4 === 3);
  }

  test('has its edge 40 to 130 in from the sheet', () => {
    const insets = edge.map(({ x, y }) => Math.min(x - minX, sheet.maxX - x, y, sheet.maxY - y));
    expect(Math.min(...insets)).toBeGreaterThanOrEqual(40);
    expect(Math.max(...insets)).toBeLessThanOrEqual(130);
  });

  test('holds what lies inside its edge, and nothing that touches it', () => {
    const dotAt = (x: number, y: number) => grow({ minX: x, minY: y, maxX: x, maxY: y }, 1);
    expect(isOnHide(sheet, grow(sheet, -135))).toBe(true);
    expect(isOnHide(sheet, dotAt(minX + 90, 90))).toBe(true);
    expect(isOnHide(sheet, grow(sheet, -90))).toBe(false);
    expect(edge.filter(({ x, y }) => isOnHide(sheet, dotAt(x, y)))).toEqual([]);
  });

  test('is a small SVG that a forum keeps whole', () => {
    expect(hide.length).toBeLessThan(40_000);
    expect(hide).not.toMatch(/filter|mask|pattern|image|clip|NaN/i);
  });

  test('is painted all over, and nowhere outside its outline', () => {
    const outline = alphas(`<path d="${hideOutline(sheet)}"/>`);
    const wrong = alphas(hide).filter(
      (alpha, index) => outline[index] % 255 === 0 && Math.abs(alpha - outline[index]) > 40,
    );
    expect(wrong.length).toBe(0);
  });
});
