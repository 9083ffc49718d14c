import type { Font, Glyph } from 'fontkit/core';
import svgpath from 'svgpath';
import { lazy } from '../../shared/lazy.ts';
import { ART_SIZE, type Lettering, type Shape } from '../../shared/mural/art.ts';
import { type Box, transformBox, translation, unionOf } from '../../shared/mural/geometry.ts';
import type { Lettered } from '../../shared/protocol/library.ts';
import { FAMILIES, type Family, fontFor } from './fonts.ts';
import { artOf, boundsOf, compact } from './outlines.ts';

const LINE_HEIGHT = 1.25 * ART_SIZE;
const ALIGN_SHARE = { left: 0, centre: 0.5, right: 1 };
const BLANK_BOUNDS = { minX: 0, minY: -ART_SIZE, maxX: 1, maxY: 0 };
const EMPTY_BOX = { outline: outlineOf('M8 0V-66H52V0ZM12-4H48V-62H12Z'), advance: 60 };
/** Keeps the longest text's paths within what a shape may hold. */
const GLYPHS_A_SHAPE = 200;

type Face = Lettering['face'];

/** Neighbouring characters of one font, which are kerned together; or one character that no font has. */
interface Run {
  font: Font | undefined;
  text: string;
}

/** `d` is relative throughout, so that it can follow a move to any place. */
interface Outline {
  d: string;
  box: Box;
}

interface Line {
  width: number;
  glyphs: { outline: Outline; x: number; y: number }[];
}

const segmenter = lazy(() => new Intl.Segmenter('en'));

const outlines = new WeakMap<Glyph, Outline | null>();

function outlineOf(d: string): Outline {
  return { d: compact(svgpath(d), 1).replace(/^M/, 'm'), box: boundsOf([{ d }]) ?? BLANK_BOUNDS };
}

/** Null for a space. */
function glyphOutline(glyph: Glyph, scale: number): Outline | null {
  if (!outlines.has(glyph)) {
    const d = glyph.path.scale(scale, -scale).toSVG();
    outlines.set(glyph, d ? outlineOf(d) : null);
  }
  return outlines.get(glyph) ?? null;
}

function charactersOf(text: string): string[] {
  return Array.from(segmenter().segment(text), ({ segment }) => segment);
}

/** A word keeps to one family where it can, since Cinzel's small capitals do not mix with Alegreya's lower case. */
function familiesFor(word: string[], face: Face): Family[] {
  const whole = FAMILIES[face].find((family) => word.every((character) => fontFor(character, [family])));
  return whole ? [whole] : FAMILIES[face];
}

function runsOf(text: string, face: Face): Run[] {
  const runs: Run[] = [];
  for (const word of text.split(/( )/).map(charactersOf)) {
    const families = familiesFor(word, face);
    for (const character of word) {
      const font = fontFor(character, families);
      const last = runs.at(-1);
      if (font && last?.font === font) last.text += character;
      else runs.push({ font, text: character });
    }
  }
  return runs;
}

function setLine(text: string, face: Face): Line {
  const line: Line = { width: 0, glyphs: [] };
  for (const run of runsOf(text, face)) {
    if (!run.font) {
      line.glyphs.push({ outline: EMPTY_BOX.outline, x: line.width, y: 0 });
      line.width += EMPTY_BOX.advance;
      continue;
    }
    const scale = ART_SIZE / run.font.unitsPerEm;
    const { glyphs, positions } = run.font.layout(run.text);
    for (const [index, { xOffset, yOffset, xAdvance }] of positions.entries()) {
      const glyph = glyphs[index];
      const outline = glyph && glyphOutline(glyph, scale);
      if (outline) line.glyphs.push({ outline, x: line.width + xOffset * scale, y: -yOffset * scale });
      line.width += xAdvance * scale;
    }
  }
  return line;
}

/** How many leading pieces fit: at least one. It doubles and then halves, since each try sets the line afresh. */
function countFitting(pieces: string[], fits: (text: string) => boolean): number {
  const fit = (count: number): boolean => count <= pieces.length && fits(pieces.slice(0, count).join(''));
  let low = 1;
  while (fit(low * 2)) low *= 2;
  for (let step = low >> 1; step > 0; step >>= 1) if (fit(low + step)) low += step;
  return low;
}

function linesOf(characters: string[], fits: (text: string) => boolean): string[] {
  const lines: string[] = [];
  while (characters.length > 0) lines.push(characters.splice(0, countFitting(characters, fits)).join(''));
  return lines;
}

/** Breaks after spaces and dashes, and inside a word only where it is longer than a line. */
function wrap(paragraph: string, face: Face, width: number): string[] {
  const fits = (text: string): boolean => setLine(text.trimEnd(), face).width <= width;
  const words = paragraph.split(/(?<=[ \-–—])(?! )/);
  const lines: string[] = [];
  while (words.length > 0) {
    const line = words.splice(0, countFitting(words, fits)).join('');
    if (fits(line)) {
      lines.push(line);
      continue;
    }
    const cut = linesOf(charactersOf(line), fits).filter((part) => part.trim());
    // The end of a long word shares its line with the words after it.
    if (cut.length > 1) words.unshift(...cut.splice(-1));
    lines.push(...cut);
  }
  return lines;
}

function paragraphsOf(text: string): string[] {
  return text
    .normalize('NFC')
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
    .map((paragraph) =>
      paragraph.replace(/[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, (unseen) => (unseen === '\t' ? ' ' : '')),
    )
    .map((paragraph) => paragraph.replace(/[^\S\u00a0]/g, ' '));
}

function tenths(value: number): number {
  // Adding 0 turns -0, which JSON cannot carry, into 0.
  return Math.round(value * 10) / 10 + 0;
}

function roundedBox({ minX, minY, maxX, maxY }: Box): Box {
  return { minX: tenths(minX), minY: tenths(minY), maxX: tenths(maxX), maxY: tenths(maxY) };
}

/** The characters that no bundled font has, each once. */
export function missingFrom(text: string, face: Face): string[] {
  const characters = new Set(paragraphsOf(text).flatMap(charactersOf));
  return [...characters].filter((character) => !fontFor(character, FAMILIES[face]));
}

export function letter({ text, face, align, wrap: ems }: Lettering): Lettered {
  const paragraphs = paragraphsOf(text);
  const lines = ems === undefined ? paragraphs : paragraphs.flatMap((one) => wrap(one, face, ems * ART_SIZE));
  const placed = lines.flatMap((words, row) => {
    const { width, glyphs } = setLine(words.trimEnd(), face);
    return glyphs.map(({ outline, x, y }) => {
      const [left, baseline] = [tenths(x - width * ALIGN_SHARE[align]), tenths(y + row * LINE_HEIGHT)];
      return { d: `M${left} ${baseline}${outline.d}`, box: transformBox(translation(left, baseline), outline.box) };
    });
  });
  const box = placed.length > 0 ? roundedBox(unionOf(placed.map((glyph) => glyph.box))) : BLANK_BOUNDS;
  const shapes: Shape[] = [];
  while (placed.length > 0)
    shapes.push({
      d: placed
        .splice(0, GLYPHS_A_SHAPE)
        .map(({ d }) => d)
        .join(''),
    });
  return { art: artOf({ box, shapes }), missing: missingFrom(text, face) };
}
