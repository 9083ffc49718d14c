import type { ReactElement } from 'react';
import type { Mark } from '../../../shared/mural/marks.ts';
import { Button } from '../../ui/button.tsx';
import { type EaselState, useEasel, useEaselState } from '../easel/easel.ts';
import { finishTracing, hasInk, inkedGuides } from '../easel/tracing.ts';
import { SelectionBar } from './selection-bar.tsx';
import { TextBar } from './text-bar.tsx';

function TracingBar({ guide }: { guide: Mark }): ReactElement {
  const easel = useEasel();
  const isInked = useEaselState(({ tied }) => hasInk(guide, tied));
  return (
    <div className="bar" role="toolbar" aria-label="Tracing">
      <div className="bar-group">
        <span className="bar-title">{guide.tie?.label}</span>
        <span className="muted">{isInked ? 'Your ink is the mark now.' : 'Draw over the faint guide.'}</span>
        <Button look={isInked ? 'primary' : 'plain'} onClick={() => finishTracing(easel, guide)}>
          {isInked ? 'Done' : 'Keep the original'}
        </Button>
      </div>
    </div>
  );
}

function chosenGuide({ tied, tracing }: EaselState): Mark | undefined {
  return tied.find((mark) => mark.id === tracing?.guide && mark.show === 'guide') ?? inkedGuides(tied)[0];
}

/** The one bar that floats at the foot of the canvas, for whatever the artist is in the middle of. */
export function Bars(): ReactElement | null {
  const writing = useEaselState((state) => state.writing);
  const selection = useEaselState((state) => state.selection);
  const isMoving = useEaselState(({ drag, loop }) => drag !== null || loop !== null);
  const guide = useEaselState(chosenGuide);
  if (writing) return <TextBar key={writing.former?.id} writing={writing} />;
  if (selection.length > 0) return isMoving ? null : <SelectionBar selection={selection} />;
  return guide ? <TracingBar guide={guide} /> : null;
}
