import { listed } from './words.ts';

const MOST_NAMED = 8;

/** "戦 (U+6226), ש (U+05E9) and 3 more". The code tells which it is where the screen's fonts lack it too. */
export function nameCharacters(characters: string[]): string {
  const named = characters.slice(0, MOST_NAMED).map((character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    // Isolated, so that right-to-left script does not reorder the sentence.
    return `\u2068${character}\u2069 (U+${code})`;
  });
  const more = characters.length - named.length;
  return listed(more > 0 ? [...named, `${more} more`] : named);
}
