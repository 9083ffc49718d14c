import { LockKeyhole } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { HOLDS_SECRETS } from '../../../shared/protocol/archive.ts';
import { saveFile } from '../../desktop/save-file.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { fetchCampaignFile, useTransfer } from './transfer.ts';
import './files.css';

interface SaveProps {
  /** Null backs up the whole archive. */
  campaign: string | null;
  onDone?(): void;
}

/** Says what a campaign file holds, and saves one. */
export function SaveCampaignFile({ campaign, onDone }: SaveProps): ReactElement {
  const doing = useTransfer((state) => state.doing);
  const [problems, setProblems] = useState<string[]>([]);

  async function save(): Promise<void> {
    const file = await fetchCampaignFile(campaign);
    if (!file.ok) return setProblems([file.reason]);
    const { name, bytes, leftOut } = file.value;
    setProblems(leftOut.map((reason) => `Not in the backup: ${reason}`));
    await saveFile(name, bytes);
    if (leftOut.length === 0) onDone?.();
  }

  return (
    <div className="stack">
      <p>
        {campaign === null
          ? 'One file with every campaign, and those in the bin. Import it to bring them all back, here or on another computer.'
          : 'One file with the whole campaign, step by step and stroke by stroke. Import it to carry on, here or on another computer.'}
      </p>
      <p className="secrets-note">
        <LockKeyhole size={22} strokeWidth={1.75} aria-hidden />
        {HOLDS_SECRETS}
      </p>
      {problems.map((problem) => (
        <p key={problem} className="warning file-problem" role="alert">
          {problem}
        </p>
      ))}
      <Button look="primary" disabled={doing !== null} onClick={save}>
        {doing ?? (campaign === null ? 'Save the backup' : 'Save the campaign file')}
      </Button>
    </div>
  );
}

export function CampaignFileDialog({ campaign, onClose }: { campaign: string | null; onClose(): void }): ReactElement {
  return (
    <Dialog open title={campaign === null ? 'Back up the archive' : 'Campaign file'} onOpenChange={onClose}>
      <SaveCampaignFile campaign={campaign} onDone={onClose} />
    </Dialog>
  );
}
