import type { ReactElement } from 'react';
import { Hint, NarratedForm } from '../../common/parts.tsx';
import { fightersOf } from '../dice/odds.tsx';
import { useAct, useHindrances } from '../play/acts.ts';
import { Folds } from '../play/folds.tsx';
import { Foes, FuelGauge } from '../play/gauges.tsx';
import { foesOf } from '../play/lookup.ts';
import { useWake } from '../wake.ts';
import { useCasting } from './scene.tsx';
import { barredSignals, SignalForm } from './signal.tsx';

export function EncounterPrompt(): ReactElement {
  const { view } = useWake();
  const [signal, challenge, flee] = [useAct('signal'), useAct('challenge'), useAct('flee')];
  const why = useHindrances();
  const { foes = [], waves = 0, allAtOnce = false } = view.encounter ?? {};
  const leaving = waves > 0 ? 'Flee' : 'Back out';
  return (
    <>
      <div className="wake-field">
        {fightersOf(view).map((pc) => (
          <FuelGauge key={pc.player} pc={pc} />
        ))}
        <Foes foes={foesOf(view, foes)} />
        {waves === 0 && view.evening === 1 && <Hint>Fuel past its maximum is a Bind. Full Karma kills.</Hint>}
      </div>
      <SignalForm act={signal} />
      <Folds
        folds={[
          {
            title: 'Contest the kill',
            detail: 'Settle now who may kill this shared Boss.',
            onChoose: challenge && (() => challenge.send({})),
          },
          {
            title: leaving,
            form: flee && (
              <NarratedForm
                label="How you leave"
                submit="Leave the encounter"
                onSubmit={(narration) => flee.send({ narration })}
              >
                <Hint>
                  {allAtOnce
                    ? 'You called them all at once, so leaving costs all your Name.'
                    : 'Burnt Fire goes out. Fuel and every wound stay.'}
                </Hint>
              </NarratedForm>
            ),
            barred: why('flee'),
          },
          useCasting(),
          ...barredSignals(signal),
          { title: 'Burn Fuel', barred: waves === 0 ? why('burn') : undefined },
        ]}
      />
    </>
  );
}
