import type { ReactElement } from 'react';
import { titled } from '../../../../shared/games/scarlet-wake/nameless.ts';
import type { Foe, Sheet } from '../../../../shared/games/scarlet-wake/view.ts';
import { bandsOf, foeLabel } from './bands.ts';
import './gauges.css';

interface GaugeProps {
  name: string;
  of: 'Fuel' | 'Karma';
  value: number;
  max: number;
  /** What is about to be added. */
  gain?: number;
  /** What comes of it: "Bind". */
  fate?: string;
}

function Gauge({ name, of, value, max, gain = 0, fate }: GaugeProps): ReactElement {
  return (
    <div className="wake-gauge" data-of={of}>
      <p>
        <b>{name}</b>
        {fate && <strong>{fate}</strong>}
        <span>
          {of} {gain > 0 ? `${value} + ${gain} = ${value + gain}` : value} of {max}
        </span>
      </p>
      <div aria-hidden>
        <i style={{ width: `${(100 * value) / max}%` }} />
        <i style={{ width: `${(100 * gain) / max}%` }} />
      </div>
    </div>
  );
}

export function FuelGauge({ pc, ...change }: { pc: Sheet } & Pick<GaugeProps, 'gain' | 'fate'>): ReactElement {
  return <Gauge name={pc.name} of="Fuel" value={pc.fuel} max={pc.maxFuel} {...change} />;
}

export function KarmaGauge({ foe, ...change }: { foe: Foe } & Pick<GaugeProps, 'gain' | 'fate'>): ReactElement {
  return <Gauge name={titled(foe.name)} of="Karma" value={foe.karma} max={foe.maxKarma} {...change} />;
}

/** Peons by the band, and anyone else with a bar of Karma. */
export function Foes({ foes }: { foes: Foe[] }): ReactElement {
  const peons = bandsOf(foes.filter(({ kind }) => kind === 'peon'));
  return (
    <>
      {foes.map((foe) => foe.kind !== 'peon' && <KarmaGauge key={foe.id} foe={foe} />)}
      {peons.length > 0 && (
        <ul className="wake-bands" aria-label="Peons">
          {peons.map(({ key, foe, ids }) => (
            <li key={key} data-out={foe.sitsOut}>
              <b>{ids.length}</b> × {foeLabel(foe).replace(' Peon', '')}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
