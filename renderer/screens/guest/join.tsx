import { type ReactElement, useState } from 'react';
import { type GuestStatus, MAX_DEVICE_NAME } from '../../../shared/protocol/guests.ts';
import { useConnection } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { knock, lastName, useGuest } from './status.ts';

type Outside = Exclude<GuestStatus, { is: 'admitted' }>;

function Seats({ seats }: Outside): ReactElement {
  const [name, setName] = useState(lastName);
  const news = useGuest((guest) => guest.news);
  return (
    <>
      {news && <p className="warning">{news}</p>}
      {seats.length > 0 && <h2 className="eyebrow">Which player are you?</h2>}
      {seats.map(({ name, taken }, seat) => (
        <Button
          key={name}
          className="join-seat"
          disabled={taken}
          onClick={() => knock(name.slice(0, MAX_DEVICE_NAME), seat)}
        >
          {name} {taken && <small>has a device</small>}
        </Button>
      ))}
      <h2 className="eyebrow">{seats.length > 0 ? 'Or just watch' : 'Join the table'}</h2>
      <div className="row unwrapped">
        <TextField
          label="Your name"
          hideLabel
          placeholder="Your name"
          maxLength={MAX_DEVICE_NAME}
          value={name}
          onChange={setName}
        />
        <Button disabled={!name.trim()} onClick={() => knock(name.trim(), null)}>
          {seats.length > 0 ? 'Watch' : 'Join'}
        </Button>
      </div>
    </>
  );
}

/** All that a device sees until the host admits it. */
export function Join({ status }: { status: Outside | null }): ReactElement {
  const { connected, reason } = useConnection();
  return (
    <main className="join stack">
      <p className="join-brand">Seriphin</p>
      {status && <h1>{status.title}</h1>}
      {connected && status?.is === 'stranger' && <Seats {...status} />}
      {connected && status?.is === 'knocking' && <p className="join-waiting">The host has been asked to let you in.</p>}
      <p role="status" className={connected ? 'muted' : 'warning'}>
        {connected ? 'Connected' : `Not connected. ${reason || 'Trying to reach the table…'}`}
      </p>
    </main>
  );
}
