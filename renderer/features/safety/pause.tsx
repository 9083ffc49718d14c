import { Hand } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactElement, useRef, useState } from 'react';
import type { Bounds, Presence } from '../../../shared/protocol/guests.ts';
import { ask, isGuest } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { KINDS } from './bounds.ts';
import { BoundsForm } from './bounds-form.tsx';
import './safety.css';

export interface SafetyProps {
  campaign: string;
  presence: Presence;
}

export function PauseButton({ campaign, presence }: SafetyProps): ReactElement {
  return (
    <Button
      look="quiet"
      className="pause-button"
      aria-label="Pause"
      disabled={presence.paused}
      onClick={() => ask('table.pause', { campaign, paused: true })}
    >
      <Hand size={20} strokeWidth={1.75} aria-hidden />
      <span>Pause</span>
    </Button>
  );
}

function BoundsList({ bounds }: { bounds: Bounds }): ReactElement {
  return (
    <div className="bounds">
      {KINDS.filter(({ kind }) => bounds[kind].length > 0).map(({ kind, name, meaning }) => (
        <section key={kind} aria-label={name}>
          <h3 className="eyebrow">
            {name}: {meaning}
          </h3>
          <ul>
            {[...new Set(bounds[kind])].map((entry) => (
              <li key={entry} dir="auto">
                {entry}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function Paused({ campaign, presence: { bounds }, readOnly }: PauseCardProps): ReactElement {
  const [isAmending, setAmending] = useState(false);
  if (isAmending) return <BoundsForm campaign={campaign} bounds={bounds} onDone={() => setAmending(false)} />;
  return (
    <>
      <p className="pause-words">
        Take a breath. Nobody has to say who asked, or why. Skip this part, tell it another way or take a break, and go
        on when everyone is ready.
      </p>
      <BoundsList bounds={bounds} />
      {!readOnly && (
        <div className="row">
          <Button look="primary" onClick={() => ask('table.pause', { campaign, paused: false })}>
            Lift the card
          </Button>
          {!isGuest && <Button onClick={() => setAmending(true)}>Change lines and veils</Button>}
        </div>
      )}
    </>
  );
}

interface PauseCardProps extends SafetyProps {
  /** For a screen with no controls. */
  readOnly?: boolean;
}

/** It looks the same on every screen. A pen that is down has captured its pointer, so its stroke runs on beneath. */
export function PauseCard(props: PauseCardProps): ReactElement {
  const card = useRef<HTMLDivElement>(null);

  // Not the button: someone in the middle of typing would lift the card with their next space.
  function focusCard(event: Event): void {
    event.preventDefault();
    card.current?.focus();
  }

  return (
    <Radix.Root open={props.presence.paused}>
      <Radix.Portal>
        <Radix.Overlay className="veil" />
        <Radix.Content
          ref={card}
          role="alertdialog"
          className="dialog stack pause-card"
          data-read-only={props.readOnly}
          aria-describedby={undefined}
          onOpenAutoFocus={focusCard}
        >
          <Hand className="pause-hand" strokeWidth={1.25} aria-hidden />
          <Radix.Title>Let’s pause</Radix.Title>
          <Paused {...props} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
