import type { ReactElement } from 'react';
import { STAGES } from '../../../../shared/games/scarlet-wake/view.ts';
import { Title } from '../../common/parts.tsx';

/** The prompt of the making, on every screen. */
export function Making(): ReactElement {
  return <Title>{STAGES.making}</Title>;
}
