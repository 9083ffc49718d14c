import type { ReactElement } from 'react';
import { Toasts } from '../../ui/toasts.tsx';
import { GuestTable } from './guest-table.tsx';
import { Join } from './join.tsx';
import { useGuest } from './status.ts';
import './guest.css';

/** The page on a phone or a tablet: the one campaign that it was invited to, and nothing else. */
export function GuestApp(): ReactElement {
  const status = useGuest((guest) => guest.status);
  return (
    <>
      {status?.is === 'admitted' ? <GuestTable key={status.campaign} {...status} /> : <Join status={status} />}
      <Toasts />
    </>
  );
}
