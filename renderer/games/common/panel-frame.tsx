import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { Hint } from './parts.tsx';

interface PanelFrameProps {
  /** Names the prompt. A new one starts with empty fields and a closed curtain, while a note disturbs neither. */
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
        {children}
      </section>
      <div className="play-record">{record}</div>
    </div>
  );
}
