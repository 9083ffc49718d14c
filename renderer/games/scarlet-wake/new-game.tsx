import type { ComponentProps, ReactNode } from 'react';
import type { GameUi } from '../game-ui.ts';

export function NewGame({ children }: ComponentProps<GameUi['NewGame']>): ReactNode {
  return children;
}
