import type { ReactElement } from 'react';
import { useConnection } from '../../connection/connection.ts';

export function ConnectionLine(): ReactElement {
  const { connected, reason } = useConnection();
  return (
    <p role="status" className={connected ? 'muted' : 'warning'}>
      {connected ? 'Connected' : `Not connected. ${reason || 'Trying to reach the table…'}`}
    </p>
  );
}
