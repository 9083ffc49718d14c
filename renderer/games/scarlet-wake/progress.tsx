import type { ReactElement } from 'react';
import { Steps } from '../common/steps.tsx';
import { useWake } from './wake.ts';

export function Progress(): ReactElement {
  const { evening } = useWake().view;
  return <Steps chapter={evening > 0 ? `Evening ${evening}` : 'The making'} steps={{}} current="" />;
}
