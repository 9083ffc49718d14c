import { type FormEvent, type ReactElement, useId, useState } from 'react';
import { ask } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';

interface DatePlayedProps {
  campaign: string;
  playedOn: string;
  onClose(): void;
}

export function DatePlayedDialog({ campaign, playedOn, onClose }: DatePlayedProps): ReactElement {
  const id = useId();
  const [day, setDay] = useState(playedOn);

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    if ((await ask('archive.date', { campaign, playedOn: day || null })) === null) onClose();
  }

  return (
    <Dialog open title="Date played" onOpenChange={onClose}>
      <form className="stack" onSubmit={save}>
        <div className="field">
          <label htmlFor={id} className="field-label">
            Played on
          </label>
          <input
            id={id}
            type="date"
            className="input"
            min="1900-01-01"
            max="9999-12-31"
            value={day}
            onChange={({ target }) => setDay(target.value)}
          />
        </div>
        <p className="muted">The archive sorts by it. Left empty, it is the day that the campaign was begun.</p>
        <Button look="primary" type="submit">
          Set the date
        </Button>
      </form>
    </Dialog>
  );
}
