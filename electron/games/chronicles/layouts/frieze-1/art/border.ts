import type { Rank } from '../../../../../../shared/games/chronicles/cards.ts';
import type { Culture } from '../../../../../../shared/games/chronicles/terms.ts';
import type { Shape } from '../../../../../../shared/mural/art.ts';

/** One culture's half of the border. It is plain until the Repute is drawn. */
export function border({ culture }: { seed: number; culture: Culture; repute: Rank | null }): Shape[] {
  return [
    {
      d:
        culture === 'croen'
          ? 'M1200 136H136V1424H1200V1382H178V178H1200z'
          : 'M1200 136H2264V1424H1200V1382H2222V178H1200z',
      grain: 'dense',
    },
  ];
}

/** A pale panel for words, about the origin, edged in the mark's colour. */
export function cartouche({ width, height }: { seed: number; width: number; height: number }): Shape[] {
  return [{ d: `M${-width / 2} ${-height / 2}h${width}v${height}h${-width}z`, color: '#f4e9d2' }];
}

/** The disc behind an emblem, about the origin. */
export function roundel({ size }: { seed: number; size: number }): Shape[] {
  return [{ d: `M${-size / 2} 0a${size / 2} ${size / 2} 0 1 0 0-.1z`, grain: 'dense' }];
}
