import type { ReactNode } from 'react';
import { NO_BOUNDS } from './bounds.ts';
import { BoundsList } from './bounds-list.tsx';
import { PauseCard } from './pause-card.tsx';
import { usePause } from './pause-state.ts';

/** Past so many lines and veils, the card takes the whole screen. */
const FEW = 6;
const SMALLEST_SCALE = 0.3;
const SCALE_STEP = 0.02;

/** Nobody can scroll a TV, so the type is as large as lets all of it show. */
function fitType(card: HTMLElement | null): (() => void) | undefined {
  if (!card) return undefined;
  const fit = (): void => {
    for (let scale = 1; scale >= SMALLEST_SCALE; scale -= SCALE_STEP) {
      card.style.setProperty('--scale', String(scale));
      if (card.scrollHeight <= card.clientHeight) return;
    }
  };
  const listening = new AbortController();
  addEventListener('resize', fit, listening);
  document.fonts.addEventListener('loadingdone', fit, listening);
  fit();
  return () => listening.abort();
}

/** The card on a screen with no controls. */
export function DisplayPause({ campaign }: { campaign: string }): ReactNode {
  const { paused, tables } = usePause();
  if (!paused) return null;
  const bounds = tables.find((table) => table.campaign === campaign)?.bounds ?? NO_BOUNDS;
  const isCrowded = bounds.lines.length + bounds.veils.length > FEW;
  return (
    <PauseCard key={JSON.stringify(bounds)} ref={fitType} className={isCrowded ? 'afar crowded' : 'afar'}>
      <BoundsList bounds={bounds} />
    </PauseCard>
  );
}
