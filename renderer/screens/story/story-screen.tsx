import { ArrowLeft } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { muralFrom } from '../../../shared/mural/mural.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { call } from '../../connection/connection.ts';
import { openTable } from '../../connection/open-table.ts';
import { ImportDrop } from '../../features/archive/import-files.tsx';
import { PauseButton } from '../../features/safety/pause-button.tsx';
import { ShareButton } from '../../features/share/share-button.tsx';
import { Button } from '../../ui/button.tsx';
import { go } from '../../ui/route.ts';
import { type Opened, StoryView } from './story-view.tsx';
import './story.css';

async function open(campaign: string): Promise<Result<Opened>> {
  const [opened, story] = await Promise.all([openTable(campaign), call('campaigns.story', { campaign })]);
  if (!opened.ok) return opened;
  return story.ok ? ok({ ...opened.value, story: story.value, whole: muralFrom(opened.value.mural) }) : story;
}

/** A campaign to read and replay, as it stood when the page opened. Nothing here changes it. */
export function StoryScreen({ campaign }: { campaign: string }): ReactElement {
  const [opened, setOpened] = useState<Result<Opened> | null>(null);
  useEffect(() => {
    void open(campaign).then(setOpened);
    return () => void call('table.close', {});
  }, [campaign]);

  const page = opened?.ok ? opened.value : null;
  const isInPlay = page?.story.outcome === null && page.story.sides.length > 0;
  return (
    <div className="campaign">
      <header className="campaign-bar">
        <Button look="quiet" onClick={() => go({ screen: 'home' })}>
          <ArrowLeft size={20} strokeWidth={1.75} aria-hidden />
          Archive
        </Button>
        <h1 dir="auto">{page?.table.title}</h1>
        <PauseButton />
        {page && <ShareButton table={page.table} mural={page.whole} />}
        {page && (
          <Button look="primary" onClick={() => go({ screen: 'table', campaign })}>
            {isInPlay ? 'Resume' : 'Draw on it'}
          </Button>
        )}
      </header>
      <ImportDrop />
      {page && <StoryView {...page} />}
      {opened?.ok === false && (
        <p className="campaign-refusal warning" role="alert">
          {opened.reason}
        </p>
      )}
    </div>
  );
}
