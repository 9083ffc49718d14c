import { type ReactElement, type ReactNode, useState } from 'react';
import { PRACTICE_SEATS } from '../../../../shared/games/chronicles/practice.ts';
import { NewGameForm } from '../../../features/archive/new-game-form.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Box, Hint, Narration, Title } from '../../common/parts.tsx';
import { PlayingCard } from '../cards.tsx';
import { NewWar } from '../new-war.tsx';
import { CultureName, votes } from '../parts.tsx';
import { priceNote } from '../prompts/card-counts.tsx';
import { PushTargets } from '../prompts/free-play.tsx';
import { Nominees } from '../prompts/theme.tsx';
import { useWar } from '../war.ts';
import { Coach } from './coach.tsx';
import { lastSaid, latestOf } from './latest.tsx';
import { PracticeButton } from './practice-button.tsx';

const { learner } = PRACTICE_SEATS;

export function Welcome(): ReactElement {
  const { act, nameAt } = useWar();
  return (
    <>
      <Title>Try a scene</Title>
      <p>
        The <CultureName culture="croen" /> and the <CultureName culture="iho" /> are at war over the city of Seriphin.
        You will tell one night of that war, and paint it on this hide: the SKIN.
      </p>
      <p>
        You are <b>{nameAt(learner)}</b>, and the app plays the other three. Nothing here is kept, so nothing can go
        wrong.
      </p>
      <Coach>Start with the pen. Honey Mill is only a faint ring: draw a mill in it, however roughly.</Coach>
      <Button look="primary" onClick={() => act({ type: 'begin' })}>
        Begin the scene
      </Button>
    </>
  );
}

export function KeepCard(): ReactNode {
  const { view, play, act } = useWar();
  const { card, may } = view.seats[learner] ?? {};
  const swap = may?.['swap-card'];
  if (!card || card === 'hidden') return null;
  return (
    <>
      <Title>Keep your card?</Title>
      <div className="war-reading">
        <PlayingCard card={card} large />
        <p>It will shape your character: the higher, the greater their standing. The Enemy’s card stays secret.</p>
      </div>
      <Coach>Votes decide the war in the end, so spend them only on what you care about.</Coach>
      <div className="play-names">
        <Button look="primary" onClick={() => act({ type: 'deal' })}>
          Keep it and deal
        </Button>
        {swap && <Button onClick={() => play(learner, { type: 'swap-card' })}>Swap for {votes(swap.price)}</Button>}
      </div>
    </>
  );
}

export function YourPush(): ReactElement {
  const { view, play } = useWar();
  const [narration, setNarration] = useDraft('narration');
  const stake = view.seats[learner]?.may.push;
  const mayClose = !!view.may['play-on'];
  return (
    <>
      <Title>{mayClose ? 'Anything more?' : 'Your turn to push'}</Title>
      {latestOf(view).shown}
      <Coach>
        {mayClose
          ? 'Push again if you like, but the cards that you keep are the ones that you fight with.'
          : 'What does Odile do, or Pask? Say it, and tap how many cards to stake on it.'}
      </Coach>
      {mayClose && (
        <Button look="primary" onClick={() => play(null, { type: 'play-on' })}>
          I am done: let the Enemy attack
        </Button>
      )}
      {stake && (
        <Box title="Push">
          <Narration label="What they do" value={narration} onChange={setNarration} />
          <PushTargets pusher={learner} narration={narration} />
          <Hint>{priceNote(stake)}</Hint>
        </Box>
      )}
    </>
  );
}

export function YourBallot(): ReactElement {
  const { view, play } = useWar();
  return (
    <>
      <Title>What was it about?</Title>
      {lastSaid(view)}
      <Coach>
        Everyone names the purpose that marked the scene most, never their own. Backing the winner earns a Vote.
      </Coach>
      <Nominees
        seats={view.seats[learner]?.may.nominate?.nominees ?? []}
        onChoose={(nominee) => play(learner, { type: 'nominate', nominee })}
      />
    </>
  );
}

export function Farewell(): ReactElement {
  const { view } = useWar();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Title>That was a scene</Title>
      {lastSaid(view)}
      <p>
        You end with {votes(view.seats[learner]?.votes ?? 0)}. A real war is one such scene for each of 3 to 5 friends,
        with peoples and places of your own. Then everyone gives their Votes to a side, and one takes Seriphin.
      </p>
      <Button look="primary" onClick={() => setOpen(true)}>
        Begin a real war
      </Button>
      <PracticeButton label="Practise again" />
      <Hint>This practice is not kept in the archive. To keep its picture, choose Share.</Hint>
      <Dialog title="New war" open={isOpen} onOpenChange={setOpen}>
        <NewGameForm game="chronicles" Form={NewWar} />
      </Dialog>
    </>
  );
}
