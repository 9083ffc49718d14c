import type { ReactElement } from 'react';
import { z } from 'zod';
import { type Way, waySchema } from '../../../../shared/games/scarlet-wake/commands.ts';
import { diceOf, narrowed, type Pool } from '../../../../shared/games/scarlet-wake/dice.ts';
import { TEXT_LIMITS } from '../../../../shared/games/scarlet-wake/text.ts';
import { type AnyTrait, BOUGHT_TRAITS, TOP_SCORE } from '../../../../shared/games/scarlet-wake/traits.ts';
import { useDraft } from '../../../ui/draft.tsx';
import { Choice, TextField } from '../../../ui/fields.tsx';
import { Hint, NarratedForm } from '../../common/parts.tsx';
import { TrialOdds } from '../dice/odds.tsx';
import type { Act } from '../play/acts.ts';
import { Amount, TraitChecks, useTheirTraits } from '../play/fields.tsx';
import { bossOf, foesOf, protagonistOf } from '../play/lookup.ts';
import { oneOf, someOf } from '../play/picks.ts';
import { useWake } from '../wake.ts';
import { FoePicker } from './sending.tsx';

function evenPool(traits: readonly AnyTrait[], score: number): Pool {
  return traits.flatMap((trait) => diceOf(trait, score));
}

export function DilemmaForm({ dilemma }: { dilemma: Act<'face-dilemma'> }): ReactElement {
  const { view } = useWake();
  const { bosses } = dilemma.limits;
  const [boss, setBoss] = useDraft('boss', bosses[0] ?? 0, oneOf(bosses));
  const ours = narrowed(protagonistOf(view)?.pool ?? [], ['grudge']);
  return (
    <NarratedForm label="The Dilemma" submit="Face it" onSubmit={(narration) => dilemma.send({ boss, narration })}>
      <Hint>
        Tell what stays your PC’s hand, then roll Grudge against the Boss’s Luck. A win adds 1 Grudge. A loss trades 1
        Grudge for 1 Honour, and the Boss lives unless you give that Honour up.
      </Hint>
      <Choice
        label="The Boss"
        value={boss}
        onChange={setBoss}
        options={bosses.map((value) => ({ value, label: bossOf(view, value)?.name }))}
      />
      <TrialOdds view={view} ours={ours} theirs={narrowed(bossOf(view, boss)?.pool ?? [], ['luck'])} />
    </NarratedForm>
  );
}

const WAYS: Record<Way, { label: string; hint: string }> = {
  fight: { label: 'Fight', hint: 'Kill its possessor, whose four traits all have that score. No Fuel may be burnt.' },
  bargain: { label: 'Bargain', hint: 'One roll against its possessor, whose traits all have that score.' },
  training: { label: 'Train', hint: 'One roll against the same traits of your own, all at that score.' },
};

export function WeaponForm({ weapon: seek }: { weapon: Act<'seek-weapon'> }): ReactElement {
  const { view } = useWake();
  const { scores, pool } = seek.limits;
  const [weapon, setWeapon] = useDraft('weapon');
  const [score, setScore] = useDraft('score', scores[0] ?? TOP_SCORE, oneOf(scores));
  const [way, setWay] = useDraft('way', 'fight', waySchema);
  const [traits, setTraits] = useDraft('traits', seek.limits.traits, someOf(seek.limits.traits));
  const [theirTraits, setTheirTraits] = useDraft('their traits', [...BOUGHT_TRAITS], someOf(BOUGHT_TRAITS));
  return (
    <NarratedForm
      label="Where it lies"
      submit="Go for it"
      onSubmit={(narration) => seek.send({ weapon, score, way, traits, theirTraits, narration })}
    >
      <TextField label="The new Weapon" maxLength={TEXT_LIMITS.description} value={weapon} onChange={setWeapon} />
      <Choice
        label="Its score"
        value={score}
        onChange={setScore}
        options={scores.map((value) => ({ value, label: value }))}
      />
      <Choice
        label="How is it won?"
        value={way}
        onChange={setWay}
        options={(Object.keys(WAYS) as Way[]).map((value) => ({ value, label: WAYS[value].label }))}
      />
      <Hint>{WAYS[way].hint}</Hint>
      {way !== 'fight' && (
        <TraitChecks label="Your traits that apply" explained {...seek.limits} value={traits} onChange={setTraits} />
      )}
      {way === 'bargain' && (
        <TraitChecks
          label="The possessor’s"
          traits={BOUGHT_TRAITS}
          pool={evenPool(BOUGHT_TRAITS, score)}
          value={theirTraits}
          onChange={setTheirTraits}
        />
      )}
      {way !== 'fight' && (
        <TrialOdds
          view={view}
          ours={narrowed(pool, traits)}
          theirs={evenPool(way === 'bargain' ? theirTraits : traits, score)}
        />
      )}
    </NarratedForm>
  );
}

export function OpposeForm({ oppose }: { oppose: Act<'oppose'> }): ReactElement {
  const { view } = useWake();
  const { limits } = oppose;
  const [traits, setTraits] = useDraft('traits', limits.traits, someOf(limits.traits));
  const [isKnown, setKnown] = useDraft('known foes', false, z.boolean());
  const [picked, setPicked] = useDraft('foes', [], someOf(limits.foes));
  const [stranger, setStranger] = useDraft('stranger', 2, z.int());
  const foes = isKnown ? picked : [];
  const against = isKnown ? foesOf(view, foes).flatMap(({ pool }) => pool) : evenPool(BOUGHT_TRAITS, stranger);
  const [theirTraits, theirChecks] = useTheirTraits(against);
  return (
    <NarratedForm
      label="What is tried"
      submit="Try it"
      ready={against.length > 0}
      onSubmit={(narration) => oppose.send({ traits, foes, stranger, theirTraits, narration })}
    >
      <Hint>For anything but a fight that someone tries to stop. The higher roll has their way.</Hint>
      <TraitChecks label="Your traits that apply" explained {...limits} value={traits} onChange={setTraits} />
      {limits.foes.length > 0 && (
        <Choice
          label="Against"
          value={isKnown ? 'foes' : 'stranger'}
          onChange={(whom) => setKnown(whom === 'foes')}
          options={[
            { value: 'stranger', label: 'A stranger' },
            { value: 'foes', label: 'Known foes' },
          ]}
        />
      )}
      {isKnown ? (
        <FoePicker foes={foesOf(view, limits.foes)} value={picked} onChange={setPicked} />
      ) : (
        <Amount label="The stranger’s score" value={stranger} min={1} max={TOP_SCORE} onChange={setStranger} />
      )}
      {theirChecks}
      <TrialOdds view={view} ours={narrowed(limits.pool, traits)} theirs={narrowed(against, theirTraits)} />
    </NarratedForm>
  );
}
