import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { z } from 'zod';
import { counted } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Box, Hint, NarratedForm, Narration, Title } from '../../common/parts.tsx';
import { Curtain } from '../curtain.tsx';
import { PushResult } from '../results.tsx';
import { useWar } from '../war.ts';
import { CardCounts, priceNote } from './card-counts.tsx';

export function FirstOmenPrompt(): ReactElement {
  const { actor, act } = useWar();
  return (
    <>
      <Title>{actor?.name} gives the first omen</Title>
      <p>
        Check your Glyph of War and decide how the other people will strike. Then hint at it aloud: a sound, a smell, a
        stranger’s word. Give nothing away, and harm no principal character yet.
      </p>
      <Curtain />
      <NarratedForm
        label="The omen"
        submit="Play the omen"
        onSubmit={(narration) => act({ type: 'omen', narration })}
      />
      <Hint>Each omen lays a card on the attackers’ emblem, which the Enemy can later swap into the attack.</Hint>
    </>
  );
}

interface Told {
  narration: string;
}

/** Each character that a seat may push, with the cards that it could lay. */
export function PushTargets({ pusher, narration }: Told & { pusher: number }): ReactNode {
  const { view, play, shortNameAt } = useWar();
  const stake = view.seats[pusher]?.may.push;
  return stake?.targets.map((target) => {
    const { name, character } = view.seats[target] ?? {};
    return (
      <div key={target} className="war-target">
        <span>
          <b>{character}</b> <span className="muted">{shortNameAt(target)}</span>
        </span>
        <CardCounts
          action={`Push ${name} with`}
          stake={stake}
          onChoose={(cards) => play(pusher, { type: 'push', target, cards, narration })}
        />
      </div>
    );
  });
}

function PushBox({ narration }: Told): ReactElement {
  const { view, shortNameAt } = useWar();
  const [pusher, setPusher] = useDraft('pusher', null, z.int().nullable());
  const stake = pusher === null ? undefined : view.seats[pusher]?.may.push;
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (pusher !== null) end.current?.scrollIntoView({ block: 'nearest' });
  }, [pusher]);
  return (
    <Box title="Who pushes?">
      <div className="play-names">
        {view.seats.map(({ name, may }, seat) => (
          <Button
            key={name}
            aria-pressed={seat === pusher}
            disabled={!may.push}
            onClick={() => setPusher(seat === pusher ? null : seat)}
          >
            {shortNameAt(seat)}
          </Button>
        ))}
      </div>
      {pusher !== null && <PushTargets key={pusher} pusher={pusher} narration={narration} />}
      <div ref={end}>
        <Hint>
          {stake
            ? `Under the character pushed, tap how many cards to lay.${priceNote(stake)}`
            : 'To push, say what another player’s character does, and stake cards on it. A push can win Votes, but cards spent now are missed in the battle.'}
        </Hint>
      </div>
    </Box>
  );
}

export function EnemyBox({ narration }: Told): ReactNode {
  const { view, actor, act, offer } = useWar();
  const [closing, setClosing] = useState(false);
  const omen = offer('omen');
  if (!omen) return null;
  if (closing) {
    return (
      <Box title="Does anyone still want to push?">
        <Hint>Closing discards one omen. The Enemy then attacks with {offer('close')?.attackHand} cards.</Hint>
        <div className="play-names">
          <Button look="primary" onClick={() => act({ type: 'close', agreed: true })}>
            Nobody: attack
          </Button>
          <Button onClick={() => setClosing(false)}>Play on</Button>
        </div>
      </Box>
    );
  }
  return (
    <Box title={`${actor?.name}, the Enemy, holds ${counted(omen.held, 'omen')}`}>
      <div className="play-names">
        <Button onClick={() => act({ type: 'omen', narration })}>Play an omen</Button>
        <Button onClick={() => setClosing(true)}>Close the scene</Button>
      </div>
      <Hint>
        An omen hints at what is coming and joins the {view.scene?.onEmblem} on the emblem. The last starts the attack.
      </Hint>
    </Box>
  );
}

export function FreePlayPrompt(): ReactElement {
  const { view } = useWar();
  const [narration, setNarration] = useDraft('narration');
  return (
    <>
      <Title>Free play</Title>
      {view.scene?.results.push ? (
        <PushResult />
      ) : (
        <p>
          Talk the scene out. Say what your own character does, and steer towards your purpose. The Enemy speaks for
          everyone and everything else.
        </p>
      )}
      <PushBox narration={narration} />
      <EnemyBox narration={narration} />
      <Narration label="The push or omen, in words" value={narration} onChange={setNarration} />
    </>
  );
}
