import { type ReactElement, type ReactNode, useId } from 'react';
import { Button } from './button.tsx';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface TextFieldProps extends FieldProps<string> {
  placeholder?: string;
  maxLength?: number;
  /** More than one makes it a text area. */
  rows?: number;
  required?: boolean;
  autoFocus?: boolean;
  hideLabel?: boolean;
}

export function TextField({ label, onChange, rows = 1, hideLabel, ...rest }: TextFieldProps): ReactElement {
  const id = useId();
  const shared = { id, className: 'input', dir: 'auto', autoComplete: 'off', ...rest };
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      {rows > 1 ? (
        <textarea {...shared} rows={rows} onChange={(event) => onChange(event.target.value)} />
      ) : (
        <input {...shared} onChange={(event) => onChange(event.target.value)} />
      )}
    </div>
  );
}

interface SliderProps extends FieldProps<number> {
  min: number;
  max: number;
  step?: number;
  /** The value in words. */
  reading: string;
  /** The hand has let go. */
  onSettle?(): void;
}

export function Slider({ label, reading, onChange, onSettle, ...range }: SliderProps): ReactElement {
  return (
    <div className="field slider">
      <span className="field-label" aria-hidden>
        <span>{label}</span>
        <span>{reading}</span>
      </span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={reading}
        {...range}
        onChange={(event) => onChange(event.target.valueAsNumber)}
        onPointerUp={onSettle}
        onKeyUp={onSettle}
        onBlur={onSettle}
      />
    </div>
  );
}

export function Check({ label, value, onChange }: FieldProps<boolean>): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

interface ChoiceProps<Value> extends FieldProps<NoInfer<Value>> {
  options: readonly { value: Value; label: ReactNode }[];
}

/** One of a few, all in sight. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactElement {
  return (
    <fieldset className="choice">
      <legend className="field-label">{props.label}</legend>
      <div className="row">
        {props.options.map(({ value, label }) => (
          <Button key={value} aria-pressed={value === props.value} onClick={() => props.onChange(value)}>
            {label}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps extends FieldProps<string> {
  /** The choice whose value is empty. */
  none: string;
  options: readonly { value: string; label: string }[];
}

/** One of many, or none. */
export function Select({ label, none, options, value, onChange }: SelectProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <select id={id} className="input" value={value} onChange={(event) => onChange(event.target.value)}>
        <option value="">{none}</option>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
