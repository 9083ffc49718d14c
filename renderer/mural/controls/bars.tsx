import { type ReactElement, useEffect } from 'react';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { cornersOf } from '../../../shared/mural/geometry.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import { Button } from '../../ui/button.tsx';
import { useEasel, useEaselState } from '../easel/easel.ts';
import { enteredBox, leaveGroup } from '../easel/groups.ts';
import { finishTracing, hasInk, inkedGuides, isRing, tracedGuide, watchTracing } from '../easel/tracing.ts';
import { RestoreOriginal } from './proposal-choices.tsx';
import { SelectionBar } from './selection-bar.tsx';
import { TextBar } from './text-bar.tsx';
import { useBar } from './use-bar.ts';

function TracingBar({ guide }: { guide: Mark }): ReactElement {
  const easel = useEasel();
  const isInked = useEaselState(({ tied }) => hasInk(guide, tied));
  const bar = useBar(() => cornersOf(boundsOf(guide, easel.model.mural)));
  return (
    <div {...bar} className="bar" role="toolbar" aria-label="Tracing">
      <div className="bar-group">
        <span className="bar-title">{guide.tie?.label}</span>
        <span className="muted">{isInked ? 'Your ink is the mark now.' : 'Draw over the faint guide.'}</span>
        <RestoreOriginal proposed={guide} />
        <Button look={isInked ? 'primary' : 'plain'} onClick={() => finishTracing(easel, guide)}>
          {isInked || isRing(guide) ? 'Done' : 'Keep the original'}
        </Button>
      </div>
    </div>
  );
}

function GroupBar(): ReactElement {
  const easel = useEasel();
  const bar = useBar(() => cornersOf(enteredBox(easel)));
  return (
    <div {...bar} className="bar" role="toolbar" aria-label="Inside a group">
      <div className="bar-group">
        <span className="bar-title">Inside a group</span>
        <span className="muted">Tap or lasso its parts.</span>
        <Button onClick={() => leaveGroup(easel)}>Leave the group</Button>
      </div>
    </div>
  );
}

/** The one bar that floats on the canvas, for whatever the artist is in the middle of. */
export function Bars(): ReactElement | null {
  const easel = useEasel();
  const writing = useEaselState((state) => state.writing);
  const selection = useEaselState((state) => state.selection);
  const isInside = useEaselState(({ entered }) => entered.length > 0);
  const isMoving = useEaselState(({ drag, loop }) => drag !== null || loop !== null);
  const guide = useEaselState((state) => tracedGuide(state) ?? inkedGuides(state.tied)[0]);
  useEffect(() => watchTracing(easel), [easel]);
  if (writing) return <TextBar key={writing.former?.id} writing={writing} />;
  if (selection.length > 0) return isMoving ? null : <SelectionBar selection={selection} />;
  if (isInside) return <GroupBar />;
  return guide ? <TracingBar guide={guide} /> : null;
}
