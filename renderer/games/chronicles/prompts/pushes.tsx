import type { ReactNode } from 'react';
import { counted } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Box, Hint, Narration, Title } from '../../common/parts.tsx';
import { Fan } from '../cards.tsx';
import { votes } from '../parts.tsx';
import { CARD_POINTS } from '../results.tsx';
import { useWar } from '../war.ts';
import { CardCounts, priceNote } from './card-counts.tsx';

/** The cards that lie face down between the two sides. */
export function Laid(): ReactNode {
  const { view, nameAt } = useWar();
  const push = view.scene?.push;
  if (!push) return null;
  return (
    <>
      {push.narration && <p className="play-quote">{push.narration}</p>}
      <div className="war-laid">
        <Fan count={push.laid} noun="card" />
        <p>
          <b>{nameAt(push.pusher)}</b> pushes <b>{view.seats[push.target]?.character}</b>
          {push.against > 0 && `, and ${nameAt(push.target)} rejects`}
        </p>
        {push.against > 0 && <Fan count={push.against} noun="card" />}
      </div>
    </>
  );
}

export function PushedPrompt(): ReactNode {
  const { view, actor, act, offer, nameAt } = useWar();
  const pusher = nameAt(view.scene?.push?.pusher);
  const reject = offer('reject');
  return (
    <>
      <Title>{actor?.name}, does it stand?</Title>
      <Laid />
      <Box title="Let it happen">
        <Hint>
          {pusher} gains {votes(offer('accept')?.gain ?? 0)}, and you keep your cards.
        </Hint>
        <Button look="primary" onClick={() => act({ type: 'accept' })}>
          Accept
        </Button>
      </Box>
      {reject ? (
        <Box title="Or reject it, with how many cards?">
          <CardCounts action="Reject with" stake={reject} onChoose={(cards) => act({ type: 'reject', cards })} />
          <Hint>
            The higher total gains {votes(reject.gain)}, and a tie goes to {pusher}. {CARD_POINTS}
            {priceNote(reject)}
          </Hint>
        </Box>
      ) : (
        <Hint>With no cards, and none to be bought, you cannot reject it.</Hint>
      )}
    </>
  );
}

export function RejectedPrompt(): ReactNode {
  const { actor, act, offer, nameAt } = useWar();
  const [narration, setNarration] = useDraft('narration');
  const bribe = offer('bribe');
  return (
    <>
      <Title>The showdown</Title>
      <Laid />
      <Button look="primary" onClick={() => act({ type: 'showdown' })}>
        Turn the cards over
      </Button>
      {bribe && (
        <Box title={`Or ${actor?.name} offers a bribe first`}>
          <Hint>
            Ask for some detail to be added to the story, and offer omens for it. Each adds 1 to the taker’s total, and
            goes on the attackers’ emblem.
          </Hint>
          {bribe.targets.map((to) => (
            <div key={to} className="war-target">
              <b>To {nameAt(to)}</b>
              <CardCounts
                action={`Bribe ${nameAt(to)} with`}
                stake={{ held: bribe.most, most: bribe.most, price: 0 }}
                onChoose={(cards) => act({ type: 'bribe', to, cards, narration })}
              />
            </div>
          ))}
          <Narration label="What the Enemy asks for" value={narration} onChange={setNarration} />
        </Box>
      )}
    </>
  );
}

export function BribedPrompt(): ReactNode {
  const { view, actor, act, nameAt } = useWar();
  const bribe = view.scene?.push?.bribes.at(-1);
  if (!bribe) return null;
  return (
    <>
      <Title>{actor?.name} is offered a bribe</Title>
      <Laid />
      <Box title={`${nameAt(view.scene?.enemy)} offers ${counted(bribe.cards, 'omen')}`}>
        {bribe.narration && <p className="play-quote">{bribe.narration}</p>}
        <Hint>
          Take it, and your total rises by {bribe.cards}. If you then win, you must work what the Enemy asked for into
          your telling.
        </Hint>
        <div className="play-names">
          <Button look="primary" onClick={() => act({ type: 'answer-bribe', taken: true })}>
            Take the bribe
          </Button>
          <Button onClick={() => act({ type: 'answer-bribe', taken: false })}>Refuse it</Button>
        </div>
      </Box>
    </>
  );
}
