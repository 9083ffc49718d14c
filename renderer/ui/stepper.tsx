import { Minus, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton } from './button.tsx';

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Whether the number may be typed too, where it can be many steps away. */
  typed?: boolean;
  onChange(value: number): void;
}

function TypedNumber({ label, value, min, max, onChange }: StepperProps): ReactElement {
  const [isEmpty, setEmpty] = useState(false);
  function type(text: string): void {
    setEmpty(text === '');
    onChange(Math.min(max, Math.max(min, Math.trunc(Number(text)))));
  }
  return (
    <input
      type="number"
      inputMode="numeric"
      aria-label={label}
      min={min}
      max={max}
      value={isEmpty ? '' : String(value)}
      onChange={(event) => type(event.target.value)}
      onFocus={(event) => event.target.select()}
      onBlur={() => setEmpty(false)}
    />
  );
}

export function Stepper({ label, value, min, max, typed, onChange }: StepperProps): ReactElement {
  return (
    <fieldset className="stepper" aria-label={label}>
      <IconButton icon={Minus} label={`${label}: fewer`} disabled={value <= min} onClick={() => onChange(value - 1)} />
      {typed ? <TypedNumber {...{ label, value, min, max, onChange }} /> : <output>{value}</output>}
      <IconButton icon={Plus} label={`${label}: more`} disabled={value >= max} onClick={() => onChange(value + 1)} />
    </fieldset>
  );
}
