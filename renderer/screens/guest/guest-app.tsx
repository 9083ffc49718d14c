import type { ReactElement } from 'react';
import { Pausable } from '../../features/safety/pause.tsx';
import { ErrorBoundary } from '../../ui/error-boundary.tsx';
import { Toasts } from '../../ui/toasts.tsx';
import { Failed } from './failed.tsx';
import { GuestTable } from './guest-table.tsx';
import { Join } from './join.tsx';
import { useGuest } from './status.ts';
import './guest.css';

/** The page on a phone or a tablet: the one campaign that it was invited to, and nothing else. */
export function GuestApp(): ReactElement {
  const status = useGuest((guest) => guest.status);
  return (
    <Pausable>
      <ErrorBoundary fallback={<Failed />}>
        {status?.is === 'admitted' ? <GuestTable key={status.campaign} {...status} /> : <Join status={status} />}
      </ErrorBoundary>
      <Toasts />
    </Pausable>
  );
}
