import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { OVERRIDE_LIMITS } from '../../../../shared/games/chronicles/commands.ts';
import { CULTURE_NAMES, CULTURES, TRAIT_NAMES } from '../../../../shared/games/chronicles/terms.ts';
import { SymbolIcon } from '../../../stamps/symbol-icon.tsx';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Stepper } from '../../../ui/stepper.tsx';
import { Box, Form, NarratedForm, Option, Title } from '../../common/parts.tsx';
import { CultureName, votes } from '../parts.tsx';
import { TallyResult } from '../results.tsx';
import { traitOf } from '../traits.ts';
import { useWar } from '../war.ts';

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
          <div className={`war-grid war-traits-of-${culture}`}>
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

/** A side's Votes run to dozens, which is too far to step one by one. */
const LEAP = 10;

export function VotesPrompt(): ReactElement {
  const { view, act } = useWar();
  const [totals, setTotals] = useDraft('Votes', { croen: 0, iho: 0 }, z.object({ croen: z.int(), iho: z.int() }));
  return (
    <>
      <Title>Count the Votes</Title>
      <p>
        Take your sides at the table, and add up the Votes of each. The side with fewer dead will gain the difference.
      </p>
      <Form submit="Tally the war" onSubmit={() => act({ type: 'enter-votes', votes: totals })}>
        {CULTURES.map((culture) => {
          const label = `${CULTURE_NAMES[culture]} Votes`;
          const value = totals[culture];
          const set = (to: number): void =>
            setTotals({ ...totals, [culture]: Math.min(Math.max(to, 0), OVERRIDE_LIMITS.votes) });
          return (
            <Box key={culture} title={`The ${CULTURE_NAMES[culture]}, with ${view.dead[culture]} dead`}>
              <div className={`war-count of-${culture}`}>
                <Button aria-label={`${label}: ${LEAP} fewer`} disabled={value === 0} onClick={() => set(value - LEAP)}>
                  −{LEAP}
                </Button>
                <Stepper label={label} value={value} min={0} max={OVERRIDE_LIMITS.votes} onChange={set} />
                <Button aria-label={`${label}: ${LEAP} more`} onClick={() => set(value + LEAP)}>
                  +{LEAP}
                </Button>
              </div>
            </Box>
          );
        })}
      </Form>
    </>
  );
}

export function VictorPrompt(): ReactElement {
  const { actor, act } = useWar();
  return (
    <>
      <Title>{actor?.name ?? 'The table'} decides the war</Title>
      <TallyResult />
      <p>
        The sides are level, so {actor ? 'the Scribe names the victor' : 'settle it among you, and name the victor'}.
      </p>
      <div className="play-names">
        {CULTURES.map((culture) => (
          <Button key={culture} onClick={() => act({ type: actor ? 'name-victor' : 'settle-tie', culture })}>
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

export function LastWordPrompt(): ReactElement {
  const { act } = useWar();
  return (
    <>
      <Title>The last word</Title>
      <Victory />
      <TallyResult />
      <p>Tell your epilogues, the losers first. Write down as much as you care to keep.</p>
      <NarratedForm
        label="The epilogue"
        submit="Close the chronicle"
        onSubmit={(narration) => act({ type: 'conclude', narration })}
      />
    </>
  );
}

export function OverPrompt(): ReactElement {
  const { view, nameAt } = useWar();
  const scribe = nameAt(view.war?.order[0]);
  return (
    <>
      <Title>The chronicle is complete</Title>
      <Victory />
      <p>
        Their Aspect stands in the city. {scribe ? `${scribe}, as the last Scribe, adorn` : 'Adorn'} it as you please.
        Then choose <b>Share</b> to save the SKIN and show it off.
      </p>
      <TallyResult />
    </>
  );
}
