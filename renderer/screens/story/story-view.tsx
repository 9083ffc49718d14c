import { type ReactElement, useCallback, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import type { Mural } from '../../../shared/mural/mural.ts';
import type { Part } from '../../../shared/protocol/history.ts';
import type { Story } from '../../../shared/protocol/story.ts';
import type { OpenedTable } from '../../../shared/protocol/table.ts';
import type { Result } from '../../../shared/result.ts';
import { ZoomButtons } from '../../mural/controls/view-controls.tsx';
import { createEasel, EaselContext } from '../../mural/easel/easel.ts';
import { Skin } from '../../mural/stage/skin.tsx';
import { Book } from './book/book.tsx';
import { highlight } from './highlight.ts';
import { loadHistory } from './history.ts';
import { marksOfPart, originsOf } from './part-marks.ts';
import { ReplayControls } from './replay/controls.tsx';
import { createPlayer, type Player } from './replay/player.ts';
import { type History, startOf } from './replay/timeline.ts';
import { TimeLapseDialog } from './time-lapse/time-lapse-dialog.tsx';

export interface Opened extends OpenedTable {
  story: Story;
  /** Apart from the mural on the screen, which a replay takes back in time. */
  whole: Mural;
}

/** The mural with its replay on one side, and the book on the other. */
export function StoryView({ table, mural, whole, story }: Opened): ReactElement {
  const [easel] = useState(() => createEasel(table, mural, { readOnly: true }));
  const [history, setHistory] = useState<Result<History> | null>(null);
  const [player, setPlayer] = useState<Player | null>(null);
  const [chosen, setChosen] = useState<Part | null>(null);
  const [showsTimeLapse, setShowsTimeLapse] = useState(false);
  const known = history?.ok ? history.value : null;
  const origins = useMemo(() => (known ? originsOf(known) : new Map<string, Part>()), [known]);
  const bookmark = useSyncExternalStore(
    useCallback((onChange) => player?.store.subscribe(onChange) ?? (() => {}), [player]),
    () => player?.store.getState().bookmark ?? null,
  );

  // The mural and the book can be read while a long log is still coming.
  useEffect(() => void loadHistory(table.id, mural).then(setHistory), [table.id, mural]);

  useEffect(() => {
    if (!known) return undefined;
    const made = createPlayer(easel, known);
    setPlayer(made);
    return made.close;
  }, [easel, known]);

  const isReplayed = bookmark !== null;
  useEffect(() => {
    if (isReplayed) setChosen(null);
  }, [isReplayed]);

  useEffect(() => {
    const site = story.chapters.find(({ number }) => number === chosen)?.site;
    const place = story.places.find((one) => one.site === site);
    highlight(easel, chosen === null ? null : marksOfPart(whole, origins, chosen, place));
  }, [easel, whole, story, origins, chosen]);

  const choose = useCallback(
    (part: Part): void => {
      if (!isReplayed) setChosen((former) => (former === part ? null : part));
      else player?.seek(startOf(player.timeline, part));
    },
    [player, isReplayed],
  );

  return (
    <EaselContext value={easel}>
      <main className="canvas">
        <Skin />
        <div className="campaign-zoom">
          <ZoomButtons />
        </div>
      </main>
      <section className="replay" aria-label="Replay">
        {player && <ReplayControls player={player} onTimeLapse={() => setShowsTimeLapse(true)} />}
        {history?.ok === false && <p className="warning">There is no replay. {history.reason}</p>}
      </section>
      {(story.sides.length > 0 || story.chapters.length > 0) && (
        <Book title={table.title} story={story} bookmark={bookmark} chosen={chosen} onChoose={choose} />
      )}
      {showsTimeLapse && known && (
        <TimeLapseDialog title={table.title} story={story} history={known} onClose={() => setShowsTimeLapse(false)} />
      )}
    </EaselContext>
  );
}
