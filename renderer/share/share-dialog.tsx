import { Tabs } from 'radix-ui';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Mural } from '../../shared/mural/mural.ts';
import type { Result } from '../../shared/result.ts';
import type { Kit } from '../../shared/share/kit.ts';
import type { Markup } from '../../shared/share/markup.ts';
import { SaveCampaignFile } from '../archive/files/save-campaign-file.tsx';
import { call } from '../connection/connection.ts';
import { Dialog } from '../ui/dialog.tsx';
import { FIRST_ORDER, ImageTab } from './image-tab.tsx';
import { PostTab } from './post-tab.tsx';
import { openPress } from './press.ts';
import './share.css';

interface Shared {
  /** The campaign's id. */
  campaign: string;
  title: string;
  mural: Mural;
}

const TABS = { image: 'Image', post: 'Forum post', pdf: 'PDF', file: 'Campaign file' };

function ShareTabs({ campaign, title, mural, kit }: Shared & { kit: Kit }): ReactElement {
  const subject = useMemo(() => ({ title, mural, kit }), [title, mural, kit]);
  const press = useMemo(() => openPress(subject), [subject]);
  useEffect(() => press.close, [press]);
  const [order, setOrder] = useState(FIRST_ORDER);
  const [markup, setMarkup] = useState<Markup>('bbcode');
  const common = { subject, press };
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
        <ImageTab {...common} order={order} onOrder={setOrder} />
      </Tabs.Content>
      <Tabs.Content value="post">
        <PostTab {...common} form={markup} onForm={setMarkup} />
      </Tabs.Content>
      <Tabs.Content value="pdf">
        <PostTab {...common} form="pdf" onForm={setMarkup} />
      </Tabs.Content>
      <Tabs.Content value="file" className="share-file">
        <SaveCampaignFile campaign={campaign} />
      </Tabs.Content>
    </Tabs.Root>
  );
}

function Contents(shared: Shared): ReactElement {
  const { campaign } = shared;
  const [kit, setKit] = useState<Result<Kit> | null>(null);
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
