import { INKS } from '../../mural/pigments.ts';
import type { GameInfo } from '../common/game-info.ts';

export const SAMPLE_ID = 'sample-wake';

export const wakeInfo: GameInfo = {
  id: 'scarlet-wake',
  name: 'Scarlet Wake',
  author: 'Ben O’Neal',
  newLabel: 'New Scarlet Wake',
  newLayoutLabel: 'Duplicate with portraits',
  samples: { [SAMPLE_ID]: 'Sample, drawn by a program' },
  pens: { artist: 'The artist', scribe: 'The Scribe' },
  supplies: {
    muralName: 'Wake',
    swatches: [
      { name: 'Black', color: INKS.black },
      { name: 'Scarlet', color: INKS.scarlet },
      { name: 'Dried blood', color: INKS.blood },
      { name: 'Smoke', color: INKS.smoke },
      { name: 'Ash', color: INKS.ash },
      { name: 'White', color: INKS.white },
    ],
    stamps: ['faces', 'arms', 'ink', 'figures', 'places', 'own'],
  },
};
