import { type ReactElement, useEffect, useState } from 'react';
import { grouped, MIN_WIDTH } from '../../../shared/export/formats.ts';
import { Button } from '../../ui/button.tsx';

const USUAL_WIDTHS = [1_200, 2_400, 4_096, 8_192];
const TYPING_PAUSE_MS = 500;

interface WidthFieldProps {
  value: number;
  most: number;
  onChange(width: number): void;
}

/** A typed width is passed on after a pause, so that no image is begun for each digit. */
export function WidthField({ value, most, onChange }: WidthFieldProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);

  function settle(): void {
    if (typed === null) return;
    if (typed !== '' && Number(typed) !== value) onChange(Number(typed));
    setTyped(null);
  }

  useEffect(() => {
    const timer = typed ? setTimeout(settle, TYPING_PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  });

  return (
    <fieldset className="choice share-width">
      <legend className="field-label">Width in pixels, up to {grouped(most)}</legend>
      <div className="row">
        <input
          className="input"
          type="number"
          aria-label="Width"
          min={MIN_WIDTH}
          max={most}
          value={typed ?? value}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={settle}
          onKeyDown={({ key }) => key === 'Enter' && settle()}
        />
        {USUAL_WIDTHS.map((width) => (
          <Button key={width} aria-pressed={width === value} onClick={() => onChange(width)}>
            {width}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
