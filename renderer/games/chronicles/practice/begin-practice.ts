import { PRACTICE_SETUP } from '../../../../shared/games/chronicles/practice.ts';
import { begin } from '../../../features/archive/create-campaign.ts';

export function beginPractice(): Promise<void> {
  return begin('chronicles', 'A Night at Honey Mill', PRACTICE_SETUP, true);
}
