import type { ReactElement } from 'react';
import { Toasts } from '../ui/toasts.tsx';
import { GuestTable } from './guest-table.tsx';
import { Join } from './join.tsx';
import { useGuest } from './standing.ts';
import './guest.css';

/** The page on a phone or a tablet: the one campaign that it was invited to, and nothing else. */
export function GuestApp(): ReactElement {
  const standing = useGuest((guest) => guest.standing);
  return (
    <>
      {standing?.is === 'admitted' ? (
        <GuestTable key={standing.campaign} {...standing} />
      ) : (
        <Join standing={standing} />
      )}
      <Toasts />
    </>
  );
}
