import { Skull } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { shortNames } from '../../../shared/games/common/short-names.ts';
import { poolWords } from '../../../shared/games/scarlet-wake/dice.ts';
import type { Sheet, View } from '../../../shared/games/scarlet-wake/view.ts';
import { DeviceMark } from '../common/device-mark.tsx';
import { SheetDialog } from './sheet/sheet-dialog.tsx';
import { burdensOf, nameOf, nextBossOf } from './sheet/standing.ts';
import { useWake } from './wake.ts';
import './seats.css';

const ROLES = { protagonist: 'Protagonist', antagonist: 'Antagonist' };

/** In letters, on the narrowest seat. */
const ROOM = { besideRole: 8, besideDice: 36 };

function roleOf({ stage, winners }: View, { role, faults }: Sheet, seat: number): string {
  if (stage === 'making') return faults.length > 0 ? 'Making' : 'Ready';
  if (winners) return winners.includes(seat) ? 'Winner' : '';
  return role ? ROLES[role] : '';
}

function quarryOf(view: View, sheet: Sheet): string {
  if (sheet.dead) return 'Dead';
  const next = nextBossOf(view, sheet);
  if (next) return `${next.place}. ${next.name}`;
  return view.stage === 'making' ? 'No List yet' : 'List finished';
}

/** The seat's width chooses among three lengths, none of which could be another seat's name. */
function FittedName({ names, seat }: { names: string[]; seat: number }): ReactElement {
  const [long, short, tiny] = [24, 14, 7].map((most) => shortNames(names, most)[seat]);
  return (
    <bdi className="wake-fitted" data-long={long} data-short={short} data-tiny={tiny}>
      <span className="visually-hidden">{names[seat]}</span>
    </bdi>
  );
}

function Seat({ sheet, seat, onOpen }: { sheet: Sheet; seat: number; onOpen(): void }): ReactElement {
  const { view, viewer } = useWake();
  const { name, player, dead, fuel, maxFuel, kick, pool } = sheet;
  const role = roleOf(view, sheet, seat);
  const burdens = burdensOf(view, sheet, true).join(' · ');
  const hints = [poolWords(pool), ...burdensOf(view, sheet), `Open ${player}’s sheet`];
  return (
    <li
      className="wake-seat"
      aria-label={player}
      aria-current={sheet.role === 'protagonist'}
      data-own={seat === viewer}
    >
      <button type="button" title={hints.join('\n')} onClick={onOpen}>
        <span className="wake-seat-name" data-dead={dead}>
          {dead && <Skull size={14} aria-hidden />}
          <b>
            <FittedName names={view.seats.map(nameOf)} seat={seat} />
          </b>{' '}
          <DeviceMark seat={seat} />
        </span>{' '}
        <span className="wake-seat-player" data-crowded={!!name && player.length > ROOM.besideRole}>
          {name && <FittedName names={view.seats.map((one) => one.player)} seat={seat} />}{' '}
          <i data-role={role}>{role}</i>
        </span>{' '}
        <span className="wake-seat-fuel" data-made={!!name}>
          <meter min={0} max={maxFuel} value={fuel} aria-hidden />
          <span>
            Fuel <b>{fuel}</b>/{maxFuel}
          </span>{' '}
          <span className="wake-seat-kick">
            Kick <b>{kick}</b>
          </span>
        </span>{' '}
        <span className="wake-seat-foot" data-crowded={burdens.length > ROOM.besideDice}>
          <span className="wake-seat-line muted">
            {name ? poolWords(pool).replaceAll(' ', '') : `${sheet.points} points to spend`}
          </span>{' '}
          <span className="wake-seat-line wake-seat-quarry">{quarryOf(view, sheet)}</span>{' '}
          <span className="wake-seat-burdens">{burdens}</span>
        </span>
      </button>
    </li>
  );
}

export function Seats(): ReactElement {
  const { view } = useWake();
  const [opened, setOpened] = useState<number | null>(null);
  return (
    <>
      <ul className="wake-seats" aria-label="The players">
        {[...view.seats.entries()].map(([seat, sheet]) => (
          <Seat key={seat} sheet={sheet} seat={seat} onOpen={() => setOpened(seat)} />
        ))}
      </ul>
      {opened !== null && <SheetDialog first={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
