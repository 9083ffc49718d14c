import { Eye, EyeOff } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { DraftScope } from '../../ui/draft.tsx';
import { useSeated } from './seated.tsx';

interface CurtainFrameProps {
  what: string;
  /** The player whom it is for. */
  whose: string;
  /** In the page only while the curtain is open. */
  children: ReactNode;
}

export function CurtainFrame({ what, whose, children }: CurtainFrameProps): ReactElement {
  const { viewer } = useSeated();
  const [open, setOpen] = useState(false);
  return (
    <div className={`play-curtain ${open ? 'open' : ''}`}>
      <Button className="play-option" aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? <EyeOff aria-hidden /> : <Eye aria-hidden />}
        <span>
          {open ? 'Close the curtain' : `Show ${what}`}{' '}
          <small>{viewer === 'host' ? `For ${whose} alone. Everyone else, look away.` : 'Keep it to yourself.'}</small>
        </span>
      </Button>
      {open && (
        <div className="stack">
          <DraftScope name={whose}>{children}</DraftScope>
        </div>
      )}
    </div>
  );
}
