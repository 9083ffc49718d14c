import { memo, type ReactElement } from 'react';
import { isolated } from '../../../../shared/bidi.ts';
import type { Part } from '../../../../shared/protocol/history.ts';
import type { Sign, StoryLine } from '../../../../shared/protocol/story.ts';
import { SymbolIcon } from '../../../stamps/symbol-icon.tsx';
import type { Passage } from '../parts.ts';

function Signs({ signs }: { signs: Sign[] }): ReactElement {
  return (
    <ul className="book-facts">
      {signs.map(({ symbol, color, text }) => (
        <li key={text}>
          {symbol && (
            <span style={{ color, display: 'flex' }}>
              <SymbolIcon id={symbol} size={26} />
            </span>
          )}
          <span>{isolated(text)}</span>
        </li>
      ))}
    </ul>
  );
}

function StoryLineView({ line, showsPlay }: { line: StoryLine; showsPlay: boolean }): ReactElement | null {
  const { lead, story, narration } = line;
  const play = showsPlay && line.play;
  if (!story && !narration && !play) return null;
  return (
    <li>
      {(story || narration) && (
        <p>
          {lead && <b>{lead}. </b>}
          {story ? isolated(story) : <bdi>{narration}</bdi>}
        </p>
      )}
      {story && narration && <blockquote dir="auto">{narration}</blockquote>}
      {play && <p className="book-play">{play}</p>}
    </li>
  );
}

interface PassageProps {
  passage: Passage;
  /** While it is being replayed, how many lines are told. Its outcome is kept back until then. */
  told: number | null;
  chosen: boolean;
  showsPlay: boolean;
  onChoose(part: Part): void;
}

export const PassageView = memo(function PassageView(props: PassageProps): ReactElement {
  const { passage, told, chosen, showsPlay, onChoose } = props;
  const { part, eyebrow, heading, caption, chapter, lines } = passage;
  // What the caption says is not said again among the lines.
  const rest = lines.slice(0, told ?? Infinity).map((line) => {
    if (told !== null) return line;
    return {
      ...line,
      story: line.story === caption ? '' : line.story,
      narration: line.narration === caption ? '' : line.narration,
    };
  });
  return (
    <li className="book-passage" data-part={part} aria-current={chosen || undefined}>
      <h3>
        <button type="button" aria-pressed={chosen} onClick={() => onChoose(part)}>
          <span className="book-eyebrow">{eyebrow}</span>
          <span>{isolated(heading)}</span>
        </button>
      </h3>
      {told === null && caption && (
        <p className="book-caption" dir={chapter ? 'auto' : 'ltr'}>
          {caption}
        </p>
      )}
      {told === null && chapter && <Signs signs={chapter.signs} />}
      <ol className="book-lines">
        {rest.map((line, index) => (
          <StoryLineView key={index} line={line} showsPlay={showsPlay} />
        ))}
      </ol>
    </li>
  );
});
