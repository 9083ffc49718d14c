import type { ReactElement, ReactNode } from 'react';
import { ask } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { go } from '../../ui/route.ts';
import { Knock } from './devices.tsx';
import { countConnected, showInvite, useInvite, useInviting } from './invite.ts';
import { InviteDialog } from './invite-dialog.tsx';
import './invite.css';

/** On every screen of the host's: the invite when it is asked for, and otherwise whoever has knocked longest. */
export function InviteOverlay(): ReactElement {
  const { open } = useInvite();
  const { campaign } = useInviting();
  if (campaign) return <InviteDialog campaign={campaign} />;
  const device = open?.devices.find(({ admitted }) => !admitted);
  return (
    <aside className="knock" aria-label="At the door" aria-live="polite">
      {open && device && <Knock key={device.id} device={device} open={open} />}
    </aside>
  );
}

export function InviteButton({ campaign }: { campaign: string }): ReactElement {
  const { open, trouble } = useInvite();
  const isOpen = open?.campaign === campaign;
  const state = trouble ? 'Cut off' : open && (isOpen ? `Open · ${countConnected(open)}` : 'Elsewhere');
  return (
    <Button
      look="quiet"
      className="invite-button"
      aria-description={state || undefined}
      onClick={() => showInvite(campaign)}
    >
      Invite
      {state && (
        <small className={trouble ? 'warning' : 'lamp'} aria-hidden>
          {state}
        </small>
      )}
    </Button>
  );
}

export function OpenTableBanner(): ReactNode {
  const { open, trouble } = useInvite();
  if (!open || trouble)
    return (
      trouble && (
        <section className="open-table row" aria-label="The open table">
          <p className="warning">{trouble}</p>
          <Button onClick={() => ask('invite.close', {})}>Close the table</Button>
        </section>
      )
    );
  const { campaign, title } = open;
  return (
    <section className="open-table row" aria-label="The open table">
      <p>
        <span className="lamp">The table is open</span> for <b dir="auto">{title}</b>. Devices connected:{' '}
        {countConnected(open)}.
      </p>
      <Button onClick={() => showInvite(campaign)}>Devices</Button>
      <Button onClick={() => go({ screen: 'table', campaign })}>Back to the table</Button>
    </section>
  );
}
