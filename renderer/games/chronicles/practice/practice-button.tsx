import type { ReactElement } from 'react';
import { PRACTICE_SETUP } from '../../../../shared/games/chronicles/practice.ts';
import { begin } from '../../../features/archive/create-campaign.ts';
import { Button } from '../../../ui/button.tsx';

export function PracticeButton({ label = 'Practice scene' }: { label?: string }): ReactElement {
  return <Button onClick={() => begin('chronicles', 'A Night at Honey Mill', PRACTICE_SETUP, true)}>{label}</Button>;
}
