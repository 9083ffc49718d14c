import type { ReactElement, ReactNode } from 'react';
import type { Trouble } from '../../../shared/protocol/recovery.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorBoundary } from '../../ui/error-boundary.tsx';
import { go } from '../../ui/route.ts';
import { Toasts } from '../../ui/toasts.tsx';
import { Pausable } from '../safety/pause.tsx';
import { PauseButton } from '../safety/pause-button.tsx';
import { BackupList } from './backup-list.tsx';
import { PlaceButtons } from './restore-button.tsx';
import { useTrouble } from './trouble.ts';

const HEADINGS: Record<Trouble['kind'], string> = {
  full: 'The disk is full',
  'read-only': 'Seriphin cannot save here',
  'in-use': 'Another Seriphin is open',
  damaged: 'Your data is damaged',
  newer: 'Your data is from a newer Seriphin',
  other: 'Your data did not open',
};

interface RescueProps {
  heading: string;
  actions: ReactNode;
  children: ReactNode;
}

function Rescue({ heading, actions, children }: RescueProps): ReactElement {
  return (
    <main className="rescue">
      <div className="stack">
        <h1>{heading}</h1>
        {children}
        <div className="row keeping-places">
          {actions}
          {window.seriphin && <PlaceButtons first="data" />}
        </div>
      </div>
      <Toasts />
    </main>
  );
}

function Unopened({ trouble: { kind, reason } }: { trouble: Trouble }): ReactElement {
  const mayRestore = kind === 'damaged' || kind === 'newer' || kind === 'other';
  const retry = (
    <Button look={mayRestore ? 'plain' : 'primary'} onClick={() => window.seriphin?.keeping.retry()}>
      Try again
    </Button>
  );
  return (
    <Rescue heading={HEADINGS[kind]} actions={retry}>
      <p role="alert">{reason}</p>
      {kind === 'newer' && <p>Or go back to a backup that this version can read. The newer data will be kept.</p>}
      {mayRestore && <BackupList mayBeginAfresh={kind === 'damaged'} />}
    </Rescue>
  );
}

function Broken(): ReactElement {
  function goHome(): void {
    go({ screen: 'home' });
    location.reload();
  }
  const actions = (
    <>
      <Button look="primary" onClick={() => location.reload()}>
        Try again
      </Button>
      <Button onClick={goHome}>Home</Button>
      <PauseButton />
    </>
  );
  return (
    <Pausable>
      <Rescue heading="This screen has failed" actions={actions}>
        <p role="alert">That is a fault in Seriphin. All that was saved is kept.</p>
      </Rescue>
    </Pausable>
  );
}

/** Shows the app, or else what is wrong and what can be done about it. */
export function RecoveryBoundary({ children }: { children: ReactNode }): ReactElement {
  const { trouble, isOpen } = useTrouble();
  return trouble && !isOpen ? (
    <Unopened trouble={trouble} />
  ) : (
    <ErrorBoundary fallback={<Broken />}>{children}</ErrorBoundary>
  );
}
