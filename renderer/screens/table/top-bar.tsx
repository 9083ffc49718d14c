import { House, PanelRightClose, PanelRightOpen } from 'lucide-react';
import { type ReactElement, type ReactNode, type SyntheticEvent, useState } from 'react';
import type { Presence } from '../../../shared/protocol/guests.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { ask } from '../../connection/connection.ts';
import { MenuButton } from '../../desktop/menu.tsx';
import { bringIn } from '../../features/archive/import-files.tsx';
import { InviteButton } from '../../features/invite/invite-entry.tsx';
import { PhotoButton } from '../../features/photo/photo-button.tsx';
import { PauseButton } from '../../features/safety/pause-button.tsx';
import { ShareButton } from '../../features/share/share-button.tsx';
import { useEasel, useEaselState } from '../../mural/easel/easel.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { useDraft } from '../../ui/draft.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Popover } from '../../ui/popover.tsx';
import { go } from '../../ui/route.ts';
import { MoreMenu } from './more-menu.tsx';
import { Saving } from './saving.tsx';
import { UndoStep } from './undo-step.tsx';

function Title({ table }: { table: TableView }): ReactElement {
  const [open, setOpen] = useState(false);
  const [title, setTitle, clear] = useDraft(`title of ${table.id}`, table.title);

  async function rename(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if ((await ask('campaigns.rename', { campaign: table.id, title })) === undefined) return;
    clear();
    setOpen(false);
  }

  const trigger = (
    <button type="button" title="Rename">
      {table.title}
    </button>
  );
  return (
    <h1 className="table-title">
      <Popover label="Rename" open={open} onOpenChange={setOpen} trigger={trigger}>
        <form className="stack" onSubmit={rename}>
          <TextField label="Title" required maxLength={120} value={title} onChange={setTitle} />
          <Button look="primary" type="submit">
            Rename
          </Button>
        </form>
      </Popover>
    </h1>
  );
}

interface TopBarProps {
  table: TableView;
  presence: Presence;
  /** Only a campaign with rules has a panel to fold. */
  fold?: { folded: boolean; setFolded(folded: boolean): void };
  children: ReactNode;
}

export function TopBar({ table, presence, fold, children }: TopBarProps): ReactElement {
  const { mural } = useEasel().model;
  const isOpening = useEaselState((state) => state.isOpening);
  return (
    <header className="top-bar">
      <MenuButton />
      <IconButton icon={House} label="Home" onClick={() => go({ screen: 'home' })} />
      <Title table={table} />
      <Saving />
      <div className="top-progress">{children}</div>
      <div className="top-actions">
        <PauseButton />
        {fold && <UndoStep table={table} />}
        <PhotoButton onCampaignFiles={bringIn} />
        <Button look="quiet" onClick={() => go({ screen: 'campaign', campaign: table.id })}>
          Story
        </Button>
        <InviteButton campaign={table.id} />
        <ShareButton table={table} mural={mural} disabled={isOpening} />
        <MoreMenu campaign={table.id} bounds={presence.bounds} />
        {fold && (
          <IconButton
            icon={fold.folded ? PanelRightOpen : PanelRightClose}
            label={fold.folded ? 'Show the game' : 'Fold the game away'}
            onClick={() => fold.setFolded(!fold.folded)}
          />
        )}
      </div>
    </header>
  );
}
