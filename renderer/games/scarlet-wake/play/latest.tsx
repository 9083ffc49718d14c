import { type ReactNode, useState } from 'react';
import type { Line } from '../../../../shared/games/scarlet-wake/view.ts';
import { useWake } from '../wake.ts';

const MOST_LINES = 4;
/** The leads of lines that say what the screen already shows. */
const SETTINGS = ['The Lists', 'Scene', 'Snippet', 'Bind', 'Final scene'];

/** The lines that the latest step added to the chronicle. On opening, that is taken to be the last one. */
export function useLatestLines(): Line[] {
  const { view, step } = useWake();
  const newest = Math.max(-1, ...view.chronicle.map(({ id }) => id ?? -1));
  const [seen, setSeen] = useState({ step, before: newest - 1, newest });
  if (seen.step !== step) setSeen({ step, before: seen.newest, newest });
  return view.chronicle.filter(({ id }) => id !== null && id > seen.before).slice(-MOST_LINES);
}

/** What has just happened, with its sums. */
export function Latest({ lines }: { lines: Line[] }): ReactNode {
  const told = lines.filter(({ lead, story, play }) => (story || play) && !SETTINGS.includes(lead));
  if (told.length === 0) return null;
  return (
    <ul className="wake-latest" aria-label="What just happened">
      {told.map(({ id, story, play }) => (
        <li key={id}>
          {story} <span className="muted">{play}</span>
        </li>
      ))}
    </ul>
  );
}
