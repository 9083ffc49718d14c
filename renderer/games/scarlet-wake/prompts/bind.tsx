import type { ReactElement } from 'react';
import { narrowed, type Pool, poolWords, rangeOf } from '../../../../shared/games/scarlet-wake/dice.ts';
import { captorWords } from '../../../../shared/games/scarlet-wake/lists.ts';
import { titled } from '../../../../shared/games/scarlet-wake/nameless.ts';
import { ESCAPE_ROLLS } from '../../../../shared/games/scarlet-wake/view.ts';
import { listed } from '../../../../shared/words.ts';
import { useDraft } from '../../../ui/draft.tsx';
import { Check } from '../../../ui/fields.tsx';
import { Hint, NarratedForm, Narration, Option, toggled } from '../../common/parts.tsx';
import { TrialOdds } from '../dice/odds.tsx';
import { Throws } from '../dice/throws.tsx';
import { type Act, useAct } from '../play/acts.ts';
import { Amount, LocationField, TraitChecks, useTheirTraits } from '../play/fields.tsx';
import { Folds } from '../play/folds.tsx';
import { playerName, protagonistOf } from '../play/lookup.ts';
import { someOf } from '../play/picks.ts';
import { useWake } from '../wake.ts';

export function SetBind({ bind }: { bind: Act<'set-bind'> }): ReactElement {
  const { view } = useWake();
  const all = bind.limits.captors.map((captor, place) => ({ ...captor, place }));
  const pc = protagonistOf(view);
  const winners = listed(bind.limits.by.map((seat) => playerName(view, seat)));
  const ours = pc?.pool ?? [];
  const gapTo = (pool: Pool): number => Math.abs(rangeOf(pool).most - rangeOf(ours).most);
  const [fairest] = all.toSorted((a, b) => gapTo(a.pool) - gapTo(b.pool));
  const [location, setLocation] = useDraft('location');
  const [captors, setCaptors] = useDraft('captors', [fairest?.place ?? 0], someOf([...all.keys()]));
  const against = all.filter(({ place }) => captors.includes(place)).flatMap(({ pool }) => pool);
  const [traits, theirChecks] = useTheirTraits(against);
  return (
    <NarratedForm
      label="The Bind"
      submit="Set the Bind"
      ready={captors.length > 0}
      onSubmit={(narration) => bind.send({ location, captors, traits, narration })}
    >
      <p>
        {winners ? `An offer was refused, so this Bind is the winner’s to set. ${winners}` : 'Antagonists'}, put{' '}
        {pc?.name} somewhere dreadful, with a way out. No death and no lasting harm. Say it all now, for nothing may be
        added later.
      </p>
      <LocationField value={location} onChange={setLocation} />
      <fieldset className="wake-amounts">
        <legend className="field-label">Who opposes the escape</legend>
        {[...new Set(all.map(({ name }) => name))].map((name) => {
          const alike = all.filter((captor) => captor.name === name).map(({ place }) => place);
          const others = captors.filter((place) => !alike.includes(place));
          const [first = 0] = alike;
          return alike.length > 1 ? (
            <Amount
              key={name}
              label={name}
              note={`of ${alike.length}`}
              value={captors.length - others.length}
              max={alike.length}
              onChange={(count) => setCaptors([...others, ...alike.slice(0, count)])}
            />
          ) : (
            <Check
              key={name}
              label={titled(name)}
              value={captors.includes(first)}
              onChange={() => setCaptors(toggled(captors, first))}
            />
          );
        })}
      </fieldset>
      {theirChecks}
      <Hint>The escape is rolled against {poolWords(narrowed(against, traits))}.</Hint>
      <TrialOdds view={view} label="With every trait, a try wins" ours={ours} theirs={narrowed(against, traits)} />
    </NarratedForm>
  );
}

export function TellingPrompt(): ReactElement {
  const choose = useAct('choose-telling');
  const [narration, setNarration] = useDraft('The struggle');
  return (
    <>
      <p>Tell of the useless struggle first. Then there are {ESCAPE_ROLLS} tries to escape, and one win is enough.</p>
      {choose && (
        <>
          <Narration label="The struggle" value={narration} onChange={setNarration} />
          <Option
            title="Present narration"
            detail="Only the here and now. An escape adds 1 Style."
            onClick={() => choose.send({ telling: 'present', narration })}
          />
          <Option
            title="History narration"
            detail="Tell a piece of the past that turns out to hold the key. An escape adds 1 Luck, and if it is well told, each failed roll is made once more."
            onClick={() => choose.send({ telling: 'history', narration })}
          />
        </>
      )}
    </>
  );
}

export function JudgingPrompt(): ReactElement {
  const judge = useAct('judge');
  return (
    <>
      <p>Hear the History out. Can the Antagonists see how that past helps now?</p>
      {judge && (
        <>
          <Option
            title="Well told"
            detail="Each failed roll is made once more."
            onClick={() => judge.send({ wellTold: true })}
          />
          <Option
            title="Not well enough"
            detail="There are no re-rolls."
            onClick={() => judge.send({ wellTold: false })}
          />
        </>
      )}
    </>
  );
}

function EscapeForm({ act }: { act: Act<'escape'> }): ReactElement {
  const { view } = useWake();
  const [traits, setTraits] = useDraft('traits', act.limits.traits, someOf(act.limits.traits));
  return (
    <NarratedForm label="The plan" submit="Try the plan" onSubmit={(narration) => act.send({ traits, narration })}>
      <TraitChecks
        label="The traits that this plan can use"
        explained
        {...act.limits}
        value={traits}
        onChange={setTraits}
      />
      <TrialOdds view={view} ours={narrowed(act.limits.pool, traits)} theirs={view.bind?.against ?? []} />
    </NarratedForm>
  );
}

export function EscapePrompt(): ReactElement {
  const { view } = useWake();
  const [plan, end] = [useAct('escape'), useAct('end-scene')];
  const { tries = 0, captors = [], against = [] } = view.bind ?? {};
  return (
    <>
      <p>
        Try {tries + 1} of {ESCAPE_ROLLS}, against {captorWords(captors)}: {poolWords(against)}.
      </p>
      {plan && <EscapeForm act={plan} />}
      <Folds
        folds={[
          {
            title: 'Give up',
            form: end && (
              <NarratedForm
                label="The last struggle"
                submit="Take the consequences"
                onSubmit={(narration) => end.send({ narration })}
              />
            ),
          },
        ]}
      />
      <Throws view={view} />
    </>
  );
}

export function ConsequencesPrompt(): ReactElement {
  const { view } = useWake();
  const tell = useAct('tell-consequences');
  return (
    <>
      <Throws view={view} />
      <p>The Antagonists tell what it costs {protagonistOf(view)?.name}: something cruel that heals within a year.</p>
      {tell && (
        <NarratedForm
          label="The consequences"
          submit="End the scene"
          onSubmit={(narration) => tell.send({ narration })}
        />
      )}
    </>
  );
}
