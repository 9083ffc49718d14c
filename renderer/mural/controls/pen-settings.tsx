import type { ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { Check, Choice, Slider } from '../../ui/fields.tsx';
import { useEasel } from '../easel/easel.ts';
import { changeSettings, useSettings } from '../easel/settings.ts';
import { TestPad } from './test-pad.tsx';

const FINGERS = [
  { value: 'until-pen', label: 'Until I use a pen' },
  { value: 'always', label: 'Always' },
  { value: 'never', label: 'Never' },
] as const;

const BARREL = [
  { value: 'pan', label: 'Pans' },
  { value: 'eraser', label: 'Erases' },
  { value: 'eyedropper', label: 'Picks' },
  { value: 'lasso', label: 'Lassoes' },
] as const;

function curveInWords(curve: number): string {
  if (curve === 1) return 'Even';
  return `${curve < 1 ? 'Soft' : 'Firm'} (${curve.toFixed(1)})`;
}

export function PenSettings(): ReactElement {
  const { store } = useEasel();
  const settings = useSettings();
  return (
    <>
      <div className="field">
        <span className="field-label">Try your pen here</span>
        <TestPad />
      </div>
      <Slider
        label="Stabiliser"
        min={0}
        max={40}
        value={settings.steady}
        reading={settings.steady ? String(settings.steady) : 'Off'}
        onChange={(steady) => changeSettings({ steady })}
      />
      <Slider
        label="Pressure curve"
        min={-16}
        max={16}
        value={Math.round(Math.log2(settings.curve) * 8)}
        reading={curveInWords(settings.curve)}
        onChange={(step) => changeSettings({ curve: Math.round(2 ** (step / 8) * 100) / 100 })}
      />
      <Choice
        label="A finger draws"
        options={FINGERS}
        value={settings.fingers}
        onChange={(fingers) => changeSettings({ fingers })}
      />
      <Choice
        label="The barrel button"
        options={BARREL}
        value={settings.barrel}
        onChange={(barrel) => changeSettings({ barrel })}
      />
      <div>
        <Check
          label="Hold to straighten"
          value={settings.straighten}
          onChange={(straighten) => changeSettings({ straighten })}
        />
        <Check
          label="Left-handed layout"
          value={settings.leftHanded}
          onChange={(leftHanded) => changeSettings({ leftHanded })}
        />
      </div>
      <Button onClick={() => store.setState({ showsKeys: true })}>Keys and gestures</Button>
    </>
  );
}
