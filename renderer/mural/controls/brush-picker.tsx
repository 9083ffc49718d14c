import type { ReactElement } from 'react';
import { Slider } from '../../ui/fields.tsx';
import {
  BRUSHES,
  type BrushKind,
  chooseBrush,
  colorOf,
  MEDIUM_KINDS,
  type MediumKind,
  opacityOfBrush,
  setOpacityOfBrush,
} from '../easel/brushes.ts';
import { useEasel } from '../easel/easel.ts';
import { useSettings } from '../easel/settings.ts';
import { SampleStroke, SWELL } from './sample-stroke.tsx';

/** Wide enough to show each medium's nature. */
const SAMPLE_SIZES: Record<MediumKind, number> = {
  ink: 16,
  charcoal: 30,
  'dry-brush': 46,
  wash: 54,
  pen: 12,
  brush: 28,
};

export function BrushPicker({ inHand }: { inHand: MediumKind }): ReactElement {
  const easel = useEasel();
  const settings = useSettings();
  return (
    <fieldset className="samples" aria-label="Brushes">
      {MEDIUM_KINDS.map((kind) => (
        <button key={kind} type="button" aria-pressed={kind === inHand} onClick={() => chooseBrush(easel, kind)}>
          <SampleStroke
            kind={kind}
            size={SAMPLE_SIZES[kind]}
            opacity={opacityOfBrush(kind, settings)}
            color={colorOf(easel, kind, settings)}
            samples={SWELL}
          />
          <span>{BRUSHES[kind].name}</span>
        </button>
      ))}
    </fieldset>
  );
}

export function OpacitySlider({ kind }: { kind: BrushKind }): ReactElement {
  const percent = useSettings((settings) => Math.round(opacityOfBrush(kind, settings) * 100));
  return (
    <Slider
      label={kind === 'wash' ? 'Strength' : 'Opacity'}
      min={5}
      max={kind === 'wash' ? 80 : 100}
      step={5}
      value={percent}
      reading={`${percent}%`}
      onChange={(chosen) => setOpacityOfBrush(kind, chosen / 100)}
    />
  );
}
