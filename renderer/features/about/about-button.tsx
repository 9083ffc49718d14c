import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { AboutDialog } from './about-dialog.tsx';

export function AboutButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        About
      </Button>
      {isOpen && <AboutDialog onClose={() => setOpen(false)} />}
    </>
  );
}
