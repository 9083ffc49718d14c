import type { ReactElement } from 'react';
import { STAGES, type View } from '../../../shared/games/scarlet-wake/view.ts';
import { PanelFrame } from '../common/panel-frame.tsx';
import { Title } from '../common/parts.tsx';
import type { SeatAtTable } from '../game-ui.ts';
import { Making } from './making/making.tsx';
import { useWake } from './wake.ts';

export function awaits({ table, viewer }: SeatAtTable): boolean {
  return typeof viewer === 'number' && !!(table.view as View).seats[viewer]?.awaited;
}

export function Panel(): ReactElement {
  const { stage } = useWake().view;
  return (
    <PanelFrame prompt={stage} whereabouts="Before the first evening" record={null}>
      {stage === 'making' ? <Making /> : <Title>{STAGES[stage]}</Title>}
    </PanelFrame>
  );
}
