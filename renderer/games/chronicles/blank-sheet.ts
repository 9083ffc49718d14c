import { SUITS, type Suit } from '../../../shared/games/chronicles/cards.ts';
import { CULTURE_NAMES, CULTURES, type Culture, TRAIT_NAMES } from '../../../shared/games/chronicles/terms.ts';
import { ART_SIZE } from '../../../shared/mural/art.ts';
import { hideOutline } from '../../../shared/mural/ground/hide.ts';
import { DEFAULT_SHEET } from '../../../shared/mural/mural.ts';
import { coatElement } from '../../../shared/mural/svg-coats.ts';
import { ask } from '../../connection/connection.ts';
import { savePdf } from '../../desktop/print.ts';

/** The mural's own sheet, with a strip below it for the tally. */
const PAGE = { width: DEFAULT_SHEET.maxX, height: DEFAULT_SHEET.maxY + 200 };
const MIDDLE = PAGE.width / 2;
const EMBLEM = { fromMiddle: 860, y: 350, radius: 180 };
const TRAITS = { from: 650, to: 215, y: 290, leading: 88 };

/** As wide as Letter and as tall as A4, so that it prints on either at full size. */
const CSS = `
@page { size: 279mm 210mm; margin: 9mm; }
body { margin: 0; }
svg { display: block; width: 100%; height: 191mm; }
text { font: italic 26px Alegreya, serif; }
.name { font: 700 54px Cinzel, serif; }
.caption { font: 36px Cinzel, serif; }
.rule { fill: none; stroke: #000; stroke-width: 1.5; }
.dotted { fill: none; stroke: #000; stroke-width: 3; stroke-dasharray: 0 12; stroke-linecap: round; }
.edge { fill: none; stroke: #000; stroke-width: 4; }`;

const DRAWINGS = ['city', ...SUITS.map((suit) => `suit:${suit}`)];

type Stamp = (symbol: string, x: number, y: number, size: number) => string;

function words(text: string, x: number, y: number, anchor = 'start', look = ''): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" class="${look}">${text}</text>`;
}

function rule(from: number, to: number, y: number): string {
  return `<path class="rule" d="M${from} ${y}H${to}"/>`;
}

function ring(x: number, y: number, radius: number, look: string): string {
  return `<circle class="${look}" cx="${x}" cy="${y}" r="${radius}"/>`;
}

/** The Croen stand on the left and the Iho mirror them. */
function across(culture: Culture, fromMiddle: number): number {
  return culture === 'croen' ? MIDDLE - fromMiddle : MIDDLE + fromMiddle;
}

/** Rings to draw the four symbols in, each marked with its suit. */
function emblem(culture: Culture, stamp: Stamp): string[] {
  const { y, radius } = EMBLEM;
  const x = across(culture, EMBLEM.fromMiddle);
  const suit = (name: Suit, right: number, down: number): string => stamp(`suit:${name}`, x + right, y + down, 18);
  return [
    ring(x, y, radius, 'rule'),
    ring(x, y, radius - 32, 'rule'),
    ring(x, y, 64, 'dotted'),
    ring(x, y - 106, 34, 'dotted'),
    ring(x, y + 106, 34, 'dotted'),
    suit('clubs', -82, 0),
    suit('hearts', -52, -106),
    suit('diamonds', -52, 106),
    suit('spades', 16 - radius, 0),
  ];
}

function traitLines(culture: Culture, stamp: Stamp): string[] {
  const anchor = culture === 'croen' ? 'start' : 'end';
  return [
    words(CULTURE_NAMES[culture], across(culture, TRAITS.from), TRAITS.y - 75, anchor, 'name'),
    ...SUITS.flatMap((suit, place) => {
      const y = TRAITS.y + place * TRAITS.leading;
      return [
        rule(across(culture, TRAITS.from), across(culture, TRAITS.to), y),
        stamp(`suit:${suit}`, across(culture, TRAITS.from - 9), y + 17, 18),
        words(TRAIT_NAMES[suit], across(culture, TRAITS.from - 26), y + 25, anchor),
      ];
    }),
  ];
}

function tally(culture: Culture): string[] {
  const left = culture === 'croen' ? 60 : MIDDLE + 100;
  const y = DEFAULT_SHEET.maxY + 130;
  const blanks = [
    ['Dead', ''],
    ['Votes', '+'],
    ['Fewer dead, by', '='],
    ['Total', ''],
  ];
  return [
    words(CULTURE_NAMES[culture], left, y, 'start', 'caption'),
    ...blanks.flatMap(([label = '', sign = ''], place) => {
      const x = left + 160 + place * 230;
      return [
        rule(x, x + 170, y),
        words(label, x + 85, y + 30, 'middle'),
        words(sign, x + 200, y - 8, 'middle', 'caption'),
      ];
    }),
  ];
}

function sheet(stamp: Stamp): string {
  const foot = DEFAULT_SHEET.maxY + 30;
  const parts = [
    `<path class="edge" d="${hideOutline(DEFAULT_SHEET)}"/>`,
    stamp('city', MIDDLE, 330, 340),
    words('Seriphin', MIDDLE, 550, 'middle', 'caption'),
    ...CULTURES.flatMap((culture) => [...emblem(culture, stamp), ...traitLines(culture, stamp), ...tally(culture)]),
    `<path class="dotted" d="M250 980Q725 920 ${MIDDLE} 980T2150 980"/>`,
    words('The war begins', 250, 1_020),
    words('The war ends', 2_150, 960, 'end'),
    rule(MIDDLE - 500, MIDDLE + 500, 1_385),
    words('The name of this war', MIDDLE, 1_413, 'middle'),
    words('Told by', 60, foot),
    rule(150, 1_780, foot),
    words('on', 1_810, foot),
    rule(1_850, 2_320, foot),
  ];
  return `<svg viewBox="0 0 ${PAGE.width} ${PAGE.height}">${parts.join('')}</svg>`;
}

/** Saves a sheet for playing on paper, laid out as the app's SKIN is, so that a photo of it can be traced. */
export async function saveBlankSheet(): Promise<void> {
  const entries = await Promise.all(DRAWINGS.map((symbol) => ask('library.symbol', { symbol })));
  const stamp: Stamp = (symbol, x, y, size) => {
    const art = entries.find((entry) => entry?.id === symbol)?.art;
    return art
      ? `<g transform="translate(${x} ${y}) scale(${size / ART_SIZE})">${art.shapes.map((shape) => coatElement(shape)).join('')}</g>`
      : '';
  };
  await savePdf({ title: 'Blank chronicle sheet', css: CSS, body: sheet(stamp) });
}
