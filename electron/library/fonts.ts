import alegreyaItalicCyrillic from '@fontsource/alegreya/files/alegreya-cyrillic-400-italic.woff?inline';
import alegreyaCyrillic from '@fontsource/alegreya/files/alegreya-cyrillic-400-normal.woff?inline';
import alegreyaBoldCyrillic from '@fontsource/alegreya/files/alegreya-cyrillic-700-normal.woff?inline';
import alegreyaItalicCyrillicExt from '@fontsource/alegreya/files/alegreya-cyrillic-ext-400-italic.woff?inline';
import alegreyaCyrillicExt from '@fontsource/alegreya/files/alegreya-cyrillic-ext-400-normal.woff?inline';
import alegreyaBoldCyrillicExt from '@fontsource/alegreya/files/alegreya-cyrillic-ext-700-normal.woff?inline';
import alegreyaItalicGreek from '@fontsource/alegreya/files/alegreya-greek-400-italic.woff?inline';
import alegreyaGreek from '@fontsource/alegreya/files/alegreya-greek-400-normal.woff?inline';
import alegreyaBoldGreek from '@fontsource/alegreya/files/alegreya-greek-700-normal.woff?inline';
import alegreyaItalicGreekExt from '@fontsource/alegreya/files/alegreya-greek-ext-400-italic.woff?inline';
import alegreyaGreekExt from '@fontsource/alegreya/files/alegreya-greek-ext-400-normal.woff?inline';
import alegreyaBoldGreekExt from '@fontsource/alegreya/files/alegreya-greek-ext-700-normal.woff?inline';
import alegreyaItalicLatin from '@fontsource/alegreya/files/alegreya-latin-400-italic.woff?inline';
import alegreyaLatin from '@fontsource/alegreya/files/alegreya-latin-400-normal.woff?inline';
import alegreyaBoldLatin from '@fontsource/alegreya/files/alegreya-latin-700-normal.woff?inline';
import alegreyaItalicLatinExt from '@fontsource/alegreya/files/alegreya-latin-ext-400-italic.woff?inline';
import alegreyaLatinExt from '@fontsource/alegreya/files/alegreya-latin-ext-400-normal.woff?inline';
import alegreyaBoldLatinExt from '@fontsource/alegreya/files/alegreya-latin-ext-700-normal.woff?inline';
import alegreyaItalicVietnamese from '@fontsource/alegreya/files/alegreya-vietnamese-400-italic.woff?inline';
import alegreyaVietnamese from '@fontsource/alegreya/files/alegreya-vietnamese-400-normal.woff?inline';
import alegreyaBoldVietnamese from '@fontsource/alegreya/files/alegreya-vietnamese-700-normal.woff?inline';
import cinzelLatin from '@fontsource/cinzel/files/cinzel-latin-400-normal.woff?inline';
import cinzelBoldLatin from '@fontsource/cinzel/files/cinzel-latin-700-normal.woff?inline';
import cinzelLatinExt from '@fontsource/cinzel/files/cinzel-latin-ext-400-normal.woff?inline';
import cinzelBoldLatinExt from '@fontsource/cinzel/files/cinzel-latin-ext-700-normal.woff?inline';
import { create, type Font, registerFormat } from 'fontkit/core';
import { WOFFFont } from 'fontkit/formats/WOFFFont';
import { lazy } from '../../shared/lazy.ts';
import type { Lettering } from '../../shared/mural/art.ts';

registerFormat(WOFFFont);

function lazyFont(dataUrl: string): () => Font {
  return lazy(() => {
    const opened = create(Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'));
    if ('fonts' in opened) throw new Error('A bundled font file holds more than one font');
    return opened;
  });
}

const CINZEL_BOLD = [cinzelBoldLatin, cinzelBoldLatinExt].map(lazyFont);
const CINZEL = [cinzelLatin, cinzelLatinExt].map(lazyFont);
const ALEGREYA_BOLD = [
  alegreyaBoldLatin,
  alegreyaBoldLatinExt,
  alegreyaBoldVietnamese,
  alegreyaBoldGreek,
  alegreyaBoldGreekExt,
  alegreyaBoldCyrillic,
  alegreyaBoldCyrillicExt,
].map(lazyFont);
const ALEGREYA = [
  alegreyaLatin,
  alegreyaLatinExt,
  alegreyaVietnamese,
  alegreyaGreek,
  alegreyaGreekExt,
  alegreyaCyrillic,
  alegreyaCyrillicExt,
].map(lazyFont);
const ALEGREYA_ITALIC = [
  alegreyaItalicLatin,
  alegreyaItalicLatinExt,
  alegreyaItalicVietnamese,
  alegreyaItalicGreek,
  alegreyaItalicGreekExt,
  alegreyaItalicCyrillic,
  alegreyaItalicCyrillicExt,
].map(lazyFont);

/** One typeface, as its subsets. */
export type Family = (() => Font)[];

/** Best first. */
export const FAMILIES: Record<Lettering['face'], Family[]> = {
  title: [CINZEL_BOLD, ALEGREYA_BOLD],
  caption: [CINZEL, ALEGREYA],
  story: [ALEGREYA],
  italic: [ALEGREYA_ITALIC],
};

/** The first font that has a character and its accents. Those after it stay unopened. */
export function fontFor(character: string, families: Family[]): Font | undefined {
  const codes = Array.from(character, (part) => part.codePointAt(0) ?? 0);
  return families.flat().find((open) => codes.every((code) => open().hasGlyphForCodePoint(code)))?.();
}
