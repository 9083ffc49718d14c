import { PanelRightClose, PanelRightOpen } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import { infoOf } from '../../../shared/games/registry.ts';
import type { GuestStatus } from '../../../shared/protocol/guests.ts';
import { PauseButton } from '../../features/safety/pause-button.tsx';
import type { GameUi, SeatAtTable } from '../../games/common/game-ui.ts';
import { GAME_UIS } from '../../games/registry.ts';
import { EaselContext, setReadOnly } from '../../mural/easel/easel.ts';
import { Skin } from '../../mural/stage/skin.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Announcer } from '../table/announcer.tsx';
import { seatAt } from '../table/seat-at.ts';
import { TableFrame } from '../table/table-frame.tsx';
import { useTable } from '../table/use-table.ts';
import { ConnectionLine } from './connection-line.tsx';
import { DoodleBar } from './doodle-bar.tsx';
import { Heading } from './heading.tsx';
import { useIsPhone } from './screen-size.ts';

type Admitted = Extract<GuestStatus, { is: 'admitted' }>;

interface ScreenProps {
  game: GameUi | undefined;
  seat: SeatAtTable;
  /** Why this device may not draw, if it may not. */
  noPen: string;
}

function whyNoPen(game: string, { mayDraw, penHolder }: Admitted): string {
  if (mayDraw) return '';
  const holder = (penHolder && infoOf(game)?.pens[penHolder]) ?? 'Somebody else';
  return `${holder} has the pen, so this device can only look. The host says who may draw.`;
}

function Phone({ game, seat, noPen }: ScreenProps): ReactElement {
  const [tab, setTab] = useState(game ? 'play' : 'mural');
  const isAwaited = game?.awaits(seat) ?? false;
  return (
    <main className="phone" data-tab={tab}>
      <header className="top-bar">
        <Heading title={seat.table.title} />
      </header>
      {game && (
        <div className="phone-play" data-play>
          <game.Seats {...seat} />
          <game.Panel {...seat} />
        </div>
      )}
      {game && <Announcer table={seat.table} />}
      {tab === 'mural' && (
        <div className="phone-mural">
          <div className="canvas">
            <Skin />
          </div>
          {noPen ? <p className="muted">{noPen}</p> : <DoodleBar />}
        </div>
      )}
      {game && (
        <nav className="phone-tabs">
          <Button look="quiet" aria-current={tab === 'play'} data-awaited={isAwaited} onClick={() => setTab('play')}>
            {isAwaited ? 'Your turn' : 'Play'}
          </Button>
          <Button look="quiet" aria-current={tab === 'mural'} onClick={() => setTab('mural')}>
            Mural
          </Button>
        </nav>
      )}
    </main>
  );
}

function Tablet({ game, seat, noPen }: ScreenProps): ReactElement {
  const [folded, setFolded] = useState(false);
  return (
    <TableFrame game={game} seat={seat} folded={folded}>
      <header className="top-bar">
        <Heading title={seat.table.title} />
        {folded && game?.awaits(seat) && (
          <Button look="primary" onClick={() => setFolded(false)}>
            Your turn
          </Button>
        )}
        {game && (
          <IconButton
            icon={folded ? PanelRightOpen : PanelRightClose}
            label={folded ? 'Show the game' : 'Fold the game away'}
            onClick={() => setFolded(!folded)}
          />
        )}
      </header>
      <div className="no-pen" aria-live="polite">
        {noPen && <p>{noPen}</p>}
      </div>
    </TableFrame>
  );
}

function Unopened({ reason }: { reason: string | undefined }): ReactElement {
  return (
    <main className="join stack">
      <p>{reason ?? 'Fetching the mural…'}</p>
      <ConnectionLine />
      {reason && <Button onClick={() => location.reload()}>Try again</Button>}
      <PauseButton />
    </main>
  );
}

export function GuestTable(status: Admitted): ReactElement {
  const { campaign, seat, mayDraw } = status;
  const opened = useTable(campaign);
  const Screen = useIsPhone() ? Phone : Tablet;
  const easel = opened?.ok ? opened.value.easel : null;
  useLayoutEffect(() => {
    if (easel) setReadOnly(easel, !mayDraw);
  }, [easel, mayDraw]);
  if (!opened?.ok) return <Unopened reason={opened?.reason} />;
  const { game } = opened.value.table;
  return (
    <EaselContext value={easel}>
      <Screen game={GAME_UIS[game]} seat={seatAt(opened.value, seat ?? 'watcher')} noPen={whyNoPen(game, status)} />
    </EaselContext>
  );
}
