import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { DraftScope } from '../../ui/draft.tsx';
import { Hint } from './parts.tsx';

interface PanelFrameProps {
  /** Names the prompt. Each has its own drafts, and a new one starts with a closed curtain. */
  prompt: string;
  /** The line above the prompt. */
  whereabouts: string;
  /** What stands under the prompt, or beside it. */
  record: ReactNode;
  className?: string;
  children: ReactNode;
}

export function PanelFrame({ prompt, whereabouts, record, className = '', children }: PanelFrameProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [prompt]);

  return (
    <div className={`play-panel ${className}`} ref={scroller}>
      <section key={prompt} className="play-prompt" aria-label="What happens now">
        <Hint>{whereabouts}</Hint>
        <DraftScope name={prompt}>{children}</DraftScope>
      </section>
      <div className="play-record">{record}</div>
    </div>
  );
}
