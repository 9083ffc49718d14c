import { Popover as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface PopoverProps {
  label: string;
  trigger: ReactElement;
  side?: 'left' | 'right' | 'top' | 'bottom';
  /** How far it stands off from its trigger. */
  gap?: number;
  open?: boolean;
  onOpenChange?(open: boolean): void;
  children: ReactNode;
}

/** Taking the focus back to the trigger would close a popover that the same tap has opened. */
function keepFocusElsewhere(event: Event): void {
  if (document.activeElement?.closest('.popover')) event.preventDefault();
}

export function Popover({ label, trigger, side = 'bottom', gap = 12, children, ...state }: PopoverProps): ReactElement {
  return (
    <Radix.Root {...state}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className="popover stack"
          aria-label={label}
          side={side}
          sideOffset={gap}
          collisionPadding={8}
          onCloseAutoFocus={keepFocusElsewhere}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
