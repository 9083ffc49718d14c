import { History } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { BackupList } from './backup-list.tsx';
import { showPlace, useTrouble } from './trouble.ts';

/** Only the app's own window can restore. Under `serve`, the command line does. */
export function RestoreButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const isDamaged = useTrouble((state) => state.trouble?.kind === 'damaged');
  if (!window.seriphin) return null;
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        <History size={20} strokeWidth={1.75} aria-hidden />
        Restore…
      </Button>
      <Dialog title="Restore a backup" open={isOpen} onOpenChange={setOpen}>
        <p>
          Every campaign, stamp and setting goes back to how it was.{' '}
          {isDamaged
            ? 'The damaged database is kept. To keep your latest work too, choose Back up first and import that file afterwards.'
            : 'The present is saved first as a backup of its own, so you can come back to it.'}
        </p>
        <BackupList />
        <div className="row keeping-places">
          <PlaceButtons first="backups" />
        </div>
      </Dialog>
    </>
  );
}

export function PlaceButtons({ first }: { first: 'data' | 'backups' }): ReactElement {
  return (
    <>
      <Button look="quiet" onClick={() => showPlace(first)}>
        Show the {first} folder
      </Button>
      <Button look="quiet" onClick={() => showPlace('log')}>
        Show the error log
      </Button>
    </>
  );
}

/** Stays on Home for as long as backups fail. */
export function TroubleBanner(): ReactNode {
  const trouble = useTrouble((state) => state.trouble);
  return (
    trouble && (
      <p className="trouble-banner warning" role="alert">
        {trouble.reason}
      </p>
    )
  );
}
