import type { ReactElement } from 'react';
import type { Bounds } from '../../../shared/protocol/guests.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { BoundsForm } from './bounds-form.tsx';

interface BoundsDialogProps {
  campaign: string;
  bounds: Bounds;
  onClose(): void;
}

export function BoundsDialog({ campaign, bounds, onClose }: BoundsDialogProps): ReactElement {
  return (
    <Dialog title="Lines and veils" open onOpenChange={onClose}>
      <BoundsForm campaign={campaign} bounds={bounds} onDone={onClose} />
    </Dialog>
  );
}
