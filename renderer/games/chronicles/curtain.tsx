import type { ReactNode } from 'react';
import type { Card } from '../../../shared/games/chronicles/cards.ts';
import { warSymbol } from '../../../shared/games/chronicles/terms.ts';
import type { Secrets } from '../../../shared/games/chronicles/view.ts';
import { SymbolIcon } from '../../stamps/symbol-icon.tsx';
import { CurtainFrame } from '../common/curtain-frame.tsx';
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
  const { view, nameAt, keepsSecretsOf } = useWar();
  if (!view.scene) return null;
  const { enemy } = view.scene;
  if (!keepsSecretsOf(enemy))
    return (
      <Hint>
        {nameAt(enemy)} sees {what} on their own device.
      </Hint>
    );
  return (
    <CurtainFrame what={what} whose={nameAt(enemy)}>
      <Behind seat={enemy}>
        {(secrets) => (
          <>
            <GlyphOfWar card={secrets.glyphOfWar} />
            {children?.(secrets)}
          </>
        )}
      </Behind>
    </CurtainFrame>
  );
}
