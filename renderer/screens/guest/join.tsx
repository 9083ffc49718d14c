import type { ReactElement } from 'react';
import { type GuestStatus, MAX_DEVICE_NAME } from '../../../shared/protocol/guests.ts';
import { useConnection } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { useDraft } from '../../ui/draft.tsx';
import { TextField } from '../../ui/fields.tsx';
import { ConnectionLine } from './connection-line.tsx';
import { KeptInk } from './kept-ink.tsx';
import { knock, lastName, leave, useGuest } from './status.ts';

type Outside = Exclude<GuestStatus, { is: 'admitted' }>;

function Seats({ seats }: Outside): ReactElement {
  const [name, setName] = useDraft('device-name', lastName());
  const news = useGuest((guest) => guest.news);
  return (
    <>
      {news && <p className="warning">{news}</p>}
      {seats.length > 0 && <h2 className="eyebrow">Which player are you?</h2>}
      {seats.map(({ name, taken }, seat) => (
        <Button key={name} className="join-seat" onClick={() => knock(name.slice(0, MAX_DEVICE_NAME), seat)}>
          {name} {taken && <small>has a device: ask to replace it</small>}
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

function Waiting({ seats, asksFor }: Extract<Outside, { is: 'knocking' }>): ReactElement {
  const player = asksFor === null ? undefined : seats[asksFor]?.name;
  return (
    <>
      <p className="join-waiting">
        The host has been asked to let you in{player && ' as '}
        <bdi>{player}</bdi>.
      </p>
      <Button onClick={leave}>Cancel</Button>
    </>
  );
}

/** All that a device sees until the host admits it, and after the table has gone. */
export function Join({ status }: { status: Outside | null }): ReactElement {
  const connected = useConnection((state) => state.connected);
  const farewell = useGuest((guest) => guest.farewell);
  return (
    <main className="join stack">
      <p className="join-brand">Seriphin</p>
      {status && <h1>{status.title}</h1>}
      {connected && status?.is === 'stranger' && <Seats {...status} />}
      {connected && status?.is === 'knocking' && <Waiting {...status} />}
      {farewell ? (
        <p role="status" className="join-waiting">
          {farewell}
        </p>
      ) : (
        <ConnectionLine />
      )}
      <KeptInk />
    </main>
  );
}
