import type { ReactElement } from 'react';
import { patching } from '../../../shared/mural/editing.ts';
import { isProposed, type Mark } from '../../../shared/mural/marks.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useEasel, useEaselState } from '../easel/easel.ts';
import { marksTiedTo } from '../easel/model.ts';
import { changeSelection } from '../easel/selection.ts';
import { beginTracing, finishTracing, hasInk, isRing, restoreOriginal } from '../easel/tracing.ts';

export function RestoreOriginal({ proposed }: { proposed: Mark }): ReactElement | null {
  const easel = useEasel();
  const isRedrawn = useEaselState(({ tied }) => proposed.show !== 'shown' && hasInk(proposed, tied));
  if (!isRedrawn || isRing(proposed)) return null;

  function restore(): void {
    restoreOriginal(easel, proposed);
    toast('The original is back in place of your drawing. Undo brings the drawing back.');
  }

  return <Button onClick={restore}>Restore the original</Button>;
}

/** What is offered for a mark that the rules placed, and for a drawing of one. */
export function ProposalChoices({ selection }: { selection: Mark[] }): ReactElement | null {
  const easel = useEasel();
  if (!selection.every(({ tie }) => tie)) return null;
  const [key, ...otherKeys] = new Set(selection.map(({ tie }) => tie?.key));
  const family = key && otherKeys.length === 0 ? marksTiedTo(easel.model, key) : [];
  const proposed = family.find(isProposed);
  const isInked = proposed && hasInk(proposed, family);
  return (
    <div className="bar-group">
      {proposed && <span className="bar-title">{proposed.tie.label}</span>}
      {proposed && (proposed.show === 'shown' || !isInked) && (
        <Button look="primary" onClick={() => beginTracing(easel, proposed)}>
          Draw it myself
        </Button>
      )}
      {proposed?.show === 'guide' && !isInked && !isRing(proposed) && (
        <Button onClick={() => finishTracing(easel, proposed)}>Use it as it is</Button>
      )}
      {proposed && <RestoreOriginal proposed={proposed} />}
      <Button onClick={() => changeSelection(easel, (marks) => patching(marks, { show: 'hidden' }))}>Hide</Button>
    </div>
  );
}
