import type { CommandInput } from '../../../shared/games/scarlet-wake/commands.ts';
import type { View } from '../../../shared/games/scarlet-wake/view.ts';
import { type Seated, useSeated } from '../common/seated.tsx';

export type Wake = Seated<View, CommandInput>;

export function useWake(): Wake {
  return useSeated();
}
