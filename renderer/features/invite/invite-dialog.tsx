import { type ReactElement, type ReactNode, useState } from 'react';
import { infoOf } from '../../../shared/games/registry.ts';
import { type Invite, type PenPolicy, penPolicySchema } from '../../../shared/protocol/guests.ts';
import { ask, call } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { Devices } from './devices.tsx';
import { type OpenInvite, readInvite, showInvite, useInvite } from './invite.ts';
import { QrCode } from './qr-code.tsx';

function drawersOf(game: string): { value: PenPolicy; label: string }[] {
  const labels = { ...infoOf(game)?.pens, all: 'Everyone' };
  return penPolicySchema.options.flatMap((value) => (labels[value] ? { value, label: labels[value] } : []));
}

const UNENCRYPTED = 'The traffic is not encrypted. Use a home network or a VPN, and not a café’s Wi-Fi.';

interface NetworksProps {
  label: string;
  networks: Invite['networks'];
  value: string;
  onChange(address: string): void;
}

function Networks({ networks, ...choice }: NetworksProps): ReactNode {
  if (networks.every(({ address }) => address === choice.value)) return null;
  const options = networks.map(({ name, address }) => ({ value: address, label: `${name} · ${address}` }));
  return <Choice options={options} {...choice} />;
}

function Closed({ campaign, invite: { networks, open } }: { campaign: string; invite: Invite }): ReactElement {
  const [chosen, setChosen] = useState('');
  const [problem, setProblem] = useState('');
  const network = (networks.find(({ address }) => address === chosen) ?? networks[0])?.address;

  async function openTable(): Promise<void> {
    const opened = await call('invite.open', { campaign, network });
    setProblem(opened.ok ? '' : opened.reason);
  }

  return (
    <>
      <p>
        Draw on a tablet, and let each player keep their secrets on a phone. They need only a browser and the same
        network as this computer. You admit each device, and it reaches this campaign alone.
      </p>
      <p className="muted">{UNENCRYPTED}</p>
      {open && <p className="warning">“{open.title}” is open now. Opening this table closes that one.</p>}
      {network ? (
        <>
          <Networks
            label="The network that your friends are on"
            networks={networks}
            value={network}
            onChange={setChosen}
          />
          <Button look="primary" onClick={openTable}>
            Open the table
          </Button>
        </>
      ) : (
        <>
          <p className="warning">This computer is on no local network. Join a Wi-Fi or a phone’s hotspot.</p>
          <Button onClick={readInvite}>Look again</Button>
        </>
      )}
      {problem && (
        <p className="warning" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

function Troubles(): ReactElement {
  return (
    <details className="fold troubles">
      <summary>Nobody can connect?</summary>
      <ul>
        <li>Put the device on the same Wi-Fi as this computer, and turn off its mobile data.</li>
        <li>Allow Seriphin through this computer’s firewall. On Windows, mark the network as private.</li>
        <li>Type the whole address, with http:// and the number after the colon.</li>
        <li>If this computer is on several networks, choose another here. A work VPN can hide them all.</li>
        <li>Guest and hotel Wi-Fi keep devices apart. Have everyone join one phone’s hotspot.</li>
      </ul>
    </details>
  );
}

function Open({ open, networks }: { open: OpenInvite; networks: Invite['networks'] }): ReactElement {
  const { campaign, url, network, drawers, seats } = open;
  return (
    <div className="invite">
      <div className="stack invite-address">
        <QrCode text={url} />
        <p className="muted">Scan it with the camera, or type</p>
        <p className="invite-url">{url.replace(/\/$/, '')}</p>
      </div>
      <div className="stack">
        <Devices open={open} />
        {seats.length > 0 && (
          <Choice
            label="Who may draw from a device"
            options={drawersOf(open.game)}
            value={drawers}
            onChange={(who) => ask('invite.drawers', { drawers: who })}
          />
        )}
        <Networks
          label="Network: if you change it, each device must join again"
          networks={networks}
          value={network}
          onChange={(address) => ask('invite.open', { campaign, network: address })}
        />
        <Troubles />
        <footer className="invite-foot">
          <p className="muted">{UNENCRYPTED}</p>
          <Button look="danger" onClick={() => ask('invite.close', {})}>
            Close the table
          </Button>
        </footer>
      </div>
    </div>
  );
}

export function InviteDialog({ campaign }: { campaign: string }): ReactElement {
  const invite = useInvite();
  const open = invite.open?.campaign === campaign ? invite.open : null;
  return (
    <Dialog title={open ? 'The table is open' : 'Invite'} wide={!!open} open onOpenChange={() => showInvite(null)}>
      {invite.trouble && <p className="warning">{invite.trouble}</p>}
      {open ? <Open open={open} networks={invite.networks} /> : <Closed campaign={campaign} invite={invite} />}
    </Dialog>
  );
}
