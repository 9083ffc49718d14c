import { Redo2, SlidersHorizontal, Undo2 } from 'lucide-react';
import { type MouseEvent, type ReactElement, useState } from 'react';
import { LibraryDialog } from '../../stamps/library-dialog.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';
import { chooseTool, type ToolName, useEasel, useEaselState } from '../easel/easel.ts';
import { redo, undo } from '../easel/edits.ts';
import { useSettings } from '../easel/settings.ts';
import { sizedBy, TOOL_NAMES, TOOLS } from '../tools/tools.ts';
import { Colors } from './colors.tsx';
import { LayersButton } from './layers-panel.tsx';
import { PenSettings } from './pen-settings.tsx';
import { setSize, sizeAt, sizeInWords, travelOf } from './sizes.ts';
import { ToolIcon } from './tool-icon.tsx';
import { ToolOptions } from './tool-options.tsx';

type Side = 'left' | 'right';

/** From the rail's first column, a popover must clear the second. */
const FIRST_COLUMN_GAP = 58;

/** The painting tools share one picker, which stays open while it passes the hand from one to another. */
const PAINTING: ToolName[] = ['pen', 'brush', 'wash'];

interface ToolButtonProps {
  tool: ToolName;
  side: Side;
  onOpenLibrary(): void;
}

/** A tap takes a tool, and a second tap opens its options. A stamp or a pattern is chosen at once. */
function ToolButton({ tool, side, onOpenLibrary }: ToolButtonProps): ReactElement {
  const easel = useEasel();
  const inHand = useEaselState((state) => state.tool);
  const [open, setOpen] = useState(false);
  const isInHand = inHand === tool;
  const showsOptions = isInHand || (PAINTING.includes(tool) && PAINTING.includes(inHand));
  if (open && !showsOptions) setOpen(false);

  function take(event: MouseEvent): void {
    if (!isInHand && !open && tool !== 'stamp' && tool !== 'pattern') event.preventDefault();
    chooseTool(easel, tool);
  }

  return (
    <Popover
      label={`${TOOLS[tool].label} options`}
      side={side}
      gap={FIRST_COLUMN_GAP}
      open={open}
      onOpenChange={setOpen}
      trigger={<ToolIcon className="tool" tool={tool} onClick={take} />}
    >
      <ToolOptions tool={showsOptions ? inHand : tool} onDone={() => setOpen(false)} onOpenLibrary={onOpenLibrary} />
    </Popover>
  );
}

function SizeSlider(): ReactElement {
  const tool = useEaselState((state) => state.tool);
  const sized = useSettings((settings) => sizedBy(tool, settings));
  const size = useSettings((settings) => settings[sized ?? 'pen']);
  return (
    <div className="size-slider" title="Size ([ and ])">
      <input
        type="range"
        aria-label="Size"
        aria-valuetext={sizeInWords(size)}
        disabled={!sized}
        value={travelOf(sized ?? 'pen', size)}
        onChange={(event) => sized && setSize(sized, sizeAt(sized, event.target.valueAsNumber))}
      />
      <span className="muted" aria-hidden>
        Size {sized && sizeInWords(size)}
      </span>
    </div>
  );
}

function History(): ReactElement {
  const easel = useEasel();
  const canUndo = useEaselState((state) => state.canUndo);
  const canRedo = useEaselState((state) => state.canRedo);
  return (
    <div className="rail-pair" dir="ltr">
      <IconButton
        icon={Undo2}
        label="Undo drawing"
        caption="Undo"
        keys="Ctrl+Z"
        disabled={!canUndo}
        onClick={() => undo(easel)}
      />
      <IconButton
        icon={Redo2}
        label="Redo drawing"
        caption="Redo"
        keys="Ctrl+Y"
        disabled={!canRedo}
        onClick={() => redo(easel)}
      />
    </div>
  );
}

export function Rail(): ReactElement {
  const side = useSettings((settings): Side => (settings.leftHanded ? 'left' : 'right'));
  const [showsLibrary, setShowsLibrary] = useState(false);
  return (
    <section className="rail" aria-label="Drawing">
      <fieldset className="rail-group" aria-label="Tools">
        {TOOL_NAMES.map((tool) => (
          <ToolButton key={tool} tool={tool} side={side} onOpenLibrary={() => setShowsLibrary(true)} />
        ))}
      </fieldset>
      <div className="rail-group">
        <Colors side={side} />
        <SizeSlider />
      </div>
      <History />
      <div className="rail-pair">
        <LayersButton />
        <Popover
          label="Pen and hands"
          side={side}
          trigger={<IconButton icon={SlidersHorizontal} label="Pen and hands" caption="Hands" />}
        >
          <PenSettings />
        </Popover>
      </div>
      <LibraryDialog open={showsLibrary} onOpenChange={setShowsLibrary} />
    </section>
  );
}
