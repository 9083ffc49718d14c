// The rules' marks that a tap on the canvas does not reach.
import { Eye, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { groupBy } from '../../../shared/group-by.ts';
import { patching } from '../../../shared/mural/editing.ts';
import { isProposed, type Mark } from '../../../shared/mural/marks.ts';
import { byDepth } from '../../../shared/mural/mural.ts';
import { isBackdrop, isLinework } from '../../../shared/mural/yielding.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { useEasel, useEaselState } from '../easel/easel.ts';
import { commit, isSelectable } from '../easel/edits.ts';
import { selectAnew } from '../easel/selection.ts';
import { isRing } from '../easel/tracing.ts';

export function BackdropParts(): ReactElement | null {
  const easel = useEasel();
  const { mural } = easel.model;
  const tied = useEaselState((state) => state.tied);
  const selection = useEaselState((state) => state.selection);
  const parts = tied.filter((mark) => isBackdrop(mark, mural) && isSelectable(mural, mark)).sort(byDepth);
  if (parts.length === 0) return null;
  return (
    <section aria-label="The backdrop">
      <h4 className="eyebrow">The backdrop</h4>
      <p className="muted">Tap a part to move, recolour or redraw it.</p>
      {parts.map((part) => {
        const isChosen = selection.includes(part);
        return (
          <div key={part.id} className="layer">
            <Button
              look="quiet"
              className="layer-choice"
              aria-pressed={isChosen}
              onClick={() => selectAnew(easel, isChosen ? [] : [part])}
            >
              <span className="layer-name">{part.tie?.label}</span>
            </Button>
            <IconButton
              icon={Eye}
              label={`Hide ${part.tie?.label}`}
              caption="Hide"
              onClick={() => commit(easel, patching([part], { show: 'hidden' }))}
            />
          </div>
        );
      })}
    </section>
  );
}

/** The rules' marks of which nothing shows. One that was redrawn comes back as its ink. */
export function HiddenMarks(): ReactElement | null {
  const easel = useEasel();
  const tied = useEaselState((state) => state.tied);
  const families = [...groupBy(tied, ({ tie }) => tie?.key)];
  const hidden = families.filter(([, marks]) => marks.every(({ show }) => show === 'hidden'));
  if (hidden.length === 0) return null;

  function show(family: Mark[]): void {
    const marks = family.some(isLinework) ? family.filter((mark) => !isProposed(mark)) : family;
    commit(
      easel,
      marks.flatMap((mark) => patching([mark], { show: isProposed(mark) && isRing(mark) ? 'guide' : 'shown' })),
    );
  }

  return (
    <section aria-label="Hidden marks">
      <h4 className="eyebrow">Hidden marks</h4>
      {hidden.map(([key, family]) => (
        <div key={key} className="layer">
          <span className="layer-name">{family[0]?.tie?.label}</span>
          <IconButton
            icon={EyeOff}
            label={`Show ${family[0]?.tie?.label}`}
            caption="Show"
            onClick={() => show(family)}
          />
        </div>
      ))}
    </section>
  );
}
