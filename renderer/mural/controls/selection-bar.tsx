import {
  ClipboardCopy,
  CopyPlus,
  Group,
  ImageDown,
  Layers2,
  LogIn,
  LogOut,
  SquareArrowOutUpRight,
  Trash2,
  Ungroup,
} from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { patching } from '../../../shared/mural/editing.ts';
import { scaling } from '../../../shared/mural/geometry.ts';
import { canGroup } from '../../../shared/mural/groups.ts';
import { isProposed, type Mark } from '../../../shared/mural/marks.ts';
import { isGuest } from '../../connection/connection.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useEasel, useEaselState } from '../easel/easel.ts';
import {
  canUngroup,
  enterGroup,
  groupSelection,
  leaveGroup,
  selectedGroup,
  takeOutSelection,
  ungroupSelection,
} from '../easel/groups.ts';
import {
  changeSelection,
  copySelection,
  deleteSelection,
  duplicateSelection,
  reorderSelection,
  selectionBox,
  transformSelection,
} from '../easel/selection.ts';
import { useToExport } from '../easel/to-export.ts';
import { handlesOf } from '../tools/handles.ts';
import { MakeBrush } from './make-brush.tsx';
import { ProposalChoices } from './proposal-choices.tsx';
import { SaveStamp } from './save-stamp.tsx';
import { StrokeStyle } from './stroke-style.tsx';
import { useBar } from './use-bar.ts';

function Grouping({ selection }: { selection: Mark[] }): ReactElement {
  const easel = useEasel();
  const entered = useEaselState((state) => state.entered);
  const isInside = entered.length > 0;
  return (
    <>
      {canGroup(selection, entered) && (
        <IconButton icon={Group} label="Group" caption="Group" keys="Ctrl+G" onClick={() => groupSelection(easel)} />
      )}
      {canUngroup({ selection, entered }) && (
        <IconButton
          icon={Ungroup}
          label="Ungroup"
          caption="Ungroup"
          keys="Ctrl+Shift+G"
          onClick={() => ungroupSelection(easel)}
        />
      )}
      {selectedGroup({ selection, entered }) && (
        <IconButton icon={LogIn} label="Enter the group" caption="Enter" onClick={() => enterGroup(easel)} />
      )}
      {isInside && (
        <IconButton
          icon={LogOut}
          label="Leave the group"
          caption="Leave"
          keys="Esc"
          onClick={() => leaveGroup(easel)}
        />
      )}
      {isInside && !selection.every(isProposed) && (
        <IconButton
          icon={SquareArrowOutUpRight}
          label="Take out of the group"
          caption="Take out"
          onClick={() => takeOutSelection(easel)}
        />
      )}
    </>
  );
}

function Arrange({ selection }: { selection: Mark[] }): ReactElement {
  const easel = useEasel();
  const layers = useEaselState((state) => state.layers);
  return (
    <Popover label="Arrange" side="top" trigger={<IconButton icon={Layers2} label="Arrange" caption="Arrange" />}>
      <div className="bar-choices">
        <Button onClick={() => transformSelection(easel, scaling(-1, 1))}>Flip left to right</Button>
        <Button onClick={() => transformSelection(easel, scaling(1, -1))}>Flip upside down</Button>
        <Button onClick={() => reorderSelection(easel, 'front')}>Bring to the front</Button>
        <Button onClick={() => reorderSelection(easel, 'back')}>Send to the back</Button>
      </div>
      <h4 className="eyebrow">Move to a layer</h4>
      <div className="bar-choices">
        {layers.toReversed().map(({ id, name, locked, hidden }) => (
          <Button
            key={id}
            disabled={locked || hidden}
            aria-pressed={selection.every(({ layer }) => layer === id)}
            onClick={() => changeSelection(easel, (marks) => patching(marks, { layer: id }))}
          >
            <span className="layer-name">{name}</span>
          </Button>
        ))}
      </div>
    </Popover>
  );
}

export function SelectionBar({ selection }: { selection: Mark[] }): ReactElement {
  const easel = useEasel();
  const isInside = useEaselState(({ entered }) => entered.length > 0);
  const strokes = useMemo(() => selection.filter((mark) => mark.kind === 'stroke'), [selection]);
  const bar = useBar((state) => {
    const box = selectionBox(easel);
    return box ? handlesOf(box, state) : [];
  });

  function copy(): void {
    copySelection(easel);
    toast('Copied. To paste, here or in another campaign, tap Select again or press Ctrl+V.');
  }

  return (
    <div {...bar} className="bar" role="toolbar" aria-label={`${selection.length} selected`}>
      {!isInside && <ProposalChoices selection={selection} />}
      <div className="bar-group tight">
        <Grouping selection={selection} />
        <StrokeStyle strokes={strokes} />
        <Arrange selection={selection} />
        <IconButton
          icon={CopyPlus}
          label="Duplicate"
          caption="Duplicate"
          keys="Ctrl+D"
          onClick={() => duplicateSelection(easel)}
        />
        <IconButton icon={ClipboardCopy} label="Copy" caption="Copy" keys="Ctrl+C" onClick={copy} />
        {!isGuest && <SaveStamp />}
        {!isGuest && (
          <IconButton
            icon={ImageDown}
            label="Export"
            caption="Export"
            onClick={() => useToExport.setState({ marks: selection })}
          />
        )}
        {!isGuest && <MakeBrush />}
        <IconButton
          icon={Trash2}
          label="Delete"
          caption="Delete"
          keys="Delete"
          onClick={() => deleteSelection(easel)}
        />
      </div>
    </div>
  );
}
