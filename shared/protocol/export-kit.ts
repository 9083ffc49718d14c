import { nameCharacters } from '../characters.ts';
import type { Art } from '../mural/art.ts';
import type { Box, Point } from '../mural/geometry.ts';
import type { Story } from './story.ts';

/** A key to the mural's symbols, laid out from the origin in units of its own. */
export interface Legend {
  /** The location that it explains, or null for the whole mural. */
  site: string | null;
  width: number;
  height: number;
  pieces: (Point & { art: Art; scale: number; color: string })[];
}

/** All that sharing needs besides the mural. It holds no secret. */
export interface ExportKit {
  story: Story;
  legends: Legend[];
  /** The `frame` of each site that has one. */
  frames?: Record<string, Box>;
  /** The credit's line, centred on its origin. */
  credit: Art;
  /** Characters that no bundled font has: in the mural's lettering, in the legends and in the written chronicle. */
  missing: { mural: string[]; legend: string[]; story: string[] };
}

/** Names the characters of these parts that the fonts lack, if there are any. */
export function missingWarning({ missing }: ExportKit, parts: (keyof ExportKit['missing'])[]): string | null {
  const characters = [...new Set(parts.flatMap((part) => missing[part]))];
  if (characters.length === 0) return null;
  const inText = parts.includes('story') ? ', and a PDF’s text borrows them from this computer’s fonts if it can' : '';
  return `The fonts lack ${nameCharacters(characters)}. Images show them as empty boxes${inText}.`;
}
