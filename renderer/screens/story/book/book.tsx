import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { isolated } from '../../../../shared/bidi.ts';
import type { Bookmark, Part } from '../../../../shared/protocol/history.ts';
import type { Story } from '../../../../shared/protocol/story.ts';
import { listed } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Check, Choice } from '../../../ui/fields.tsx';
import { type ChapterOrder, passagesOf, rankOf } from '../parts.ts';
import { PassageView } from './passage.tsx';
import { Sides } from './sides.tsx';
import './book.css';

const TABS = { prologue: 'Prologue', epilogue: 'End' };

interface BookProps {
  title: string;
  story: Story;
  /** How far a replay has come, or null when the whole story is open to read. */
  bookmark: Bookmark | null;
  chosen: Part | null;
  onChoose(part: Part): void;
}

/** The sides and the chronicle. In a replay it is written as the mural is drawn. */
export function Book({ title, story, bookmark, chosen, onChoose }: BookProps): ReactElement {
  const { terms } = story;
  const [order, setOrder] = useState<ChapterOrder>('played');
  const [showsPlay, setShowsPlay] = useState(false);
  const tabs = useRef<HTMLElement>(null);
  const page = useRef<HTMLDivElement>(null);
  const isReplayed = bookmark !== null;
  // A replay follows the order played, and does not give the victor away.
  const passages = useMemo(
    () => (isReplayed ? passagesOf({ ...story, outcome: null }, 'played') : passagesOf(story, order)),
    [story, order, isReplayed],
  );

  useEffect(() => {
    if (bookmark) page.current?.scrollTo({ top: page.current.scrollHeight, behavior: 'instant' });
  }, [bookmark]);
  useEffect(() => {
    page.current?.querySelector(`[data-part="${chosen}"]`)?.scrollIntoView({ block: 'start' });
  }, [chosen]);
  const current = bookmark?.part ?? chosen;
  useEffect(() => {
    if (current !== null)
      tabs.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current]);

  return (
    <aside className="book" aria-label={`The book of the ${terms.whole}`}>
      <nav ref={tabs} className="book-tabs" aria-label={`${terms.chapter}s`}>
        {passages.map(({ part, heading }) => (
          <Button
            key={part}
            look="quiet"
            title={heading}
            aria-label={typeof part === 'number' ? `${terms.chapter} ${part}` : undefined}
            aria-pressed={part === current}
            onClick={() => onChoose(part)}
          >
            {typeof part === 'number' ? part : TABS[part]}
          </Button>
        ))}
      </nav>
      <div className="book-page" ref={page}>
        <header className="book-title">
          <h2 dir="auto">{title}</h2>
          {story.players.length > 0 && <p>as told by {listed(story.players.map(isolated))}</p>}
        </header>
        {!isReplayed && (
          <>
            <Sides sides={story.sides} />
            <div className="book-options">
              {terms.order && (
                <Choice<ChapterOrder>
                  label="The chronicle"
                  options={[
                    { value: 'played', label: 'As played' },
                    { value: 'told', label: terms.order },
                  ]}
                  value={order}
                  onChange={setOrder}
                />
              )}
              <Check label={`With the ${terms.play}`} value={showsPlay} onChange={setShowsPlay} />
            </div>
          </>
        )}
        <ol aria-label="The chronicle">
          {passages
            .filter(({ part }) => !bookmark || rankOf(part) <= rankOf(bookmark.part))
            .map((passage) => (
              <PassageView
                key={passage.part}
                passage={passage}
                told={passage.part === bookmark?.part ? bookmark.lines : null}
                chosen={passage.part === chosen}
                showsPlay={showsPlay}
                onChoose={onChoose}
              />
            ))}
        </ol>
      </div>
    </aside>
  );
}
