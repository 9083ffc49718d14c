import type { ReactElement } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { BoundsForm } from './bounds-form.tsx';
import type { SafetyProps } from './pause.tsx';

export function BoundsDialog({ campaign, presence, onClose }: SafetyProps & { onClose(): void }): ReactElement {
  return (
    <Dialog title="Lines and veils" open onOpenChange={onClose}>
      <BoundsForm campaign={campaign} bounds={presence.bounds} onDone={onClose} />
    </Dialog>
  );
}
