import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { type Card, heightOf, nameOfCard, pointsOf } from '../../../../shared/games/chronicles/cards.ts';
import { TEXT_LIMITS } from '../../../../shared/games/chronicles/commands.ts';
import { counted, listed } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Box, Hint, NarratedForm, Option, Title, toggled } from '../../common/parts.tsx';
import { PlayingCard } from '../cards.tsx';
import { Curtain, GlyphOfWar } from '../curtain.tsx';
import { votes } from '../parts.tsx';
import { PictureChoice, useLootPicture } from '../picture-choice.tsx';
import { BattleResult, CARD_POINTS, PushResult } from '../results.tsx';
import { useSwapPicks } from '../swap-picks.ts';
import { useWar } from '../war.ts';

/** Lowest first, each with its place in the hand. */
function sorted(hand: Card[]): [number, Card][] {
  return [...hand.entries()].sort(([, a], [, b]) => heightOf(a) - heightOf(b));
}

function Worth({ hand }: { hand: Card[] }): ReactElement {
  return (
    <Hint>
      This hand scores {hand.reduce((total, card) => total + pointsOf(card), 0)}. {CARD_POINTS}
    </Hint>
  );
}

function Swapper({ hand, most }: { hand: Card[]; most: number }): ReactElement {
  const { act } = useWar();
  const [places, setPlaces] = useSwapPicks(hand.length, most);
  return (
    <>
      <fieldset className="war-attack-hand" aria-label="The attack hand">
        {sorted(hand).map(([place, card], shown) => (
          <button
            key={nameOfCard(card)}
            type="button"
            aria-pressed={places.includes(place)}
            disabled={places.length === most && !places.includes(place)}
            onClick={() => setPlaces(toggled(places, place))}
          >
            <PlayingCard card={card} place={shown} />
          </button>
        ))}
      </fieldset>
      <Worth hand={hand} />
      <Button look="primary" disabled={places.length === 0} onClick={() => act({ type: 'swap-attack', places })}>
        {places.length === 0 ? `Tap up to ${counted(most, 'card')} to swap` : `Swap ${counted(places.length, 'card')}`}
      </Button>
    </>
  );
}

export function AttackHandPrompt(): ReactNode {
  const { actor, act, offer } = useWar();
  const limits = offer('swap-attack');
  if (!limits) return null;
  return (
    <>
      <Title>{actor?.name} readies the attack</Title>
      <PushResult />
      <p>
        The Enemy now holds {limits.held} attack cards, and may look at them. Just once, up to {limits.most} can be
        traded for the unseen omens on the emblem.
      </p>
      <Curtain what="the attack hand">{({ attackHand }) => <Swapper hand={attackHand} most={limits.most} />}</Curtain>
      <Button onClick={() => act({ type: 'swap-attack', places: [] })}>Keep the hand as it is</Button>
    </>
  );
}

export function AtrocityPrompt(): ReactNode {
  const { view, actor, act, offer } = useWar();
  const limits = offer('atrocity');
  const [doomed, setDoomed] = useDraft('doomed', limits ? [limits.mustDie] : [], z.array(z.int()));
  if (!limits) return null;
  return (
    <>
      <Title>{actor?.name} tells the atrocity</Title>
      <p>
        Let the Glyph of War fall, and spare no horror. Then say what becomes of each principal character. The Scribe’s
        must die in your telling, though the battle may yet undo that.
      </p>
      <Curtain what="the Enemy’s cards">
        {({ attackHand }) => (
          <>
            <div className="war-attack-hand">
              {sorted(attackHand).map(([, card], shown) => (
                <PlayingCard key={nameOfCard(card)} card={card} place={shown} />
              ))}
            </div>
            <Worth hand={attackHand} />
          </>
        )}
      </Curtain>
      <NarratedForm
        label="The atrocity"
        submit="Reveal the atrocity"
        onSubmit={(narration) => act({ type: 'atrocity', doomed, narration })}
      >
        <ul className="play-rows">
          {limits.seats.map((seat) => (
            <li key={seat}>
              <b>{view.seats[seat]?.character}</b>
              {seat === limits.mustDie ? (
                <Hint>Dies: the Scribe’s</Hint>
              ) : (
                <fieldset className="row" aria-label={`The fate of ${view.seats[seat]?.character}`}>
                  {[false, true].map((dies) => (
                    <Button
                      key={String(dies)}
                      aria-pressed={doomed.includes(seat) === dies}
                      onClick={() => doomed.includes(seat) !== dies && setDoomed(toggled(doomed, seat))}
                    >
                      {dies ? 'Dies' : 'Lives'}
                    </Button>
                  ))}
                </fieldset>
              )}
            </li>
          ))}
        </ul>
      </NarratedForm>
    </>
  );
}

export function BattlePrompt(): ReactNode {
  const { view, actor, act, offer } = useWar();
  const limits = offer('stand');
  const enemy = view.seats.find(({ role }) => role === 'enemy');
  if (!limits || !actor || !enemy) return null;
  const battlers = view.seats.filter(({ battles }) => battles);
  return (
    <>
      <Title>{actor.name}, will you fight?</Title>
      <Box title="The Glyph of War">{enemy.card !== 'hidden' && <GlyphOfWar card={enemy.card} />}</Box>
      <p>
        The Scribe must battle. So far{' '}
        {listed(battlers.map(({ name, held }) => `${name} brings ${counted(held, 'card')}`))}, against the Enemy’s{' '}
        {enemy.held}. All are turned over together, and a tie goes to the Enemy.
      </p>
      <div className="play-options">
        <Option
          title="Battle"
          detail={`Add your ${counted(actor.held, 'card')}. Win, and you gain ${votes(limits.winGain)}. Lose, and your character dies, unless one of your cards is as high as the Enemy’s best.`}
          onClick={() => act({ type: 'stand', battles: true })}
        />
        <Option
          title="Accede"
          detail={`Discard your cards and gain ${votes(limits.accedeGain)}. ${actor.character} ${actor.doomed ? 'dies' : 'lives'}, as the Enemy told it.`}
          onClick={() => act({ type: 'stand', battles: false })}
        />
      </div>
    </>
  );
}

export function LootPrompt(): ReactNode {
  const { actor, act } = useWar();
  const [name, setName] = useDraft('name');
  const { stamp, suggested, onChange } = useLootPicture(name);
  return (
    <>
      <Title>{actor?.name} names the Loot</Title>
      <p>What have the attackers gained: a thing, a captive, a fear?</p>
      <NarratedForm
        label="How the battle went"
        submit="Take the Loot"
        ready={name.trim() !== ''}
        onSubmit={(narration) => act({ type: 'name-loot', name, stamp, narration })}
      >
        <TextField label="The Loot" maxLength={TEXT_LIMITS.loot} value={name} onChange={setName} />
        <PictureChoice group="loot" suggested={suggested} value={stamp} onChange={onChange} />
        <BattleResult />
        <p>Those who battled tell their ends or escapes.</p>
      </NarratedForm>
    </>
  );
}

export function AftermathPrompt(): ReactElement {
  const { act } = useWar();
  return (
    <>
      <Title>The attack is beaten off</Title>
      <BattleResult />
      <p>Those who battled now retell it: how did each character help to turn the day? The Enemy takes no Loot.</p>
      <NarratedForm
        label="How the battle went"
        submit="On to the theme"
        onSubmit={(narration) => act({ type: 'move-on', narration })}
      />
    </>
  );
}
