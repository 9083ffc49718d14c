import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { copyPng } from '../../features/share/clipboard.ts';
import { useSymbols } from '../../stamps/symbols.ts';
import { Button } from '../../ui/button.tsx';
import { useDraft } from '../../ui/draft.tsx';
import { byLot } from './by-lot.ts';
import { Hint } from './parts.tsx';
import { useSeated } from './seated.tsx';
import { paintSecret, type Row } from './secret-picture.ts';
import './voice-call.css';

/** What the user's library calls a symbol. */
export type NameOf = (symbol: string) => string;

interface CopySecretProps {
  /** The player whom it is for. */
  name: string;
  what: string;
  rows(nameOf: NameOf): Promise<Row[]>;
}

export function CopySecret({ name, what, rows }: CopySecretProps): ReactElement {
  const symbols = useSymbols();

  async function paint(): Promise<Blob> {
    const nameOf: NameOf = (symbol) => symbols?.find(({ id }) => id === symbol)?.name ?? '';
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

export function FaceDown({ count, chosen = [], most, onTap }: FaceDownProps): ReactElement {
  return (
    <fieldset className="face-down" aria-label="The cards, face down">
      {[...Array(count).keys()].map((place) => (
        <Button
          key={place}
          aria-label={`Card ${place + 1}`}
          aria-pressed={chosen.includes(place)}
          disabled={chosen.length === most && !chosen.includes(place)}
          onClick={() => onTap(place)}
        >
          {place + 1}
        </Button>
      ))}
    </fieldset>
  );
}

interface BlindBallotProps {
  /** Tells this ballot from the game's others. */
  ballot: string;
  seat: number;
  name: string;
  /** `words` end the sentence "Call 2 to…". */
  choices: { words: string; symbol?: string; cast(): void }[];
}

/** The choices are numbered by lot, so the number that is called aloud tells nobody anything. */
export function BlindBallot({ ballot, seat, name, choices }: BlindBallotProps): ReactElement {
  // It is drawn at the first copying and stays on this device, so nothing that the table can see gives it away.
  const [lot, setLot] = useDraft(`${ballot} lot for ${seat}`, null, z.number().nullable());

  async function rows(nameOf: NameOf): Promise<Row[]> {
    const drawn = lot ?? Math.random();
    setLot(drawn);
    return byLot(choices, String(drawn)).map(({ words, symbol }, place) => ({
      heading: `Call “${place + 1}” to ${words}`,
      items: symbol ? [{ symbol, caption: nameOf(symbol) }] : [],
    }));
  }

  return (
    <>
      <CopySecret name={name} what="ballot" rows={rows} />
      {lot !== null && (
        <FaceDown count={choices.length} onTap={(place) => byLot(choices, String(lot))[place]?.cast()} />
      )}
    </>
  );
}

/** Lets the host pass a secret on, and enter what its owner decides, without learning either. */
export function VoiceCallFrame({ errands }: { errands: ReactElement[] }): ReactNode {
  const { viewer } = useSeated();
  if (viewer !== 'host' || errands.length === 0) return null;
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
