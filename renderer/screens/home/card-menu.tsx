import { CalendarDays, Copy, Ellipsis, FileLock, Paintbrush, PencilLine, Trash2 } from 'lucide-react';
import { type FormEvent, memo, type ReactElement, useState } from 'react';
import { infoOf } from '../../../shared/games/registry.ts';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol/table.ts';
import { ask } from '../../connection/connection.ts';
import { refreshGallery } from '../../features/archive/gallery-state.ts';
import { CampaignFileDialog } from '../../features/archive/save-campaign-file.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useDraft } from '../../ui/draft.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Popover } from '../../ui/popover.tsx';
import { toast } from '../../ui/toasts.tsx';
import { DatePlayedDialog } from './date-played.tsx';

interface Named {
  campaign: string;
  title: string;
}

function RenameDialog({ campaign, title: former, onClose }: Named & { onClose(): void }): ReactElement {
  const [title, setTitle, clear] = useDraft(`title of ${campaign}`, former);

  async function rename(event: FormEvent): Promise<void> {
    event.preventDefault();
    if ((await ask('campaigns.rename', { campaign, title })) === undefined) return;
    clear();
    onClose();
    refreshGallery();
  }

  return (
    <Dialog open title="Rename" onOpenChange={onClose}>
      <form className="stack" onSubmit={rename}>
        <TextField autoFocus label="Title" maxLength={MAX_TITLE_LENGTH} value={title} onChange={setTitle} />
        <Button look="primary" type="submit" disabled={!title.trim()}>
          Rename
        </Button>
      </form>
    </Dialog>
  );
}

/** A search changes a card's snippet at each letter, and never its menu. */
export const CardMenu = memo(function CardMenu({
  campaign,
  title,
  game,
  playedOn,
}: Named & { game: string; playedOn: string }): ReactElement {
  const [shown, setShown] = useState<'menu' | 'rename' | 'date' | 'file' | null>(null);
  const close = (): void => setShown(null);

  async function duplicate(newLayout: boolean): Promise<void> {
    close();
    const copy = await ask('archive.duplicate', { campaign, newLayout });
    if (copy) toast(`“${copy.title}” was added.`);
  }

  async function bin(): Promise<void> {
    close();
    const binned = await ask('archive.bin', { campaign, binned: true });
    if (binned === null) toast(`“${title}” is in the bin, and can be restored from there.`);
  }

  const newLayoutLabel = infoOf(game)?.newLayoutLabel;
  const items = [
    { label: 'Rename', Icon: PencilLine, act: () => setShown('rename') },
    { label: 'Date played', Icon: CalendarDays, act: () => setShown('date') },
    { label: 'Duplicate', Icon: Copy, act: () => duplicate(false) },
    ...(newLayoutLabel ? [{ label: newLayoutLabel, Icon: Paintbrush, act: () => duplicate(true) }] : []),
    { label: 'Save a campaign file', Icon: FileLock, act: () => setShown('file') },
    { label: 'Move to the bin', Icon: Trash2, act: bin },
  ];

  return (
    <>
      <Popover
        label={title}
        trigger={<IconButton icon={Ellipsis} label="More" />}
        open={shown === 'menu'}
        onOpenChange={(isOpen) => setShown(isOpen ? 'menu' : null)}
      >
        <div className="campaign-card-menu">
          {items.map(({ label, Icon, act }) => (
            <Button key={label} look="quiet" onClick={act}>
              <Icon size={20} strokeWidth={1.75} aria-hidden />
              {label}
            </Button>
          ))}
        </div>
      </Popover>
      {shown === 'rename' && <RenameDialog campaign={campaign} title={title} onClose={close} />}
      {shown === 'date' && <DatePlayedDialog campaign={campaign} playedOn={playedOn} onClose={close} />}
      {shown === 'file' && <CampaignFileDialog campaign={campaign} onClose={close} />}
    </>
  );
});
