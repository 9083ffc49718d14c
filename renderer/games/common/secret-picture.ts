import { ART_SIZE } from '../../../shared/mural/art.ts';
import type { SymbolEntry } from '../../../shared/protocol/library.ts';
import { tagAsSecret } from '../../features/photo/secret-tag.ts';
import { newContext } from '../../mural/paint/canvas.ts';
import { paintArt } from '../../mural/paint/marks.ts';

/** One thing on the picture: a playing card, or a symbol with words beneath it. */
interface Item {
  symbol: string;
  /** The symbol is then its suit. */
  card?: { rank: string; isRed: boolean };
  caption: string;
}

export interface Row {
  heading: string;
  items: Item[];
}

const WIDTH = 760;
const MARGIN = 30;
const PER_ROW = 5;
const ITEM = { width: 140, height: 190 };
const CARD = { width: 96, height: 132 };
const HEADING_HEIGHT = 60;
const COLORS = {
  ground: '#241b18',
  text: '#efe4d0',
  gold: '#e2ac4f',
  face: '#f4ead5',
  black: '#2b1a12',
  red: '#96281b',
};
const FONT = '"Alegreya Sans"';

function heightOfRow({ items }: Row): number {
  return HEADING_HEIGHT + Math.ceil(items.length / PER_ROW) * ITEM.height;
}

/** About the middle of the item's top edge. */
function paintItem(context: OffscreenCanvasRenderingContext2D, item: Item, symbols: SymbolEntry[]): void {
  const { card, symbol, caption } = item;
  const suitColor = card?.isRed ? COLORS.red : COLORS.black;
  context.textAlign = 'center';
  context.fillStyle = COLORS.text;
  context.fillText(caption, 0, CARD.height + 34, ITEM.width - 8);
  if (card) {
    context.fillStyle = COLORS.face;
    context.beginPath();
    context.roundRect(-CARD.width / 2, 0, CARD.width, CARD.height, 10);
    context.fill();
    context.fillStyle = suitColor;
    context.font = `700 54px ${FONT}`;
    context.fillText(card.rank, 0, 54);
  }
  const art = symbols.find(({ id }) => id === symbol)?.art;
  const scale = (card ? 50 : 116) / ART_SIZE;
  context.transform(scale, 0, 0, scale, 0, card ? 94 : CARD.height / 2);
  if (art) paintArt(context, art, card ? suitColor : COLORS.text);
}

/** It is painted off screen, and no part of it enters the page. */
export async function paintSecret(title: string, rows: Row[], symbols: SymbolEntry[]): Promise<Blob> {
  await document.fonts.load(`700 28px ${FONT}`, title);
  const height = rows.reduce((total, row) => total + heightOfRow(row), HEADING_HEIGHT + 10);
  const context = newContext(WIDTH, height, false);
  context.fillStyle = COLORS.ground;
  context.fillRect(0, 0, WIDTH, height);
  tagAsSecret(context);
  context.font = `700 28px ${FONT}`;
  context.fillStyle = COLORS.gold;
  context.fillText(title, MARGIN, 48, WIDTH - 2 * MARGIN);
  context.fillStyle = COLORS.text;
  context.translate(MARGIN, HEADING_HEIGHT);
  for (const row of rows) {
    context.fillText(row.heading, 0, 38, WIDTH - 2 * MARGIN);
    for (const [place, item] of row.items.entries()) {
      context.save();
      const [column, line] = [place % PER_ROW, Math.floor(place / PER_ROW)];
      context.translate((column + 0.5) * ITEM.width, HEADING_HEIGHT + line * ITEM.height);
      paintItem(context, item, symbols);
      context.restore();
    }
    context.translate(0, heightOfRow(row));
  }
  return context.canvas.convertToBlob();
}
