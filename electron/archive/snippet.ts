import type { Snippet } from '../../shared/protocol/archive.ts';
import { fold, type Word, wordsOf } from '../store/fold.ts';

const WORDS_BEFORE = 4;
const WORDS_SHOWN = 20;

/** The words of one passage, and for each term the places of those that it matches. */
interface Reading {
  text: string;
  words: Word[];
  hits: number[][];
}

function read(text: string, terms: string[][]): Reading {
  const words = wordsOf(text);
  const begins = (place: number, part: string): boolean =>
    words[place]?.forms.some((form) => form.startsWith(part)) ?? false;
  const hits = terms.map((term) =>
    words.flatMap((_, first) =>
      term.every((part, offset) => begins(first + offset, part)) ? term.map((_, offset) => first + offset) : [],
    ),
  );
  return { text, words, hits };
}

function cut({ text, words, hits }: Reading): Snippet {
  const matched = new Set(hits.flat());
  const firstHit = Math.min(...hits.flatMap((places) => places.slice(0, 1)));
  const first = Math.max(0, Math.min(firstHit - WORDS_BEFORE, words.length - WORDS_SHOWN));
  const shown = words.slice(first, first + WORDS_SHOWN);
  const snippet: Snippet = [];
  const add = (piece: string, isMatched: boolean): void => {
    const last = snippet.at(-1);
    if (last?.matched === isMatched) last.text += piece;
    else if (piece) snippet.push({ text: piece, matched: isMatched });
  };
  let cursor = first === 0 ? 0 : (shown[0]?.start ?? 0);
  if (first > 0) add('…', false);
  for (const [offset, { start, end }] of shown.entries()) {
    if (start > cursor) add(text.slice(cursor, start), false);
    add(text.slice(start, end), matched.has(first + offset));
    cursor = end;
  }
  add(first + WORDS_SHOWN < words.length ? '…' : text.slice(cursor), false);
  return snippet;
}

/** The passage that holds most of the terms which the title lacks. */
export function snippetOf([title = '', ...passages]: string[], terms: string[][]): Snippet | null {
  const { hits: inTitle } = read(title, terms);
  const sought = terms.filter((_, index) => inTitle[index]?.length === 0);
  let best: { reading: Reading; score: number } | null = null;
  for (const text of passages) {
    if ((best?.score ?? 0) === sought.length) break;
    // Far cheaper than finding its words.
    const folded = fold(text);
    if (!sought.some((term) => folded.includes(term.join('')))) continue;
    const reading = read(text, sought);
    const score = reading.hits.filter((places) => places.length > 0).length;
    if (score > (best?.score ?? 0)) best = { reading, score };
  }
  return best && cut(best.reading);
}
