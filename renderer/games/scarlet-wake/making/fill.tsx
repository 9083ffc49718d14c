import { WandSparkles } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { CommandInput } from '../../../../shared/games/scarlet-wake/commands.ts';
import { faultsOf } from '../../../../shared/games/scarlet-wake/lists.ts';
import type { View } from '../../../../shared/games/scarlet-wake/view.ts';
import { Button } from '../../../ui/button.tsx';
import type { Move, Viewer } from '../../common/game-ui.ts';
import { listOf } from '../sheet/standing.ts';
import { useWake } from '../wake.ts';
import { freshName, plainPc } from './drafts.ts';

/** Completes every PC and List that this screen plays for, and leaves alone those that are legal. */
function movesToFill(view: View, viewer: Viewer): Move<CommandInput>[] {
  const names: string[] = [];
  const pcs: Move<CommandInput>[] = [];
  const lists: Move<CommandInput>[] = [];
  for (const [seat, sheet] of view.seats.entries()) {
    if (viewer !== 'host' && viewer !== seat) continue;
    const name = freshName(view, names);
    names.push(name);
    if (!sheet.name) pcs.push([seat, plainPc(sheet, name)]);
    const bosses = listOf(view, sheet).filter((boss) => boss !== undefined);
    if (faultsOf(sheet.method, bosses).length > 0) lists.push([seat, { type: 'fill-list' }]);
  }
  // Lists that are dealt together come with shared Bosses, but that replaces any Boss already made.
  const isDealt = viewer === 'host' && view.bosses.length === 0;
  return isDealt ? [...pcs, [null, { type: 'fill-lists' }]] : [...pcs, ...lists];
}

export function Fill(): ReactElement {
  const { view, viewer, playAll } = useWake();
  const [isBusy, setBusy] = useState(false);
  async function fill(): Promise<void> {
    setBusy(true);
    await playAll(movesToFill(view, viewer));
    setBusy(false);
  }
  return (
    <Button disabled={isBusy} onClick={fill}>
      <WandSparkles size={18} aria-hidden /> Fill in the rest for {viewer === 'host' ? 'everyone' : 'me'}
    </Button>
  );
}
