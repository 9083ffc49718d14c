import type { FormEvent, ReactElement, ReactNode } from 'react';
import { COMMON_TEXT_LIMITS } from '../../../shared/games/common/text.ts';
import { SymbolIcon } from '../../stamps/symbol-icon.tsx';
import { Button } from '../../ui/button.tsx';
import { useDraft } from '../../ui/draft.tsx';
import { TextField } from '../../ui/fields.tsx';

export function Title({ children }: { children: ReactNode }): ReactElement {
  return <h2>{children}</h2>;
}

/** One choice to make, or one result to read. */
export function Box({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className="play-box">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactElement {
  return <p className="play-hint">{children}</p>;
}

interface OptionProps {
  symbol?: string;
  title: ReactNode;
  detail?: ReactNode;
  pressed?: boolean;
  onClick(): void;
}

/** A wide button that explains itself. */
export function Option({ symbol, title, detail, pressed, onClick }: OptionProps): ReactElement {
  return (
    <Button className="play-option" aria-pressed={pressed} onClick={onClick}>
      {symbol && <SymbolIcon id={symbol} size={30} />}
      <span>
        {title} {detail && <small>{detail}</small>}
      </span>
    </Button>
  );
}

interface NarrationProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

/** The game is spoken, so this may always stay empty. */
export function Narration({ label, ...field }: NarrationProps): ReactElement {
  return (
    <div className="play-narration">
      <TextField
        label={label}
        hideLabel
        placeholder={`${label} (optional)`}
        rows={2}
        maxLength={COMMON_TEXT_LIMITS.narration}
        {...field}
      />
    </div>
  );
}

interface FormProps {
  submit: string;
  /** False until what the rules need is filled in. */
  ready?: boolean;
  onSubmit(): void;
  children?: ReactNode;
}

export function Form({ submit, ready = true, onSubmit, children }: FormProps): ReactElement {
  function send(event: FormEvent): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form className="stack" onSubmit={send}>
      {children}
      <Button type="submit" look="primary" disabled={!ready}>
        {submit}
      </Button>
    </form>
  );
}

interface NarratedFormProps extends Omit<FormProps, 'onSubmit'> {
  label: string;
  onSubmit(narration: string): void;
}

/** A form that ends with optional narration. */
export function NarratedForm({ label, onSubmit, children, ...form }: NarratedFormProps): ReactElement {
  const [narration, setNarration] = useDraft(label);
  return (
    <Form {...form} onSubmit={() => onSubmit(narration)}>
      {children}
      <Narration label={label} value={narration} onChange={setNarration} />
    </Form>
  );
}

export function toggled<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
