import type { Allegiance, Trait, View } from '../../../shared/games/chronicles/view.ts';

export function traitOf({ traits }: View, { culture, suit }: Omit<Allegiance, 'seat'>): Trait | undefined {
  return traits.find((trait) => trait.culture === culture && trait.card.suit === suit);
}
