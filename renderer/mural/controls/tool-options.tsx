import type { ReactElement } from 'react';
import { isOnChart } from '../../../shared/protocol/library.ts';
import { isGuest } from '../../connection/connection.ts';
import { SymbolPicker } from '../../stamps/symbol-picker.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice, Slider } from '../../ui/fields.tsx';
import { type ToolName, useEasel, useEaselState } from '../easel/easel.ts';
import { mediumOf } from '../easel/layers.ts';
import { paste, selectAll, useClipboard } from '../easel/selection.ts';
import { changeSettings, useSettings } from '../easel/settings.ts';
import { setMirror } from '../tools/mirror.ts';
import { TOOLS } from '../tools/tools.ts';

const HINTS: Record<ToolName, string> = {
  pen: 'A crisp line that swells with pressure. Hold still at the end to straighten it.',
  brush: 'It tapers at both ends, and broadens as you lean the pen over.',
  wash: 'Thin colour that builds up in coats, beneath the linework.',
  fill: 'Draw round a shape to fill it.',
  eraser: 'Cutting leaves stamps and text alone.',
  stamp: 'Tap to stamp. Drag outwards to size it, and round to turn it.',
  text: 'Tap where the words should go, or on your own text to change it.',
  select: 'Tap a mark or drag a box.',
  lasso: 'Draw round the marks that you want.',
  eyedropper: 'Tap a colour on the mural.',
  pan: 'Drag the mural. Two fingers do this with any tool.',
};

const MIRRORS = [
  { value: 1, label: 'Off' },
  { value: 2, label: 'Left and right' },
  { value: 4, label: 'Four ways' },
] as const;

const ERASES = [
  { value: 'cuts', label: 'Cuts strokes' },
  { value: 'marks', label: 'Takes whole marks' },
] as const;

const FILLS = [
  { value: 'solid', label: 'Solid ink' },
  { value: 'wash', label: 'A wash' },
] as const;

interface ToolOptionsProps {
  tool: ToolName;
  onDone(): void;
  onOpenLibrary(): void;
}

export function ToolOptions({ tool, onDone, onOpenLibrary }: ToolOptionsProps): ReactElement {
  const easel = useEasel();
  const { erases, fillsWith, strength } = useSettings();
  const ways = useEaselState((state) => state.mirror?.ways ?? 1);
  const stamp = useEaselState((state) => state.stamp);
  const { stamps } = easel.supplies;
  const hasSites = useEaselState((state) => state.sites.length > 0);
  const canPaste = useClipboard((clipboard) => clipboard.marks.length > 0);

  function closeAfter(act: () => void): void {
    act();
    onDone();
  }

  return (
    <>
      <header>
        <h3>{TOOLS[tool].label}</h3>
        <p className="muted">
          {HINTS[tool]}
          {tool === 'select' && hasSites && ' Drag a gold grip to move a location with its marks.'}
        </p>
      </header>
      {tool === 'eraser' && (
        <Choice label="The eraser" options={ERASES} value={erases} onChange={(erases) => changeSettings({ erases })} />
      )}
      {tool === 'fill' && (
        <Choice
          label="Fill with"
          options={FILLS}
          value={fillsWith}
          onChange={(fillsWith) => changeSettings({ fillsWith })}
        />
      )}
      {mediumOf(tool) === 'wash' && (
        <Slider
          label="Strength"
          min={5}
          max={80}
          step={5}
          value={Math.round(strength * 100)}
          reading={`${Math.round(strength * 100)}%`}
          onChange={(percent) => changeSettings({ strength: percent / 100 })}
        />
      )}
      {['pen', 'brush', 'wash', 'fill'].includes(tool) && (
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
      {tool === 'stamp' && (
        <>
          <SymbolPicker
            groups={stamps}
            value={stamp?.id}
            onPick={(entry) => closeAfter(() => easel.store.setState({ stamp: entry }))}
          />
          {!isGuest && (
            <Button onClick={() => closeAfter(onOpenLibrary)}>
              {stamps.some(isOnChart) ? 'Stand-ins and chart names' : 'Your stamp library'}
            </Button>
          )}
        </>
      )}
    </>
  );
}
