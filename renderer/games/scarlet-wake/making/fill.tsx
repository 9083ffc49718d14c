import { WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CommandInput } from '../../../../shared/games/scarlet-wake/commands.ts';
import type { View } from '../../../../shared/games/scarlet-wake/view.ts';
import { Button } from '../../../ui/button.tsx';
import type { Move } from '../../common/game-ui.ts';
import { Hint } from '../../common/parts.tsx';
import { useWake } from '../wake.ts';
import { freshName, type Part, plainPc, useUnsaved } from './drafts.ts';

/** Makes each PC and Boss that these seats lack. Nothing that anyone has made or begun is touched. */
function movesToFill(view: View, seats: number[], unsavedOf: (seat: number) => Part[]): Move<CommandInput>[] {
  const names: string[] = [];
  const pcs: Move<CommandInput>[] = [];
  const lists: Move<CommandInput>[] = [];
  for (const [seat, sheet] of view.seats.entries()) {
    if (!seats.includes(seat)) continue;
    const [name, unsaved] = [freshName(view, names), unsavedOf(seat)];
    names.push(name);
    if (!sheet.name && !unsaved.includes('pc')) pcs.push([seat, plainPc(sheet, name)]);
    if (sheet.list.includes(null) && unsaved.every((part) => part === 'pc')) {
      lists.push([seat, { type: 'fill-list', gapsOnly: true }]);
    }
  }
  // Lists that are dealt together come with shared Bosses, but that replaces any Boss already made.
  const isDealt = lists.length === view.seats.length && view.bosses.length === 0;
  return isDealt ? [...pcs, [null, { type: 'fill-lists' }]] : [...pcs, ...lists];
}

export function Fill(): ReactElement {
  const { view, viewer, playAll } = useWake();
  const seats = [...view.seats.keys()].filter((seat) => viewer === 'host' || viewer === seat);
  const moves = movesToFill(view, seats, useUnsaved());
  if (moves.length === 0)
    return <Hint>No gap is left to fill. What remains was begun by hand, so open it to finish it.</Hint>;
  return (
    <Button onClick={() => playAll(moves)}>
      <WandSparkles size={18} aria-hidden /> Fill in the rest for {viewer === 'host' ? 'everyone' : 'me'}
    </Button>
  );
}
