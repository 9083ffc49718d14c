import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { z } from 'zod';
import { MAX_NAME_LENGTH, type SymbolEntry } from '../../shared/protocol/library.ts';
import { ask } from '../connection/connection.ts';
import { useDraft } from '../ui/draft.tsx';

/** A symbol's name, saved on Enter or on leaving. Emptied, a chart symbol takes back the library's name. */
export function NameField({ entry, label }: { entry: SymbolEntry; label: string }): ReactElement {
  const [draft, setDraft] = useDraft(`name of ${entry.id}`, null, z.string().nullable());
  const [sent, setSent] = useState<{ over: SymbolEntry; name: string } | null>(null);

  async function save(): Promise<void> {
    const name = draft?.trim();
    setDraft(null);
    if (name === undefined || name === entry.name) return;
    if (name) setSent({ over: entry, name });
    if ((await ask('library.rename', { symbol: entry.id, name: name || null })) === undefined) setSent(null);
  }

  // Closing the dialog removes the field without a blur.
  const saveOnClosing = useEffectEvent(save);
  useEffect(() => () => void saveOnClosing(), []);

  return (
    <input
      className="input"
      dir="auto"
      aria-label={label}
      maxLength={MAX_NAME_LENGTH}
      placeholder={entry.chartName ?? entry.name}
      value={draft ?? (sent?.over === entry ? sent.name : entry.name)}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={save}
      onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && save()}
    />
  );
}
