import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { DraftScope } from '../../ui/draft.tsx';
import { Box, Hint } from './parts.tsx';

/** Holds a secret choice back until its player has the screen. Give it a new key for each player. */
export function PassRound({ to, hint, children }: { to: string; hint: string; children: ReactNode }): ReactNode {
  const [isHeld, setHeld] = useState(false);
  if (isHeld) return <DraftScope name={to}>{children}</DraftScope>;
  return (
    <Box title={`Pass the screen to ${to}`}>
      <Button look="primary" onClick={() => setHeld(true)}>
        I am {to}
      </Button>
      <Hint>{hint}</Hint>
    </Box>
  );
}
