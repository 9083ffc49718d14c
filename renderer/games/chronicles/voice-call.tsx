import { type ReactElement, type ReactNode, useState } from 'react';
import { purposeSymbol } from '../../../shared/games/chronicles/terms.ts';
import type { Secrets } from '../../../shared/games/chronicles/view.ts';
import { counted } from '../../../shared/words.ts';
import { copyPng } from '../../features/share/clipboard.ts';
import { useSymbols } from '../../stamps/symbols.ts';
import { Button } from '../../ui/button.tsx';
import { Hint, toggled } from '../common/parts.tsx';
import { CardBack } from './cards.tsx';
import { paintSecret, type Row, rowsOfSecrets } from './secret-picture.ts';
import { useWar } from './war.ts';
import './voice-call.css';

interface CopyProps {
  seat: number;
  what: string;
  rows(nameOf: (symbol: string) => string): Promise<Row[]>;
}

function CopyButton({ seat, what, rows }: CopyProps): ReactElement {
  const name = useWar().nameAt(seat);
  const symbols = useSymbols();

  async function paint(): Promise<Blob> {
    const nameOf = (symbol: string): string => symbols?.find(({ id }) => id === symbol)?.name ?? '';
    return paintSecret(`For ${name} alone`, await rows(nameOf), symbols ?? []);
  }

  return (
    <Button disabled={!symbols} onClick={() => copyPng(`${name}’s ${what}`, paint)}>
      Copy {name}’s {what}
    </Button>
  );
}

interface FaceDownProps {
  count: number;
  chosen?: number[];
  most?: number;
  onTap(place: number): void;
}

function FaceDown({ count, chosen = [], most, onTap }: FaceDownProps): ReactElement {
  return (
    <fieldset className="war-attack-hand face-down" aria-label="The cards, face down">
      {[...Array(count).keys()].map((place) => (
        <button
          key={place}
          type="button"
          aria-label={`Card ${place + 1}`}
          aria-pressed={chosen.includes(place)}
          disabled={chosen.length === most && !chosen.includes(place)}
          onClick={() => onTap(place)}
        >
          <CardBack />
          <b>{place + 1}</b>
        </button>
      ))}
    </fieldset>
  );
}

function BlindSwap({ held, most }: { held: number; most: number }): ReactElement {
  const { act } = useWar();
  const [places, setPlaces] = useState<number[]>([]);
  return (
    <>
      <FaceDown count={held} chosen={places} most={most} onTap={(place) => setPlaces(toggled(places, place))} />
      <Button disabled={places.length === 0} onClick={() => act({ type: 'swap-attack', places })}>
        {places.length === 0 ? 'Tap the numbers that they call' : `Swap ${counted(places.length, 'card')} unseen`}
      </Button>
    </>
  );
}

function EnemyCards({ seat }: { seat: number }): ReactElement {
  const { peek, offer } = useWar();
  const limits = offer('swap-attack');

  async function rows(nameOf: (symbol: string) => string): Promise<Row[]> {
    const secrets = (await peek(seat)) as Secrets | undefined;
    if (!secrets) throw new Error('the cards are not this window’s to see.');
    return rowsOfSecrets(secrets, nameOf);
  }

  return (
    <>
      <CopyButton seat={seat} what="secret" rows={rows} />
      {limits && <BlindSwap {...limits} />}
    </>
  );
}

/** The nominees are numbered by lot, so the number that is called aloud tells nobody anything. */
function BlindBallot({ seat, nominees }: { seat: number; nominees: number[] }): ReactElement {
  const { view, play } = useWar();
  const [order, setOrder] = useState<number[] | null>(null);

  async function rows(nameOf: (symbol: string) => string): Promise<Row[]> {
    const lots = nominees.map((nominee) => ({ nominee, lot: Math.random() }));
    const drawn = order ?? lots.sort((a, b) => a.lot - b.lot).map(({ nominee }) => nominee);
    setOrder(drawn);
    return drawn.map((nominee, place) => {
      const { name = '', purpose } = view.seats[nominee] ?? {};
      const symbol = purpose ? purposeSymbol(purpose) : '';
      return { heading: `Call “${place + 1}” to vote for ${name}`, items: [{ symbol, caption: nameOf(symbol) }] };
    });
  }

  function cast(place: number): void {
    const nominee = order?.[place];
    if (nominee !== undefined) void play(seat, { type: 'nominate', nominee });
  }

  return (
    <>
      <CopyButton seat={seat} what="ballot" rows={rows} />
      {order && <FaceDown count={order.length} onTap={cast} />}
    </>
  );
}

/** Lets the host pass a secret on, and enter what its owner decides, without learning either. */
export function VoiceCall(): ReactNode {
  const { view, viewer, keepsSecretsOf } = useWar();
  const errands = view.seats.flatMap(({ name, card, may }, seat) => {
    if (!keepsSecretsOf(seat)) return [];
    if (may.nominate) return <BlindBallot key={name} seat={seat} nominees={may.nominate.nominees} />;
    return card === 'hidden' ? <EnemyCards key={name} seat={seat} /> : [];
  });
  if (viewer !== 'host' || view.mode !== 'dealt' || errands.length === 0) return null;
  return (
    <details className="play-more">
      <summary>For a friend on a voice call</summary>
      <div className="stack">
        <Hint>It is copied as an image and never shown here. Paste it in a private message, and look away.</Hint>
        {errands}
      </div>
    </details>
  );
}
