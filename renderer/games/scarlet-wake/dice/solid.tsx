import type { ReactElement } from 'react';
import './solid.css';

/** Each solid from above, in a square of 48: its outline, its top face, the edges between, and its number's middle. */
const SOLIDS: Record<number, { outline: string; face: string; edges: string; y: number }> = {
  4: { outline: 'M24 3 47 43H1Z', face: 'M24 7.5 43 40.7H5Z', edges: '', y: 29.5 },
  6: { outline: 'M5 11 11 5H43V37L37 43H5Z', face: 'M5 11H37V43H5Z', edges: 'M37 11 43 5', y: 27 },
  8: { outline: 'M24 1 44 12.5V35.5L24 47 4 35.5V12.5Z', face: 'M24 1 44 35.5H4Z', edges: '', y: 24.5 },
  10: {
    outline: 'M24 1 46 20V30L24 47 2 30V20Z',
    face: 'M24 1 38.5 30 24 39 9.5 30Z',
    edges: 'M38.5 30H46M9.5 30H2M24 39V47',
    y: 25,
  },
  12: {
    outline: 'M24 1 37.5 5.4 45.9 16.9V31.1L37.5 42.6 24 47 10.5 42.6 2.1 31.1V16.9L10.5 5.4Z',
    face: 'M24 8 39.2 19.1 33.4 36.9H14.6L8.8 19.1Z',
    edges: 'M24 8V1M39.2 19.1 45.9 16.9M33.4 36.9 37.5 42.6M14.6 36.9 10.5 42.6M8.8 19.1 2.1 16.9',
    y: 24.5,
  },
};

export function Solid({ sides, figure }: { sides: number; figure: number | string }): ReactElement {
  const solid = SOLIDS[sides];
  return (
    <svg className="wake-solid" viewBox="0 0 48 48" aria-hidden>
      <path className="outline" d={solid?.outline} />
      <path className="face" d={solid?.face} />
      <path d={solid?.edges} />
      <text x={sides === 6 ? 21 : 24} y={solid?.y}>
        {figure}
      </text>
    </svg>
  );
}
