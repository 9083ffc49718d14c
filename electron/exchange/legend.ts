import { ART_SIZE, type Lettering } from '../../shared/mural/art.ts';
import { PIGMENTS } from '../../shared/mural/pigments.ts';
import type { Chapter, Side, Story } from '../../shared/protocol/story.ts';
import type { Legend } from '../../shared/share/kit.ts';
import { inOrderOfWar } from '../../shared/share/telling.ts';
import type { Library } from '../library/library.ts';

const WHOLE = { width: 2_400, margin: 90, gap: 44 };
const CLOSE_UP = { width: 620, margin: 40, gap: 0 };
const EM = { heading: 38, text: 30 };
const SIGN = { size: 44, gap: 16 };
const ROW_GAP = 26;
const PADDING = { top: 44, between: 30, foot: 36 };

interface Entry {
  heading: string;
  color: string;
  rows: { symbol: string | null; color: string; text: string }[];
}

function sideEntry({ name, color, traits, corpse, dead }: Side): Entry {
  const rows = traits.map(({ label, sign, text }) => ({
    symbol: sign.symbol,
    color,
    text: `${label}, ${sign.name}${text && `: ${text}`}`,
  }));
  return { heading: `The ${name}`, color, rows: [...rows, { symbol: corpse, color, text: `${dead} dead` }] };
}

function chapterEntry({ sides }: Story, { heading, side, atrocity, theme, dead, loot }: Chapter): Entry {
  const attackers = sides.find(({ name }) => name !== side)?.color ?? PIGMENTS.soot;
  const fallen = sides.map(({ name, corpse, color }) => {
    const count = dead.find((toll) => toll.side === name)?.count;
    return count ? { symbol: corpse, color, text: `${count} ${name} dead` } : null;
  });
  const rows = [
    atrocity && { symbol: atrocity.symbol, color: attackers, text: `Atrocity: ${atrocity.name}` },
    theme && { symbol: theme.symbol, color: PIGMENTS.soot, text: `Theme: ${theme.name}` },
    ...fallen,
    loot && { symbol: loot.symbol, color: PIGMENTS.yellowOchre, text: `Loot: ${loot.name}` },
  ];
  return { heading, color: PIGMENTS.soot, rows: rows.filter((row) => row !== null) };
}

/** Each shelf is a row of entries that share the width. */
function layOut(library: Library, shelves: Entry[][], page: typeof WHOLE): Omit<Legend, 'site'> {
  const pieces: Legend['pieces'] = [];

  /** Gives the last line's baseline. */
  function write(
    lettering: Pick<Lettering, 'text' | 'face'>,
    em: number,
    color: string,
    x: number,
    y: number,
    right: number,
  ): number {
    const { art } = library.letter({ ...lettering, align: 'left', wrap: (right - x) / em });
    const scale = em / ART_SIZE;
    pieces.push({ art, scale, color, x, y });
    // Descenders are not counted, so that rows keep an even pace.
    return y + Math.floor(art.box.maxY / ART_SIZE + 0.2) * 1.25 * em;
  }

  function column({ heading, color, rows }: Entry, left: number, top: number, right: number): number {
    let y = write({ text: heading, face: 'title' }, EM.heading, color, left, top + EM.heading, right);
    for (const row of rows) {
      y += ROW_GAP + EM.text;
      const art = row.symbol && library.symbol(row.symbol)?.art;
      if (art)
        pieces.push({
          art,
          scale: SIGN.size / ART_SIZE,
          color: row.color,
          x: left + SIGN.size / 2,
          y: y - EM.text * 0.3,
        });
      y = write({ text: row.text, face: 'story' }, EM.text, PIGMENTS.soot, left + SIGN.size + SIGN.gap, y, right);
    }
    return y;
  }

  let top = PADDING.top;
  for (const shelf of shelves.filter(({ length }) => length > 0)) {
    const pitch = (page.width - 2 * page.margin + page.gap) / shelf.length;
    const bottoms = shelf.map((entry, index) => {
      const left = page.margin + index * pitch;
      return column(entry, left, top, left + pitch - page.gap);
    });
    top = Math.max(...bottoms) + PADDING.between + ROW_GAP;
  }
  return { width: page.width, height: top + PADDING.foot, pieces };
}

/** One for the whole SKIN and one for each scene's location, or none for a mural with no story. */
export function legendsOf(library: Library, story: Story): Legend[] {
  if (story.sides.length === 0) return [];
  const entryOf = (chapter: Chapter): Entry => chapterEntry(story, chapter);
  const shelves = [story.sides.map(sideEntry), inOrderOfWar(story.chapters).map(entryOf)];
  return [
    { site: null, ...layOut(library, shelves, WHOLE) },
    ...story.chapters.map((chapter) => ({ site: chapter.site, ...layOut(library, [[entryOf(chapter)]], CLOSE_UP) })),
  ];
}
