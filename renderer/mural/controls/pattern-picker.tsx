import type { ReactElement } from 'react';
import { motifSchema } from '../../../shared/mural/patterns/motif-id.ts';
import { MOTIFS } from '../../../shared/mural/patterns/motifs.ts';
import { useSymbols } from '../../stamps/symbols.ts';
import { useEasel, useEaselState } from '../easel/easel.ts';
import { chooseMotif, colorOfMotif } from '../easel/patterns.ts';
import { useSettings } from '../easel/settings.ts';
import { level, SampleStroke } from './sample-stroke.tsx';

/** A band lies along the line, and everything else stands on it. */
const BAND = { size: 62, samples: level(55) };
const STANDING = { size: 78, samples: level(14) };

/** Our motifs, and then the artist's own stamps, any of which can be repeated. */
export function PatternPicker({ onPicked }: { onPicked(): void }): ReactElement {
  const easel = useEasel();
  const inHand = useEaselState(({ pattern }) => (typeof pattern === 'string' ? pattern : pattern?.id));
  const color = useSettings((settings) => settings.color);
  const own = useSymbols()?.filter(({ group }) => group === 'own') ?? [];
  return (
    <fieldset className="samples patterns" aria-label="Patterns">
      {motifSchema.options.map((motif) => (
        <button
          key={motif}
          type="button"
          aria-pressed={motif === inHand}
          onClick={() => {
            chooseMotif(easel, motif);
            onPicked();
          }}
        >
          <SampleStroke
            kind="pattern"
            motif={motif}
            color={motif === inHand ? color : colorOfMotif(easel, motif)}
            {...(MOTIFS[motif].manner === 'bends' ? BAND : STANDING)}
          />
          <span>{MOTIFS[motif].name}</span>
        </button>
      ))}
      {own.map((entry) => (
        <button
          key={entry.id}
          type="button"
          aria-pressed={entry.id === inHand}
          onClick={() => {
            easel.store.setState({ pattern: entry });
            onPicked();
          }}
        >
          <SampleStroke kind="pattern" art={entry.art} color={color} {...BAND} />
          <span>{entry.name}</span>
        </button>
      ))}
    </fieldset>
  );
}
