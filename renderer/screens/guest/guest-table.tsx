import { PanelRightClose, PanelRightOpen } from 'lucide-react';
import { type ReactElement, useState, useSyncExternalStore } from 'react';
import type { GuestStatus } from '../../../shared/protocol/guests.ts';
import { useConnection } from '../../connection/connection.ts';
import { PauseButton, PauseCard } from '../../features/safety/pause.tsx';
import type { GameUi, SeatAtTable } from '../../games/common/game-ui.ts';
import { GAME_UIS } from '../../games/registry.ts';
import { EaselContext } from '../../mural/easel/easel.ts';
import { Skin } from '../../mural/stage/skin.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Announcer } from '../table/announcer.tsx';
import { Saving } from '../table/saving.tsx';
import { seatAt } from '../table/seat-at.ts';
import { TableFrame } from '../table/table-frame.tsx';
import { type OpenTable, useTable } from '../table/use-table.ts';
import { DoodleBar } from './doodle-bar.tsx';

type Admitted = Extract<GuestStatus, { is: 'admitted' }>;

interface ScreenProps extends OpenTable {
  game: GameUi | undefined;
  seat: SeatAtTable;
}

const PHONE = matchMedia('(width < 700px), (height < 520px)');

function watchPhone(onChange: () => void): () => void {
  PHONE.addEventListener('change', onChange);
  return () => PHONE.removeEventListener('change', onChange);
}

function Heading({ table, presence }: OpenTable): ReactElement {
  const connected = useConnection((state) => state.connected);
  return (
    <>
      <div className="guest-heading">
        <h1>{table.title}</h1>
        <div role="status" data-connected={connected}>
          {connected && <p className="muted">Connected ·</p>}
          <Saving />
        </div>
      </div>
      <PauseButton campaign={table.id} presence={presence} />
    </>
  );
}

function Phone({ game, seat, ...open }: ScreenProps): ReactElement {
  const [tab, setTab] = useState(game ? 'play' : 'mural');
  const isAwaited = game?.awaits(seat) ?? false;
  return (
    <main className="phone" data-tab={tab}>
      <header className="top-bar">
        <Heading {...open} />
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
          {open.easel.readOnly ? (
            <p className="muted">You can look and pinch. The host says who may draw.</p>
          ) : (
            <DoodleBar />
          )}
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

function Tablet({ game, seat, ...open }: ScreenProps): ReactElement {
  const [folded, setFolded] = useState(false);
  return (
    <TableFrame game={game} seat={seat} presence={open.presence} folded={folded}>
      <header className="top-bar">
        <Heading {...open} />
        {open.easel.readOnly && <p className="muted roomy">The host says who may draw</p>}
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
    </TableFrame>
  );
}

export function GuestTable({ campaign, seat, mayDraw }: Admitted): ReactElement {
  const opened = useTable(campaign, { readOnly: !mayDraw });
  const Screen = useSyncExternalStore(watchPhone, () => PHONE.matches) ? Phone : Tablet;
  if (!opened?.ok) return <p className="join">{opened ? opened.reason : 'Fetching the mural…'}</p>;
  const { table, easel, presence } = opened.value;
  return (
    <EaselContext value={easel}>
      <Screen {...opened.value} game={GAME_UIS[table.game]} seat={seatAt(opened.value, seat ?? 'watcher')} />
      <PauseCard campaign={campaign} presence={presence} />
    </EaselContext>
  );
}
