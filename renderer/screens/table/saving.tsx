import type { ReactElement } from 'react';
import { useConnection } from '../../connection/connection.ts';
import { useEaselState } from '../../mural/easel/easel.ts';

/** "Saved" only when the host has stored all that this screen shows. */
export function Saving(): ReactElement {
  const unsaved = useEaselState((state) => state.unsaved);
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
  return <p className="saving muted">{unsaved > 0 ? 'Saving' : 'Saved'}</p>;
}
