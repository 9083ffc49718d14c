import type { ReactElement, ReactNode } from 'react';
import type { View } from '../../../shared/games/chronicles/view.ts';
import { listed } from '../../../shared/words.ts';
import { Button } from '../../ui/button.tsx';
import { useDraft } from '../../ui/draft.tsx';
import type { SeatAtTable } from '../common/game-ui.ts';
import { Box, Hint, Narration, Title } from '../common/parts.tsx';
import { PlayingCard } from './cards.tsx';
import { Curtain } from './curtain.tsx';
import { headlineOf } from './headlines.ts';
import { votes } from './parts.tsx';
import { priceNote } from './prompts/card-counts.tsx';
import { EnemyBox, PushTargets } from './prompts/free-play.tsx';
import { Laid } from './prompts/pushes.tsx';
import { Nominees } from './prompts/theme.tsx';
import { BallotResult, BattleResult, PushResult, TallyResult } from './results.tsx';
import { useWar } from './war.ts';

/** Whether play cannot go on without this device's seat. In free play anyone may act, but nobody has to. */
export function awaits({ table, viewer }: SeatAtTable): boolean {
  const { stage, turn, seats } = table.view as View;
  return typeof viewer === 'number' && ((turn === viewer && stage !== 'free-play') || !!seats[viewer]?.may.nominate);
}

/** Whatever lies face up on the table. */
function OnTheTable(): ReactNode {
  const { stage, scene, war } = useWar().view;
  if (war) return <TallyResult />;
  if (scene?.push) return <Laid />;
  if (scene?.results.nominees) return <BallotResult />;
  return stage === 'loot' || stage === 'aftermath' || stage === 'ballot' ? <BattleResult /> : <PushResult />;
}

function Waiting(): ReactElement {
  const { view, actor } = useWar();
  const voters = view.seats.filter(({ may }) => may.nominate).map(({ name }) => name);
  const awaited = voters.length > 0 ? listed(voters) : (actor?.name ?? 'the host’s screen');
  return (
    <>
      <Title>{headlineOf(view)}</Title>
      {view.stage !== 'over' && view.stage !== 'free-play' && <Hint>Waiting for {awaited}.</Hint>}
      <OnTheTable />
    </>
  );
}

function OwnCard({ seat }: { seat: number }): ReactElement {
  const { view, play } = useWar();
  const { card, may } = view.seats[seat] ?? {};
  const swap = may?.['swap-card'];
  return (
    <>
      <Title>Keep your card?</Title>
      {card && card !== 'hidden' ? (
        <div className="war-reading">
          <PlayingCard card={card} large />
          <p>It will shape your character: the higher, the greater their standing.</p>
        </div>
      ) : (
        <Curtain />
      )}
      {swap && <Button onClick={() => play(seat, { type: 'swap-card' })}>Swap for {votes(swap.price)}</Button>}
      <Hint>When everyone is content, the host deals.</Hint>
    </>
  );
}

function OwnFreePlay({ seat }: { seat: number }): ReactElement {
  const { view } = useWar();
  const [narration, setNarration] = useDraft('narration');
  const stake = view.seats[seat]?.may.push;
  return (
    <>
      <Title>Free play</Title>
      <PushResult />
      {seat === view.scene?.enemy && <EnemyBox narration={narration} />}
      {stake && (
        <Box title="Push">
          <Hint>Say what another’s character does, and tap how many cards you stake on it.{priceNote(stake)}</Hint>
          <PushTargets pusher={seat} narration={narration} />
        </Box>
      )}
      <Narration label="In words" value={narration} onChange={setNarration} />
    </>
  );
}

function OwnBallot({ seat, nominees }: { seat: number; nominees: number[] }): ReactElement {
  const { play } = useWar();
  return (
    <>
      <Title>What was it about?</Title>
      <p>Name the purpose that marked this scene most. Nobody sees your choice until every ballot is in.</p>
      <Nominees seats={nominees} onChoose={(nominee) => play(seat, { type: 'nominate', nominee })} />
    </>
  );
}

/** A device is asked only for its own seat's part. On its turn that is the `usual` prompt. */
export function DevicePrompt({ usual }: { usual: ReactNode }): ReactNode {
  const { view, viewer: seat } = useWar();
  if (typeof seat !== 'number') return <Waiting />;
  const nominees = view.seats[seat]?.may.nominate?.nominees;
  if (nominees) return <OwnBallot seat={seat} nominees={nominees} />;
  if (view.stage === 'swap') return <OwnCard seat={seat} />;
  if (view.stage === 'free-play') return <OwnFreePlay seat={seat} />;
  return view.turn === seat ? usual : <Waiting />;
}
