import type { ReactElement } from 'react';
import { ArtIcon } from '../../stamps/symbol-icon.tsx';
import { useEaselState } from '../easel/easel.ts';
import { useSettings } from '../easel/settings.ts';
import { artToStamp } from '../tools/stamp.ts';

/** The stamp in hand, at the size and in the colour that a tap would give it. */
export function StampGhost(): ReactElement | null {
  const entry = useEaselState((state) => state.stamp);
  const zoom = useEaselState((state) => state.camera.scale);
  const settings = useSettings();
  if (!entry) return null;
  return (
    <div className="stamp-ghost" style={{ color: settings.color }}>
      <ArtIcon art={artToStamp(entry, settings)} size={settings.stamp * zoom} />
    </div>
  );
}
