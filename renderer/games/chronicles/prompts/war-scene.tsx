import type { ReactElement, ReactNode } from 'react';
import { CULTURE_NAMES, CULTURES, TRAIT_NAMES } from '../../../../shared/games/chronicles/terms.ts';
import { SymbolIcon } from '../../../library/symbol-icon.tsx';
import { Button } from '../../../ui/button.tsx';
import { Box, CultureName, NarratedForm, Option, Title, votes } from '../parts.tsx';
import { TallyResult } from '../results.tsx';
import { traitOf } from '../traits.ts';
import { useWar } from '../war.tsx';

export function SidePrompt(): ReactElement {
  const { view, actor, act, offer } = useWar();
  const traits = offer('take-side')?.traits ?? [];
  const sides = CULTURES.filter((culture) => traits.some((trait) => trait.culture === culture));
  return (
    <>
      <Title>{actor?.name} takes a side</Title>
      <p>
        Look back over the SKIN. Give your {votes(actor?.votes ?? 0)} to one people by picking a Trait of theirs for
        your epilogue. The side with fewer dead adds the difference.
        {sides.length === 1 && ' Each side needs a player, so only one is left to you.'}
      </p>
      {sides.map((culture) => (
        <Box key={culture} title={`The ${CULTURE_NAMES[culture]}, with ${view.dead[culture]} dead`}>
          <div className={`war-options war-traits-of-${culture}`}>
            {traits
              .filter((side) => side.culture === culture)
              .map((side) => (
                <Option
                  key={side.suit}
                  symbol={traitOf(view, side)?.glyph.symbol}
                  title={traitOf(view, side)?.text}
                  detail={TRAIT_NAMES[side.suit]}
                  onClick={() => act({ type: 'take-side', ...side })}
                />
              ))}
          </div>
        </Box>
      ))}
    </>
  );
}

export function VictorPrompt(): ReactElement {
  const { actor, act } = useWar();
  return (
    <>
      <Title>{actor?.name} decides the war</Title>
      <TallyResult />
      <p>The sides are level, so the Scribe names the victor.</p>
      <div className="war-names">
        {CULTURES.map((culture) => (
          <Button key={culture} onClick={() => act({ type: 'name-victor', culture })}>
            The {CULTURE_NAMES[culture]} win
          </Button>
        ))}
      </div>
    </>
  );
}

function Victory(): ReactNode {
  const { view } = useWar();
  const culture = view.war?.victor;
  const aspect = culture && traitOf(view, { culture, suit: 'clubs' });
  if (!aspect) return null;
  return (
    <p className={`war-victory of-${aspect.culture}`}>
      <SymbolIcon id={aspect.glyph.symbol} size={56} />
      The {CULTURE_NAMES[aspect.culture]} take Seriphin
    </p>
  );
}

export function EpiloguePrompt(): ReactNode {
  const { view, actor, act } = useWar();
  if (!actor?.side) return null;
  const { culture } = actor.side;
  return (
    <>
      <Title>{actor.name} tells an epilogue</Title>
      <Victory />
      <p>
        Tell how <b>“{traitOf(view, actor.side)?.text}”</b>{' '}
        {culture === view.war?.victor ? 'made the realm better under the ' : 'cost the war for the '}
        <CultureName culture={culture} />.
      </p>
      <NarratedForm
        label="The epilogue"
        submit="It is told"
        onSubmit={(narration) => act({ type: 'epilogue', narration })}
      />
      <TallyResult />
    </>
  );
}

export function OverPrompt(): ReactElement {
  const { view, nameAt } = useWar();
  return (
    <>
      <Title>The chronicle is complete</Title>
      <Victory />
      <p>
        Their Aspect stands in the city. {nameAt(view.war?.order[0])}, as the last Scribe, adorn it as you please. Then
        choose <b>Share</b> to save the SKIN and show it off.
      </p>
      <TallyResult />
    </>
  );
}
