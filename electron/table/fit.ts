import { ART_SIZE, type Art, type Lettering } from '../../shared/mural/art.ts';
import { heightOf, widthOf } from '../../shared/mural/geometry.ts';
import type { Room } from '../../shared/mural/scenery.ts';
import type { Library } from '../library/library.ts';

const SHRINK = 0.94;
/** A line of lettering reaches about this far above and below its baseline, in its own units. */
const LINE = { above: 74, below: 24 };

export interface Fitted {
  art: Art;
  lettering: Lettering;
  em: number;
  /** From the middle of the room down to the first baseline. */
  drop: number;
}

/** Sets words as large as fits their room, up to `largest`, on as many lines as that takes. It breaks no word that it need not. */
export function fitWords({ letter }: Pick<Library, 'letter'>, words: Lettering, largest: number, room: Room): Fitted {
  const { face, align } = words;
  const longest = words.text.split(/\s+/).reduce((best, word) => (word.length > best.length ? word : best), '·');
  const whole = (room.width * ART_SIZE) / (widthOf(letter({ text: longest, face, align }).art.box) + 10);
  for (let em = Math.min(largest, Math.max(whole, largest / 2)); ; em *= SHRINK) {
    const lettering = { ...words, wrap: Math.min(200, Math.max(1, Math.floor((room.width / em) * 10) / 10)) };
    const { art } = letter(lettering);
    // One line sits alike whether or not it has tall letters.
    const box = { ...art.box, minY: Math.min(art.box.minY, -LINE.above), maxY: Math.max(art.box.maxY, LINE.below) };
    const scale = em / ART_SIZE;
    const reach = align === 'centre' ? 2 * Math.max(-box.minX, box.maxX) : Math.max(-box.minX, box.maxX);
    if (heightOf(box) * scale <= room.height && reach * scale <= room.width) {
      return { art, lettering, em, drop: (-(box.minY + box.maxY) / 2) * scale };
    }
  }
}
