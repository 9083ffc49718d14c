import { Fragment, type ReactElement, type ReactNode, useEffect, useMemo, useReducer, useState } from 'react';
import { isGuest, useConnection } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { BoundsDialog } from './bounds-dialog.tsx';
import { BoundsForm } from './bounds-form.tsx';
import { BoundsList } from './bounds-list.tsx';
import { PauseButton } from './pause-button.tsx';
import { PauseCard } from './pause-card.tsx';
import { liftPause, useIsPauseUnsent, usePause } from './pause-state.ts';

function Paused({ onAmend }: { onAmend(campaign: string): void }): ReactElement {
  const { tables } = usePause();
  const isUnsent = useIsPauseUnsent();
  const connected = useConnection((state) => state.connected);
  const amend = (campaign: string): ReactNode =>
    !isGuest && <Button onClick={() => onAmend(campaign)}>Change lines and veils</Button>;
  const only = tables.length === 1 ? tables[0] : undefined;
  return (
    <>
      {tables.map(({ campaign, title, bounds }) => (
        <Fragment key={campaign}>
          {!only && (
            <div className="row">
              <b dir="auto">{title}</b>
              {amend(campaign)}
            </div>
          )}
          <BoundsList bounds={bounds} />
        </Fragment>
      ))}
      <footer className="stack">
        {!connected && (
          <p className="warning" role="status">
            {isUnsent
              ? 'Not connected, so only this screen shows the card. The others will see it when the connection is back.'
              : 'Not connected, so the card can be lifted only from this screen.'}
          </p>
        )}
        <div className="row">
          <Button look="primary" onClick={liftPause}>
            Lift the card
          </Button>
          {only && amend(only.campaign)}
        </div>
      </footer>
    </>
  );
}

function InDialog({ onOpen }: { onOpen(): void }): ReactElement {
  useEffect(onOpen, [onOpen]);
  return <PauseButton />;
}

/** Lays the pause card over whatever is inside it, and gives each dialog there a Pause button. */
export function Pausable({ children }: { children: ReactNode }): ReactElement {
  const isUnsent = useIsPauseUnsent();
  const isUp = usePause(({ paused }) => paused) || isUnsent;
  const [amending, setAmending] = useState<string | null>(null);
  const amended = usePause(({ tables }) => tables.find(({ campaign }) => campaign === amending));
  // The dialog that opened last lies on top, so the card is laid anew over each.
  const [dialogs, countDialog] = useReducer((count: number) => count + 1, 0);
  const actions = useMemo(() => <InDialog onOpen={countDialog} />, []);
  const stopAmending = (): void => setAmending(null);
  return (
    <DialogActions value={actions}>
      {children}
      {isUp && (
        <PauseCard key={dialogs}>
          {amended ? <BoundsForm {...amended} onDone={stopAmending} /> : <Paused onAmend={setAmending} />}
        </PauseCard>
      )}
      {!isUp && amended && <BoundsDialog {...amended} onClose={stopAmending} />}
    </DialogActions>
  );
}
