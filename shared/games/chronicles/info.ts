import { PIGMENTS } from '../../mural/pigments.ts';
import type { GameInfo } from '../common/game-info.ts';

export const SAMPLE_ID = 'sample';
export const EVENING_ID = 'sample-evening';

export const chroniclesInfo: GameInfo = {
  id: 'chronicles',
  name: 'Chronicles of Skin',
  author: 'Sebastian Hickey',
  newLayoutLabel: 'Duplicate as a new Frieze',
  newLabel: 'New war',
  accelerator: 'CmdOrCtrl+N',
  samples: { [EVENING_ID]: 'Sample of an ordinary evening', [SAMPLE_ID]: 'Sample, drawn by a program' },
  pens: { artist: 'The artist', scribe: 'The Scribe' },
  supplies: {
    muralName: 'SKIN',
    swatches: [
      { name: 'Soot', color: PIGMENTS.soot },
      { name: 'Red ochre', color: PIGMENTS.redOchre },
      { name: 'Woad', color: PIGMENTS.woad },
      { name: 'Yellow ochre', color: PIGMENTS.yellowOchre },
      { name: 'Green earth', color: PIGMENTS.greenEarth },
      { name: 'Bone', color: PIGMENTS.bone },
    ],
    stamps: ['emblems', 'war', 'purpose', 'corpses', 'pictures', 'places', 'loot', 'figures', 'own'],
  },
};
