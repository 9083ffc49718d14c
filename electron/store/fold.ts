/** Latin, Greek and Cyrillic accents, Hebrew and Arabic points, and what only joins or styles its neighbours. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]|\u0640|\p{DI}/gu;

/** Letters that Unicode does not take apart, as they are typed on a keyboard that lacks them. */
const PLAIN: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ŧ: 't',
  þ: 'th',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ς: 'σ',
};
const SPECIAL = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');
const ASCII = /^[ -~]*$/;
const APOSTROPHES = /['’‘`´ʼʻ]/g;

/** Scripts with no spaces between words, and emoji. Each character of theirs is a word. */
const ALONE = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{ExtPict}ー]`;
const LETTERS = String.raw`(?:(?!${ALONE})[\p{L}\p{N}][\p{M}\u00ad\u200c\u200d]*)+`;
const WORD = new RegExp(String.raw`(${ALONE}\p{M}*)|${LETTERS}(?:${APOSTROPHES.source}${LETTERS})*`, 'gu');

/** The one spelling under which text is indexed, sought and sorted: no case, no accents and no apostrophes. */
export function fold(text: string): string {
  const joined = text.replace(APOSTROPHES, '');
  // A search folds every passage of every card shown, and most need no more than this.
  if (ASCII.test(joined)) return joined.toLowerCase();
  return joined
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(SPECIAL, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
}

export interface Word {
  start: number;
  end: number;
  /** Folded. After the whole word come its parts, so that "Neal" finds "O'Neal". */
  forms: string[];
  isAlone: boolean;
}

/** `text` is in NFC, since a Hangul syllable must be one character. */
export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, 1: alone, index }) => ({
    start: index,
    end: index + word.length,
    forms: [word, ...word.split(APOSTROPHES).slice(1)].map(fold).filter(Boolean),
    isAlone: alone !== undefined,
  })).filter(({ forms }) => forms.length > 0);
}

/** What a search asks for. A term is one folded word, or a run of characters that must stand together. */
export function termsOf(search: string): string[][] {
  const terms: string[][] = [];
  let before: Word | undefined;
  for (const word of wordsOf(search.normalize('NFC'))) {
    const form = word.forms.slice(0, 1);
    if (word.isAlone && before?.isAlone && before.end === word.start) terms.at(-1)?.push(...form);
    else terms.push(form);
    before = word;
  }
  return terms;
}
