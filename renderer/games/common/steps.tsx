import type { ReactElement, ReactNode } from 'react';
import './steps.css';

interface StepsProps {
  chapter: string;
  /** Each step's name, by its key. */
  steps: Partial<Record<string, string>>;
  current: string;
  children?: ReactNode;
}

/** How far play has come, for the top bar. */
export function Steps({ chapter, steps, current, children }: StepsProps): ReactElement {
  return (
    <nav className="play-progress" aria-label="Progress">
      <span>{chapter}</span>
      <ol>
        {Object.entries(steps).map(([step, name]) => (
          <li key={step} aria-current={step === current ? 'step' : undefined}>
            {name}
          </li>
        ))}
      </ol>
      {children}
    </nav>
  );
}
