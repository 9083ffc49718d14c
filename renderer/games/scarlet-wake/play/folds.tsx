import { ChevronDown, ChevronRight, Lock } from 'lucide-react';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { z } from 'zod';
import { Button } from '../../../ui/button.tsx';
import { DraftScope, useDraft } from '../../../ui/draft.tsx';
import './folds.css';

/** One thing that may be done. It unfolds a `form`, or is done at a tap, or is `barred` for a reason. */
export interface Fold {
  title: string;
  price?: string;
  detail?: string;
  form?: ReactNode;
  onChoose?(): void;
  barred?: string | undefined;
}

function Unfolding({ fold, isOpen, onToggle }: { fold: Fold; isOpen: boolean; onToggle(): void }): ReactElement {
  const { title, price, detail, form, onChoose } = fold;
  const item = useRef<HTMLLIElement>(null);
  function toggle(): void {
    flushSync(onToggle);
    item.current?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <li ref={item} className="wake-fold" data-open={isOpen}>
      <Button className="play-option" aria-expanded={form ? isOpen : undefined} onClick={onChoose ?? toggle}>
        <span>
          {title} {detail && <small>{detail}</small>}
        </span>
        {price && <em>{price}</em>}
        {form ? <ChevronDown size={18} aria-hidden /> : <ChevronRight size={18} aria-hidden />}
      </Button>
      {isOpen && (
        <div className="stack">
          <DraftScope name={title}>{form}</DraftScope>
        </div>
      )}
    </li>
  );
}

function namesOf(folds: Fold[]): string {
  return [...new Set(folds.map(({ title, price }) => (price ? `${title} (${price})` : title)))].join(', ');
}

function Barred({ what, reason }: { what: string; reason: string }): ReactElement {
  return (
    <li className="wake-barred">
      <Lock size={15} aria-label="Barred" role="img" />
      <p>
        <b>{what}</b>
        {reason.startsWith(what) ? reason.slice(what.length) : `: ${reason}`}
      </p>
    </li>
  );
}

interface FoldsProps {
  folds: (Fold | false | undefined)[];
  /** The title of the one that is open to begin with. */
  first?: string;
  /** Tells these from a prompt's other folds. Under a new name they are closed again. */
  name?: string;
}

/** What may be done comes first, one form open at a time. What is barred follows, each reason given once. */
export function Folds({ folds, first = '', name = '' }: FoldsProps): ReactNode {
  const [open, setOpen] = useDraft(`open fold ${name}`, { [first]: true }, z.record(z.string(), z.boolean()));
  const shown = folds.filter((fold) => !!fold);
  const reasons = new Set(shown.flatMap(({ barred }) => barred ?? []));
  const offered = shown.filter(({ barred, form, onChoose }) => !barred && (form || onChoose));
  if (offered.length + reasons.size === 0) return null;
  return (
    <ul className="play-options">
      {offered.map((fold) => (
        <Unfolding
          key={fold.title}
          fold={fold}
          isOpen={!!open[fold.title]}
          onToggle={() => setOpen({ [fold.title]: !open[fold.title] })}
        />
      ))}
      {[...reasons].map((reason) => (
        <Barred key={reason} reason={reason} what={namesOf(shown.filter(({ barred }) => barred === reason))} />
      ))}
    </ul>
  );
}
