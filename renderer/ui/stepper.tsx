import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from './button.tsx';

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, min, max, onChange }: StepperProps): ReactElement {
  return (
    <fieldset className="stepper" aria-label={label}>
      <IconButton icon={Minus} label={`${label}: fewer`} disabled={value <= min} onClick={() => onChange(value - 1)} />
      <output>{value}</output>
      <IconButton icon={Plus} label={`${label}: more`} disabled={value >= max} onClick={() => onChange(value + 1)} />
    </fieldset>
  );
}
