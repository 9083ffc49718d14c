import type { ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/fields.tsx';
import { BRUSHES, brushKindOf } from '../easel/brushes.ts';
import { type ToolName, useEasel, useEaselState } from '../easel/easel.ts';
import { paste, selectAll, useClipboard } from '../easel/selection.ts';
import { useSettings } from '../easel/settings.ts';
import { setMirror } from '../tools/mirror.ts';
import { TOOLS } from '../tools/tools.ts';
import { BrushPicker, OpacitySlider } from './brush-picker.tsx';
import { EraserOptions } from './eraser-options.tsx';
import { FillOptions, StayInside } from './fill-options.tsx';
import { PatternPicker } from './pattern-picker.tsx';
import { GrainCheck, StampOptions } from './stamp-options.tsx';

/** A medium has its own. */
const HINTS: Partial<Record<ToolName, string>> = {
  pattern: 'One stroke lays a row, and pressure sets its size. Any selection can become a pattern too.',
  fill: 'Tap inside the lines, drag across several shapes, or draw round one.',
  eraser: 'It works on the layer that you last drew on. Cutting leaves stamps and text alone.',
  stamp: 'Tap to stamp. Drag outwards to size it, and round to turn it.',
  text: 'Tap where the words should go, or on your own text to change it.',
  select: 'Tap a mark or drag a box.',
  lasso: 'Draw round the marks that you want.',
  eyedropper: 'Tap a colour on the mural. With any other tool, hold Alt and tap.',
  pan: 'Drag the mural. Two fingers do this with any tool.',
};

const MIRRORS = [
  { value: 1, label: 'Off' },
  { value: 2, label: 'Left and right' },
  { value: 4, label: 'Four ways' },
] as const;

interface ToolOptionsProps {
  tool: ToolName;
  onDone(): void;
  onOpenLibrary(): void;
}

export function ToolOptions({ tool, onDone, onOpenLibrary }: ToolOptionsProps): ReactElement {
  const easel = useEasel();
  const kind = useSettings((settings) => brushKindOf(tool, settings));
  const medium = kind === 'pattern' ? undefined : kind;
  const ways = useEaselState((state) => state.mirror?.ways ?? 1);
  const hasSites = useEaselState((state) => state.sites.length > 0);
  const canPaste = useClipboard((clipboard) => clipboard.marks.length > 0);

  function closeAfter(act: () => void): void {
    act();
    onDone();
  }

  return (
    <>
      <header>
        <h3>{medium ? BRUSHES[medium].name : TOOLS[tool].label}</h3>
        <p className={medium ? 'muted two-lines' : 'muted'}>
          {medium ? BRUSHES[medium].hint : HINTS[tool]}
          {tool === 'select' && hasSites && ' Drag a gold grip to move a location with its marks.'}
        </p>
      </header>
      {medium && <BrushPicker inHand={medium} />}
      {tool === 'pattern' && <PatternPicker onPicked={onDone} />}
      {kind && <OpacitySlider kind={kind} />}
      {kind && <StayInside />}
      {tool === 'eraser' && <EraserOptions />}
      {tool === 'fill' && <FillOptions />}
      {['pen', 'brush', 'wash', 'pattern', 'fill'].includes(tool) && (
        <Choice label="Mirror" options={MIRRORS} value={ways} onChange={(ways) => setMirror(easel, ways)} />
      )}
      {(tool === 'select' || tool === 'lasso') && (
        <div className="row">
          <Button onClick={() => closeAfter(() => selectAll(easel))}>Select all</Button>
          <Button disabled={!canPaste} onClick={() => closeAfter(() => paste(easel))}>
            Paste
          </Button>
        </div>
      )}
      {tool === 'stamp' && <StampOptions onDone={onDone} onOpenLibrary={onOpenLibrary} />}
      {tool === 'text' && <GrainCheck />}
    </>
  );
}
