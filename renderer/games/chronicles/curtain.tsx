import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Card } from '../../../shared/games/chronicles/cards.ts';
import { warSymbol } from '../../../shared/games/chronicles/terms.ts';
import type { Secrets } from '../../../shared/games/chronicles/view.ts';
import { SymbolIcon } from '../../library/symbol-icon.tsx';
import { Button } from '../../ui/button.tsx';
import { Hint } from '../common/parts.tsx';
import { PlayingCard } from './cards.tsx';
import { SymbolName } from './parts.tsx';
import { useSecrets, useWar } from './war.ts';

interface BehindProps {
  seat: number;
  children(secrets: Secrets): ReactNode;
}

/** The secrets are asked for when this mounts, and leave the page with it. */
export function Behind({ seat, children }: BehindProps): ReactNode {
  const secrets = useSecrets(seat);
  return secrets && children(secrets);
}

export function GlyphOfWar({ card }: { card: Card | null }): ReactNode {
  if (!card) return null;
  return (
    <span className="war-glyph">
      <PlayingCard card={card} />
      <SymbolIcon id={warSymbol(card)} size={36} />
      <b>
        <SymbolName id={warSymbol(card)} />
      </b>
    </span>
  );
}

interface CurtainProps {
  /** What it hides; the Glyph of War, unless `children` show more. */
  what?: string;
  children?(secrets: Secrets): ReactNode;
}

export function Curtain({ what = 'the Glyph of War', children }: CurtainProps): ReactNode {
  const { view, viewer, nameAt, keepsSecretsOf } = useWar();
  const [open, setOpen] = useState(false);
  if (!view.scene) return null;
  const { enemy } = view.scene;
  if (!keepsSecretsOf(enemy))
    return (
      <Hint>
        {nameAt(enemy)} sees {what} on their own device.
      </Hint>
    );
  return (
    <div className={`play-curtain ${open ? 'open' : ''}`}>
      <Button className="play-option" aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? <EyeOff aria-hidden /> : <Eye aria-hidden />}
        <span>
          {open ? 'Close the curtain' : `Show ${what}`}{' '}
          <small>
            {viewer === 'host' ? `For ${nameAt(enemy)} alone. Everyone else, look away.` : 'Keep it to yourself.'}
          </small>
        </span>
      </Button>
      {open && (
        <div className="stack">
          <Behind seat={enemy}>
            {(secrets) => (
              <>
                <GlyphOfWar card={secrets.glyphOfWar} />
                {children?.(secrets)}
              </>
            )}
          </Behind>
        </div>
      )}
    </div>
  );
}
