import { type ReactElement, useEffect, useState } from 'react';
import type { TableView } from '../../../shared/protocol/table.ts';
import { PROMPT_HEADING } from '../../ui/focus.ts';

/** Tells a screen reader of each step and of whose turn follows, even while the game is folded away. */
export function Announcer({ table: { step, undo } }: { table: TableView }): ReactElement {
  const [news, setNews] = useState('');
  useEffect(() => {
    const now = document.querySelector(PROMPT_HEADING)?.textContent;
    setNews([undo && `Last step: ${undo.label}.`, now && `Now: ${now}`].filter(Boolean).join(' '));
  }, [step]);
  return (
    <p className="announcer visually-hidden" aria-live="polite" aria-atomic>
      {news}
    </p>
  );
}
