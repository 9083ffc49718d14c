import {
  BringToFront,
  ClipboardCopy,
  CopyPlus,
  FlipHorizontal2,
  FlipVertical2,
  ImageDown,
  Layers2,
  SendToBack,
  Trash2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { patching } from '../../../shared/mural/editing.ts';
import { scaling } from '../../../shared/mural/geometry.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import { isGuest } from '../../connection/connection.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useEasel, useEaselState } from '../easel/easel.ts';
import { marksTiedTo } from '../easel/model.ts';
import {
  changeSelection,
  copySelection,
  deleteSelection,
  duplicateSelection,
  reorderSelection,
  transformSelection,
} from '../easel/selection.ts';
import { useToExport } from '../easel/to-export.ts';
import { beginTracing, finishTracing, hasInk } from '../easel/tracing.ts';
import { MakeBrush } from './make-brush.tsx';
import { SaveStamp } from './save-stamp.tsx';

/** What is offered for a mark that the rules placed. */
function ProposalChoices({ selection }: { selection: Mark[] }): ReactElement | null {
  const easel = useEasel();
  if (!selection.every(({ tie }) => tie)) return null;
  const [key, ...otherKeys] = new Set(selection.map(({ tie }) => tie?.key));
  const family = key && otherKeys.length === 0 ? marksTiedTo(easel.model, key) : [];
  const proposed = family.find((mark) => 'art' in mark);
  const isBareGuide = proposed?.show === 'guide' && !hasInk(proposed, family);
  return (
    <div className="bar-group">
      {proposed && <span className="bar-title">{proposed.tie?.label}</span>}
      {proposed && (
        <Button look="primary" onClick={() => beginTracing(easel, proposed)}>
          Draw it myself
        </Button>
      )}
      {isBareGuide && <Button onClick={() => finishTracing(easel, proposed)}>Use it as it is</Button>}
      <Button onClick={() => changeSelection(easel, (marks) => patching(marks, { show: 'hidden' }))}>Hide</Button>
    </div>
  );
}

function MoveToLayer(): ReactElement {
  const easel = useEasel();
  const layers = useEaselState((state) => state.layers);
  return (
    <Popover label="Move to a layer" side="top" trigger={<IconButton icon={Layers2} label="Move to a layer" />}>
      {layers.toReversed().map(({ id, name, locked }) => (
        <Button
          key={id}
          disabled={locked}
          onClick={() => changeSelection(easel, (marks) => patching(marks, { layer: id }))}
        >
          {name}
        </Button>
      ))}
    </Popover>
  );
}

export function SelectionBar({ selection }: { selection: Mark[] }): ReactElement {
  const easel = useEasel();

  function copy(): void {
    copySelection(easel);
    toast('Copied. To paste, here or in another campaign, tap Select again or press Ctrl+V.');
  }

  return (
    <div className="bar" role="toolbar" aria-label={`${selection.length} selected`}>
      <ProposalChoices selection={selection} />
      <div className="bar-group tight">
        <IconButton
          icon={FlipVertical2}
          label="Flip left to right"
          onClick={() => transformSelection(easel, scaling(-1, 1))}
        />
        <IconButton
          icon={FlipHorizontal2}
          label="Flip upside down"
          onClick={() => transformSelection(easel, scaling(1, -1))}
        />
        <IconButton
          icon={BringToFront}
          label="Bring to the front"
          keys="Ctrl+]"
          onClick={() => reorderSelection(easel, 'front')}
        />
        <IconButton
          icon={SendToBack}
          label="Send to the back"
          keys="Ctrl+["
          onClick={() => reorderSelection(easel, 'back')}
        />
        <MoveToLayer />
        <IconButton icon={CopyPlus} label="Duplicate" keys="Ctrl+D" onClick={() => duplicateSelection(easel)} />
        <IconButton icon={ClipboardCopy} label="Copy" keys="Ctrl+C" onClick={copy} />
        {!isGuest && <SaveStamp />}
        {!isGuest && (
          <IconButton icon={ImageDown} label="Export" onClick={() => useToExport.setState({ marks: selection })} />
        )}
        {!isGuest && <MakeBrush />}
        <IconButton icon={Trash2} label="Delete" keys="Delete" onClick={() => deleteSelection(easel)} />
      </div>
    </div>
  );
}
