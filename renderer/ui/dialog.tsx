import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { createContext, type ReactElement, type ReactNode, useContext } from 'react';
import { IconButton } from './button.tsx';

interface DialogProps {
  title: string;
  open: boolean;
  onOpenChange(open: boolean): void;
  wide?: boolean;
  children: ReactNode;
}

/** What must stay in reach while a dialog covers the screen. Every dialog shows it in its head. */
export const DialogActions = createContext<ReactNode>(null);

/** Only for what the user asked to open: play itself never puts up a dialog. */
export function Dialog({ title, open, onOpenChange, wide, children }: DialogProps): ReactElement {
  const actions = useContext(DialogActions);
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Portal>
        <Radix.Overlay className="veil" />
        <Radix.Content className={`dialog stack ${wide ? 'wide' : ''}`} aria-describedby={undefined}>
          <header className="dialog-head">
            <Radix.Title>{title}</Radix.Title>
            <Radix.Close asChild>
              <IconButton icon={X} label="Close" />
            </Radix.Close>
            {actions}
          </header>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
