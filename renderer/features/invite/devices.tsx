import type { ReactElement } from 'react';
import type { Device } from '../../../shared/protocol/guests.ts';
import { ask } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import type { OpenInvite } from './invite.ts';

interface DeviceProps {
  device: Device;
  open: OpenInvite;
}

function wishOf({ seat }: Device, { seats, devices }: OpenInvite): string {
  if (seat === null) return 'asks to join without a seat';
  const holder = devices.find((other) => other.admitted && other.seat === seat);
  const wish = `asks for ${seats[seat]}’s seat`;
  return holder ? `${wish}, in place of ${holder.name} (${holder.connected ? 'still connected' : 'away'})` : wish;
}

export function Knock({ device, open }: DeviceProps): ReactElement {
  const { id, name, seat } = device;
  return (
    <div className="device knocking">
      <p>
        <b dir="auto">{name}</b> <small>{wishOf(device, open)}</small>
      </p>
      <Button look="primary" aria-label={`Admit ${name}`} onClick={() => ask('invite.seat', { device: id, seat })}>
        Admit
      </Button>
      <Button aria-label={`Turn away ${name}`} onClick={() => ask('invite.remove', { device: id })}>
        Turn away
      </Button>
    </div>
  );
}

function Admitted({ device: { id, name, seat, connected }, open: { seats } }: DeviceProps): ReactElement {
  const move = (to: number | null): Promise<unknown> => ask('invite.seat', { device: id, seat: to });
  return (
    <div className="device">
      <p>
        <b dir="auto">{name}</b>{' '}
        <small className={connected ? 'lamp' : 'warning'}>{connected ? 'Connected' : 'Not connected'}</small>
      </p>
      {seats.length > 0 && (
        <select
          className="input"
          aria-label={`The seat of ${name}`}
          value={seat ?? ''}
          onChange={({ target: { value } }) => move(value ? Number(value) : null)}
        >
          <option value="">No seat</option>
          {seats.map((player, place) => (
            <option key={player} value={place}>
              {player}
            </option>
          ))}
        </select>
      )}
      {seat !== null && (
        <Button aria-label={`Take seat back from ${name}`} onClick={() => move(null)}>
          Take seat back
        </Button>
      )}
      <Button look="danger" aria-label={`Remove ${name}`} onClick={() => ask('invite.remove', { device: id })}>
        Remove
      </Button>
    </div>
  );
}

export function Devices({ open }: { open: OpenInvite }): ReactElement {
  const { devices, seats } = open;
  const here = seats.filter((_, seat) => !devices.some((device) => device.admitted && device.seat === seat));
  return (
    <section className="stack devices" aria-label="Devices">
      <h3 className="eyebrow">Devices</h3>
      {devices.length === 0 && <p>Nobody has asked yet. Each device appears here for you to admit.</p>}
      <ul>
        {devices.map((device) => (
          <li key={device.id}>
            {device.admitted ? <Admitted device={device} open={open} /> : <Knock device={device} open={open} />}
          </li>
        ))}
      </ul>
      {here.length > 0 && <p className="muted">Playing at this window: {here.join(', ')}.</p>}
    </section>
  );
}
