import type { ReactNode } from 'react';

/** Stands under the final scores, on the host's screen. */
export function Rematch(): ReactNode {
  return null;
}
