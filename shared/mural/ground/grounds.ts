import type { MaterialId, Sheet } from '../materials.ts';
import type { Ground } from './ground.ts';
import { HIDE } from './hide.ts';
import { PAPER } from './paper.ts';

const GROUNDS: Record<MaterialId, Record<NonNullable<Sheet['version']>, Ground>> = {
  hide: { 1: HIDE },
  paper: { 1: PAPER },
};

export function groundOf({ material = 'hide', version = 1 }: Sheet): Ground {
  return GROUNDS[material][version];
}
