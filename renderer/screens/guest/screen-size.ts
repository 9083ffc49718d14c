import { useSyncExternalStore } from 'react';

const TABLET_SIDE = 520;

/** It goes by the screen's shorter side, so that neither a turn nor a keyboard changes it. A split screen can. */
function isPhone(): boolean {
  return Math.min(screen.width, screen.height, document.documentElement.clientWidth) < TABLET_SIDE;
}

function watch(onChange: () => void): () => void {
  addEventListener('resize', onChange);
  return () => removeEventListener('resize', onChange);
}

export function useIsPhone(): boolean {
  return useSyncExternalStore(watch, isPhone);
}
