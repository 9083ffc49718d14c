import { LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { useConnection } from '../../connection/connection.ts';
import { PauseButton } from '../../features/safety/pause-button.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';
import { Saving } from '../table/saving.tsx';
import { leave } from './status.ts';

export function Heading({ title }: { title: string }): ReactElement {
  const connected = useConnection((state) => state.connected);
  return (
    <>
      <div className="guest-heading">
        <h1>{title}</h1>
        <div role="status" data-connected={connected}>
          {connected && <p className="muted">Connected ·</p>}
          <Saving />
        </div>
      </div>
      <PauseButton />
      <Popover label="Leave or change seat" trigger={<IconButton icon={LogOut} label="Leave or change seat" />}>
        <p>Once you have left, you can ask the host for any seat.</p>
        <Button look="danger" disabled={!connected} onClick={leave}>
          Leave the table
        </Button>
      </Popover>
    </>
  );
}
