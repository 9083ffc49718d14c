import { z } from 'zod';
import { useDraft } from '../../ui/draft.tsx';

/** The places in the attack hand that are picked for the swap. */
export function useSwapPicks(held: number, most: number): [number[], (places: number[]) => void] {
  const [places, setPlaces] = useDraft('swap', [], z.array(z.int().min(0).lt(held)).max(most));
  return [places, setPlaces];
}
