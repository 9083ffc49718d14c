import type { ReactElement } from 'react';
import { PauseButton } from '../../features/safety/pause-button.tsx';
import { Button } from '../../ui/button.tsx';
import { KeptInk } from './kept-ink.tsx';
import { useGuest } from './status.ts';

export function Failed(): ReactElement {
  const isAdmitted = useGuest((guest) => guest.status?.is === 'admitted');
  return (
    <main className="join stack">
      <p className="join-brand">Seriphin</p>
      <h1>This screen has failed</h1>
      <p role="alert">
        That is a fault in Seriphin. Your seat and what you drew are kept. If it happens again, update this browser or
        try another.
      </p>
      <KeptInk />
      <Button look="primary" onClick={() => location.reload()}>
        Try again
      </Button>
      {isAdmitted && <PauseButton />}
    </main>
  );
}
