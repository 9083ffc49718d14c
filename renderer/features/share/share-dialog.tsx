import { Tabs } from 'radix-ui';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Markup } from '../../../shared/export/markup.ts';
import type { Mural } from '../../../shared/mural/mural.ts';
import type { ExportKit } from '../../../shared/protocol/export-kit.ts';
import type { Result } from '../../../shared/result.ts';
import { call } from '../../connection/connection.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { SaveCampaignFile } from '../archive/save-campaign-file.tsx';
import { FIRST_REQUEST, ImageTab } from './image-tab.tsx';
import { openExportWorker } from './open-export-worker.ts';
import { PostTab } from './post-tab.tsx';
import './share.css';

interface Shared {
  /** The campaign's id. */
  campaign: string;
  game: string;
  title: string;
  mural: Mural;
}

const TABS = { image: 'Image', post: 'Forum post', pdf: 'PDF', file: 'Campaign file' };

function ShareTabs({ campaign, game, title, mural, kit }: Shared & { kit: ExportKit }): ReactElement {
  const source = useMemo(() => ({ title, mural, kit }), [title, mural, kit]);
  const exportWorker = useMemo(() => openExportWorker(source), [source]);
  useEffect(() => exportWorker.close, [exportWorker]);
  const [request, setRequest] = useState(FIRST_REQUEST);
  const [markup, setMarkup] = useState<Markup>('bbcode');
  const common = { source, exportWorker };
  return (
    <Tabs.Root className="share-tabs" defaultValue="image">
      <Tabs.List aria-label="What to share">
        {Object.entries(TABS).map(([value, label]) => (
          <Tabs.Trigger key={value} value={value} className="button quiet">
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content value="image">
        <ImageTab {...common} game={game} request={request} onRequest={setRequest} />
      </Tabs.Content>
      <Tabs.Content value="post">
        <PostTab {...common} format={markup} onFormat={setMarkup} />
      </Tabs.Content>
      <Tabs.Content value="pdf">
        <PostTab {...common} format="pdf" onFormat={setMarkup} />
      </Tabs.Content>
      <Tabs.Content value="file" className="share-file">
        <SaveCampaignFile campaign={campaign} />
      </Tabs.Content>
    </Tabs.Root>
  );
}

function Contents(shared: Shared): ReactElement {
  const { campaign } = shared;
  const [kit, setKit] = useState<Result<ExportKit> | null>(null);
  useEffect(() => void call('share.kit', { campaign }).then(setKit), [campaign]);
  if (kit?.ok) return <ShareTabs {...shared} kit={kit.value} />;
  return <p className="share-tabs warning">{kit?.reason}</p>;
}

interface ShareDialogProps extends Shared {
  open: boolean;
  onOpenChange(open: boolean): void;
}

/** It shares the campaign as it stood when the dialog opened. */
export function ShareDialog({ open, onOpenChange, ...shared }: ShareDialogProps): ReactElement {
  return (
    <Dialog title="Share" wide open={open} onOpenChange={onOpenChange}>
      <Contents {...shared} />
    </Dialog>
  );
}
