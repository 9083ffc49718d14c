import { type ReactElement, useEffect, useState } from 'react';
import { type Backup, describeBackup } from '../../../shared/protocol/recovery.ts';
import type { Result } from '../../../shared/result.ts';
import { Button } from '../../ui/button.tsx';
import { go } from '../../ui/route.ts';
import './backups.css';

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeStyle: 'short' });

/** The automatic backups, and the button that restores the one chosen. `mayBeginAfresh` offers an empty archive too. */
export function BackupList({ mayBeginAfresh = false }: { mayBeginAfresh?: boolean }): ReactElement | null {
  const [backups, setBackups] = useState<Result<Backup[]>>();
  const [picked, setPicked] = useState<Backup>();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  useEffect(() => void window.seriphin?.keeping.backups().then(setBackups), []);
  if (!backups) return null;
  if (!backups.ok) return <p className="warning">{backups.reason}</p>;
  const chosen = picked ?? backups.value.find(({ campaigns }) => campaigns !== null);

  async function restore(name: string | null): Promise<void> {
    setBusy(true);
    // The page is loaded anew, and the campaign that it was on may be gone.
    go({ screen: 'home' });
    const restored = await window.seriphin?.keeping.restore(name);
    if (!restored || restored.ok) return;
    setProblem(restored.reason);
    setBusy(false);
  }

  return (
    <>
      {backups.value.length === 0 ? (
        <p className="muted">There are no backups yet. One is made every hour in which something changes.</p>
      ) : (
        <fieldset className="backups" aria-label="Backups" disabled={isBusy}>
          {backups.value.map((backup) => (
            <label key={backup.name}>
              <input
                type="radio"
                name="backup"
                checked={backup === chosen}
                disabled={backup.campaigns === null}
                onChange={() => setPicked(backup)}
              />
              <time dateTime={backup.takenAt}>{MOMENT.format(new Date(backup.takenAt))}</time>
              <small className="muted">{describeBackup(backup)}</small>
            </label>
          ))}
        </fieldset>
      )}
      {problem && (
        <p className="warning" role="alert">
          {problem}
        </p>
      )}
      <div className="row">
        {chosen && (
          <Button look="primary" disabled={isBusy} onClick={() => restore(chosen.name)}>
            {isBusy ? 'Restoring…' : 'Restore this backup'}
          </Button>
        )}
        {mayBeginAfresh && (
          <Button disabled={isBusy} onClick={() => restore(null)}>
            Begin with an empty archive
          </Button>
        )}
      </div>
    </>
  );
}
