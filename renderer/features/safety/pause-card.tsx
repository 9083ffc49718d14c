import { Hand } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import type { ReactElement, ReactNode, Ref } from 'react';
import './safety.css';

interface PauseCardProps {
  className?: string;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** Not the button: someone in the middle of typing would lift the card with their next space. */
function focusCard(event: Event): void {
  event.preventDefault();
  if (event.target instanceof HTMLElement) event.target.focus();
}

/** It looks the same on every screen. A pen that is down has captured its pointer, so its stroke runs on beneath. */
export function PauseCard({ className = '', ref, children }: PauseCardProps): ReactElement {
  return (
    <Radix.Root open>
      <Radix.Portal>
        <Radix.Overlay className="veil" />
        <Radix.Content
          ref={ref}
          role="alertdialog"
          className={`dialog stack pause-card ${className}`}
          aria-describedby={undefined}
          onOpenAutoFocus={focusCard}
        >
          <Hand className="pause-hand" strokeWidth={1.25} aria-hidden />
          <Radix.Title>Let’s pause</Radix.Title>
          <p className="pause-words">
            Take a breath. Nobody has to say who asked, or why. Skip this part, tell it another way or take a break, and
            go on when everyone is ready.
          </p>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
