import { Tabs } from 'radix-ui';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { withGuidesShown } from '../../../shared/export/guides.ts';
import type { Markup } from '../../../shared/export/markup.ts';
import { suppliesOf } from '../../../shared/games/registry.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import type { Mural } from '../../../shared/mural/mural.ts';
import type { ExportKit } from '../../../shared/protocol/export-kit.ts';
import type { Result } from '../../../shared/result.ts';
import { call } from '../../connection/connection.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { SaveCampaignFile } from '../archive/save-campaign-file.tsx';
import { firstChoices, ImageTab } from './image-tab.tsx';
import { type Included, Omissions } from './omissions.tsx';
import { openExportWorker } from './open-export-worker.ts';
import { PostTab } from './post-tab.tsx';
import { subjectsOf } from './subjects.ts';
import './share.css';

interface Shared {
  /** The campaign's id. */
  campaign: string;
  game: string;
  title: string;
  mural: Mural;
  /** The marks to begin with, in place of the whole mural. */
  selection: Mark[] | null;
}

const TABS = { image: 'Image', post: 'Forum post', pdf: 'PDF', file: 'Campaign file' };

function ShareTabs({ campaign, game, title, mural, selection, kit }: Shared & { kit: ExportKit }): ReactElement {
  const [included, setIncluded] = useState<Included>({ guides: false, beyond: false });
  const source = useMemo(
    () => ({ title, mural: included.guides ? withGuidesShown(mural) : mural, kit }),
    [title, mural, kit, included.guides],
  );
  const exportWorker = useMemo(() => openExportWorker(source), [source]);
  useEffect(() => exportWorker.close, [exportWorker]);
  const [subjects] = useState(() => subjectsOf(source, suppliesOf(game).muralName, selection));
  const [choices, setChoices] = useState(firstChoices(subjects[0]));
  const [markup, setMarkup] = useState<Markup>('bbcode');
  const omissions = <Omissions mural={mural} included={included} onChange={setIncluded} />;
  const common = { source, exportWorker, beyond: included.beyond, omissions };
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
        <ImageTab {...common} subjects={subjects} choices={choices} onChoices={setChoices} />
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
