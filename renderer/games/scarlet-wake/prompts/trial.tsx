import type { ReactElement } from 'react';
import { KICK_USES } from '../../../../shared/games/scarlet-wake/kick.ts';
import type { TrialView } from '../../../../shared/games/scarlet-wake/view.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Narration, Option } from '../../common/parts.tsx';
import { TrialOdds } from '../dice/odds.tsx';
import { RollForm } from '../dice/roll-form.tsx';
import { Throws } from '../dice/throws.tsx';
import { useAct, useHindrances } from '../play/acts.ts';
import { Folds } from '../play/folds.tsx';
import { bossOf } from '../play/lookup.ts';
import { useWake } from '../wake.ts';

function stakesOf({ kind, fluke, isReroll }: TrialView): string {
  if (fluke === 'even') return 'The tie was even, so roll again: a win now gains 1 more than usual.';
  if (fluke === 'odd') return 'The tie was odd, so roll again: a loss now costs 1 of the trait at stake.';
  if (isReroll) return 'The History was well told, so that roll is made once more.';
  return kind === 'opposed' ? 'The higher roll wins.' : 'The higher roll wins. A tie leads to a Fluke Roll.';
}

export function TrialPrompt(): ReactElement {
  const { view } = useWake();
  const [ours, theirs] = view.roll ?? [];
  return (
    <>
      <p>{view.trial && stakesOf(view.trial)}</p>
      <RollForm again={!!view.trial?.fluke || !!view.trial?.isReroll}>
        {ours && theirs && <TrialOdds view={view} ours={ours.pool} theirs={theirs.pool} />}
      </RollForm>
    </>
  );
}

export function VerdictPrompt(): ReactElement {
  const { view } = useWake();
  const stand = useAct('let-stand');
  return (
    <>
      <Throws view={view} />
      <p>The Antagonists may pay {KICK_USES.fail.price} Kick to make this roll fail outright.</p>
      {stand && (
        <Button look="primary" onClick={() => stand.send({})}>
          Let it stand
        </Button>
      )}
    </>
  );
}

export function MercyPrompt(): ReactElement {
  const { view } = useWake();
  const [spare, provoke] = [useAct('spare'), useAct('provoke')];
  const why = useHindrances();
  const [narration, setNarration] = useDraft('What it does');
  const boss = bossOf(view, view.scene?.boss)?.name ?? 'the Boss';
  return (
    <>
      <Throws view={view} />
      {spare && (
        <>
          <Narration label="What it does to your PC" value={narration} onChange={setNarration} />
          <Option
            title={`Spare ${boss}`}
            detail="Keep the Honour. They are struck from every List, and give Name only if the whole table agrees."
            onClick={() => spare.send({ narration })}
          />
        </>
      )}
      <Folds
        folds={[
          {
            title: 'Give up the Honour',
            detail: `${boss} attacks after all, and can be killed.`,
            onChoose: provoke && (() => provoke.send({ narration })),
            barred: why('provoke'),
          },
        ]}
      />
    </>
  );
}
