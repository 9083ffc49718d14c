import type { ReactElement } from 'react';
import { useWake } from './wake.ts';

export function Seats(): ReactElement {
  return (
    <ul className="row" aria-label="The players">
      {useWake().view.seats.map(({ player }) => (
        <li key={player}>{player}</li>
      ))}
    </ul>
  );
}
