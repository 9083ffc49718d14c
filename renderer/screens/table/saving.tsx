import type { ReactElement } from 'react';
import { useConnection } from '../../connection/connection.ts';
import { useUnsentSteps } from '../../connection/steps.ts';
import { useEaselState } from '../../mural/easel/easel.ts';
import { useHasUnsentWords } from '../../ui/draft.tsx';

/** "Saved" only when the host has stored all that this screen shows. */
export function Saving(): ReactElement {
  const unsaved = useEaselState((state) => state.unsaved) + useUnsentSteps();
  const atRest = useHasUnsentWords() ? 'Draft kept' : 'Saved';
  const refused = useEaselState((state) => state.refused);
  const { connected, reason } = useConnection();
  if (!connected)
    return (
      <p className="saving warning">
        Not connected{unsaved > 0 && `, ${unsaved} waiting`}
        {reason && `. ${reason}`}
      </p>
    );
  if (refused) return <p className="saving warning">Not saved</p>;
  return <p className="saving muted">{unsaved > 0 ? 'Saving' : atRest}</p>;
}
