import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import {
  CULTURE_NAMES,
  CULTURES,
  cultureSchema,
  type Purpose,
  purposeSymbol,
} from '../../../../shared/games/chronicles/terms.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { Hint, NarratedForm, Option, Title } from '../../common/parts.tsx';
import { CardBack, PlayingCard } from '../cards.tsx';
import { Curtain } from '../curtain.tsx';
import { SymbolName, votes } from '../parts.tsx';
import { useWar } from '../war.ts';
import { whenInTheWar } from '../whereabouts.ts';

const PURPOSE_MEANINGS: Record<Purpose, string> = {
  crown: 'Renown and riches, won or lost',
  people: 'Quarrels mended, alliances made',
  shield: 'Rescue, shelter and self-sacrifice',
  swords: 'Duels, ruin and scores to settle',
  heart: 'Love, and the treachery it breeds',
};

export function PurposePrompt(): ReactNode {
  const { actor, act, offer } = useWar();
  const limits = offer('choose-purpose');
  if (!limits) return null;
  return (
    <>
      <Title>{actor?.name} chooses a purpose</Title>
      <p>
        Pick a Glyph of Purpose: a theme to steer this scene towards. If the table later agrees that the scene was about
        it, you gain {votes(limits.gain)}.
      </p>
      <div className="play-options">
        {limits.purposes.map((purpose) => (
          <Option
            key={purpose}
            symbol={purposeSymbol(purpose)}
            title={<SymbolName id={purposeSymbol(purpose)} />}
            detail={PURPOSE_MEANINGS[purpose]}
            onClick={() => act({ type: 'choose-purpose', purpose })}
          />
        ))}
      </div>
    </>
  );
}

export function SwapPrompt(): ReactElement {
  const { view, play, act, offer } = useWar();
  const deal = offer('deal');
  return (
    <>
      <Title>Keep your card?</Title>
      <p>
        A face-up card will shape your character: the higher, the greater their standing. The Enemy’s hidden card is the
        Glyph of War, the disaster to come.
      </p>
      <ul className="play-rows">
        {view.seats.map(({ name, card, may }, seat) => (
          <li key={name}>
            {card && card !== 'hidden' ? <PlayingCard card={card} /> : <CardBack />}
            <b>{name}</b>
            {may['swap-card'] ? (
              <Button
                aria-label={`${name}: Swap for ${votes(may['swap-card'].price)}`}
                onClick={() => play(seat, { type: 'swap-card' })}
              >
                Swap for {votes(may['swap-card'].price)}
              </Button>
            ) : (
              <Hint>No Votes to swap with</Hint>
            )}
          </li>
        ))}
      </ul>
      <Curtain />
      <Button look="primary" onClick={() => act({ type: 'deal' })}>
        Keep these and deal
      </Button>
      <Hint>
        That deals {deal?.pushCards} push cards to each character’s player and {deal?.omens} omens to the Enemy. Nobody
        sees them, not even their holder.
      </Hint>
    </>
  );
}

export function FramePrompt(): ReactElement {
  const { view, actor, act, offer } = useWar();
  const sites = offer('frame')?.sites ?? [];
  const [culture, setCulture] = useDraft('culture', 'croen', cultureSchema);
  const [site, setSite] = useDraft('site', sites[0] ?? '', z.enum(sites));
  return (
    <>
      <Title>{actor?.name} sets the scene</Title>
      <p>
        Choose whose story this is: they are the ones who will be attacked. Then describe the place aloud, and a group
        of people busy there with some ordinary thing.
      </p>
      <NarratedForm
        label="The place and its routine"
        submit="Set the scene"
        onSubmit={(narration) => act({ type: 'frame', culture, site, narration })}
      >
        <Choice
          label="A scene among the"
          value={culture}
          onChange={setCulture}
          options={CULTURES.map((value) => ({ value, label: CULTURE_NAMES[value] }))}
        />
        <fieldset className="war-grid">
          <legend className="field-label">At</legend>
          {view.locations
            .filter(({ id }) => sites.includes(id))
            .map(({ id, name }) => (
              <Option
                key={id}
                title={name}
                detail={whenInTheWar(view, id)}
                pressed={id === site}
                onClick={() => setSite(id)}
              />
            ))}
        </fieldset>
      </NarratedForm>
    </>
  );
}
