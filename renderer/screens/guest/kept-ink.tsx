import { type ReactNode, useEffect, useState } from 'react';
import { readOutbox } from '../../mural/sync/outbox.ts';
import { useGuest } from './status.ts';

/** Away from the table, says what this device drew that the host has not taken. */
export function KeptInk(): ReactNode {
  const campaign = useGuest((guest) => guest.campaign);
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (campaign) void readOutbox(campaign).then(({ length }) => setCount(length));
  }, [campaign]);
  if (count === 0) return null;
  return (
    <p>
      This device keeps {count === 1 ? '1 unsent change' : `${count} unsent changes`} to the mural, to send when it is
      back in that campaign at this address.
    </p>
  );
}
