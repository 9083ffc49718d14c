import { ClipboardPaste, Ellipsis, type LucideIcon, Shield, Tv } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Bounds } from '../../../shared/protocol/guests.ts';
import { openDisplay } from '../../desktop/open-display.ts';
import { pasteDoodle, usePastedDoodles } from '../../features/photo/doodle.ts';
import { BoundsDialog } from '../../features/safety/bounds-dialog.tsx';
import { useEasel } from '../../mural/easel/easel.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';

interface Entry {
  icon: LucideIcon;
  name: string;
  detail: string;
  run(): void;
}

export function MoreMenu({ campaign, bounds }: { campaign: string; bounds: Bounds }): ReactElement {
  const easel = useEasel();
  const [shown, setShown] = useState<'menu' | 'bounds' | null>(null);
  usePastedDoodles(easel);

  const entries: Entry[] = [
    { icon: Tv, name: 'Table display', detail: 'For a TV or a screen share', run: () => openDisplay(campaign) },
    { icon: Shield, name: 'Lines and veils', detail: 'What stays out of the story', run: () => setShown('bounds') },
    { icon: ClipboardPaste, name: 'Paste a doodle', detail: 'From the clipboard', run: () => pasteDoodle(easel) },
  ];

  function choose({ run }: Entry): void {
    setShown(null);
    run();
  }

  return (
    <>
      <Popover
        label="More for the table"
        open={shown === 'menu'}
        onOpenChange={(open) => setShown(open ? 'menu' : null)}
        trigger={<IconButton icon={Ellipsis} label="More for the table" />}
      >
        {entries.map((entry) => (
          <Button key={entry.name} look="quiet" className="more-entry" onClick={() => choose(entry)}>
            <entry.icon size={22} strokeWidth={1.75} aria-hidden />
            <span>
              {entry.name} <small className="muted">{entry.detail}</small>
            </span>
          </Button>
        ))}
      </Popover>
      {shown === 'bounds' && <BoundsDialog campaign={campaign} bounds={bounds} onClose={() => setShown(null)} />}
    </>
  );
}
