import type { ReactElement, ReactNode } from 'react';
import type { StoryLine } from '../../../shared/protocol/story.ts';
import './display-frame.css';

const LATEST_LINES = 6;

interface OnlookFrameProps {
  whereabouts: string;
  headline: string;
  lines: (StoryLine & { id: number | null })[];
  /** A list item for each. */
  seats: ReactNode;
  className?: string;
  children: ReactNode;
}

/** The `news` and `seats` areas of the table display. */
export function DisplayFrame(props: OnlookFrameProps): ReactElement {
  const { whereabouts, headline, lines, seats, className = '', children } = props;
  const told = lines.filter(({ story, narration }) => story || narration);
  return (
    <>
      <section className={`display-news ${className}`} aria-label="What happens now">
        <p className="muted">{whereabouts}</p>
        <h2>{headline}</h2>
        {children}
        <ol aria-label="The latest lines">
          {told
            .slice(-LATEST_LINES)
            .toReversed()
            .map(({ id, lead, story, narration }) => (
              <li key={id}>
                {lead && <i className="muted">{lead}.</i>} <bdi>{story}</bdi> <bdi>{narration}</bdi>
              </li>
            ))}
        </ol>
      </section>
      <ul className={`display-seats ${className}`} aria-label="The players">
        {seats}
      </ul>
    </>
  );
}
