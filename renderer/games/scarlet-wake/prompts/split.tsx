import { dequal } from 'dequal';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import {
  type Blow,
  type Clash,
  defaultSplit,
  evenShares,
  fuelLeft,
  type Outcome,
  outcomeOf,
  type Split,
  splitSchema,
  splitWith,
} from '../../../../shared/games/scarlet-wake/split.ts';
import type { View } from '../../../../shared/games/scarlet-wake/view.ts';
import { sum } from '../../../../shared/sum.ts';
import { counted } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Choice, Slider } from '../../../ui/fields.tsx';
import { Form, Hint, Narration } from '../../common/parts.tsx';
import { Throws } from '../dice/throws.tsx';
import { type Act, useAct } from '../play/acts.ts';
import { bandsOf, foeLabel, weakestFirst } from '../play/bands.ts';
import { Amount } from '../play/fields.tsx';
import { Folds } from '../play/folds.tsx';
import { FuelGauge, KarmaGauge } from '../play/gauges.tsx';
import { foesOf, pcName } from '../play/lookup.ts';
import { useWake } from '../wake.ts';
import { NextWave } from './quick-wave.tsx';

function defencesOf({ parts }: Split): number[] {
  return parts.map(({ defence }) => defence);
}

function harmOf(blows: Blow[]): number {
  return sum(blows.map(({ karma }) => karma));
}

/** Gives up defence, a point at a time, for as long as that deals more Karma and binds nobody. */
function fiercest(clash: Clash, split = defaultSplit(clash)): Split {
  const defences = defencesOf(split);
  const harmIn = ({ parts }: Split): number => harmOf(parts.flatMap(({ blows }) => blows));
  const bolder = defences
    .flatMap((defence, place) => (defence > 0 ? [splitWith(clash, defences.with(place, defence - 1))] : []))
    .find((one) => {
      const outcome = outcomeOf(clash, one);
      return outcome.ok && !outcome.value.pcs.some(({ bound }) => bound) && harmIn(one) > harmIn(split);
    });
  return bolder ? fiercest(clash, bolder) : split;
}

interface BlowsProps {
  clash: Clash;
  attack: number;
  blows: Blow[];
  onChange(blows: Blow[]): void;
}

/** A row for each foe who is struck, and for one more of each band. */
function Blows({ clash, attack, blows, onChange }: BlowsProps): ReactElement {
  const { view } = useWake();
  const karmaOf = (id: number): number => blows.find(({ foe }) => foe === id)?.karma ?? 0;
  const foes = weakestFirst(
    foesOf(
      view,
      clash.foes.map(({ id }) => id),
    ),
  );
  const next = bandsOf(foes.filter(({ id }) => karmaOf(id) === 0)).map(({ foe }) => foe);
  const left = attack - harmOf(blows);
  function strike(foe: number, karma: number): void {
    onChange([...blows.filter((blow) => blow.foe !== foe), ...(karma > 0 ? [{ foe, karma }] : [])]);
  }
  return (
    <div className="wake-amounts">
      <div className="wake-amount">
        <span>{left} attack left</span>
        <Button disabled={blows.length === 0} onClick={() => onChange([])}>
          Clear
        </Button>
      </div>
      {foes
        .filter((foe) => karmaOf(foe.id) > 0 || next.includes(foe))
        .map((foe) => {
          const room = clash.foes.find(({ id }) => id === foe.id)?.room ?? 0;
          return (
            <Amount
              key={foe.id}
              label={foeLabel(foe)}
              note={`of ${room}`}
              value={karmaOf(foe.id)}
              max={Math.min(room, karmaOf(foe.id) + left)}
              onChange={(karma) => strike(foe.id, karma)}
            />
          );
        })}
    </div>
  );
}

function Preview({ view, outcome, children }: { view: View; outcome: Outcome; children: ReactNode }): ReactElement {
  const struck = foesOf(
    view,
    outcome.foes.map(({ id }) => id),
  ).map((foe) => ({
    foe,
    ...outcome.foes.find(({ id }) => id === foe.id),
  }));
  const peons = struck.filter(({ foe }) => foe.kind === 'peon');
  const fallen = peons.filter(({ falls }) => falls).map(({ foe }) => foe.name);
  return (
    <section className="wake-field" aria-label="The outcome">
      {children}
      {outcome.pcs.map(({ seat, fuel, bound }) => {
        const pc = view.seats[seat];
        return pc && <FuelGauge key={seat} pc={pc} gain={fuel} fate={bound ? 'Bind' : ''} />;
      })}
      {struck.map(
        ({ foe, karma, falls }) =>
          !(foe.kind === 'peon' && falls) && (
            <KarmaGauge key={foe.id} foe={foe} gain={karma} fate={falls ? 'Dies' : ''} />
          ),
      )}
      {fallen.length > 0 && (
        <p>
          <strong>Slain:</strong>{' '}
          {[...new Set(fallen)].map((name) => counted(fallen.filter((one) => one === name).length, name)).join(', ')}
        </p>
      )}
      {struck.length === 0 && (
        <Hint>
          {outcome.pcs.some(({ bound }) => bound) ? 'A PC who falls into a Bind lands no blow.' : 'No blow lands.'}
        </Hint>
      )}
    </section>
  );
}

function SplitForm({ act }: { act: Act<'split'> }): ReactElement {
  const { view } = useWake();
  const clash = act.limits;
  const presets = useMemo(
    () => ({ 'Most defence': defaultSplit(clash), 'Most harm, no Bind': fiercest(clash) }),
    [clash],
  );
  const [split, setSplit] = useDraft('split', presets['Most defence'], splitSchema);
  const [narration, setNarration] = useDraft('The carnage');
  const outcome = outcomeOf(clash, split);
  const defences = defencesOf(split);
  const fuel = fuelLeft(clash, defences);
  const shares = split.shares ?? evenShares(fuel, defences.length);
  const hasAllies = clash.pcs.length > 1;

  /** Of two allies, one takes what the other does not. */
  function share(place: number, to: number): void {
    setSplit({
      ...split,
      shares: shares.map((was, at) => (at === place ? to : shares.length === 2 ? fuel - to : was)),
    });
  }
  return (
    <>
      <Form
        submit={outcome.ok && outcome.value.pcs.some(({ bound }) => bound) ? 'Fall into the Bind' : 'Settle the Wave'}
        ready={outcome.ok}
        onSubmit={() => act.send({ ...split, narration })}
      >
        {clash.pcs.map(({ seat, roll }, place) => (
          <Slider
            key={seat}
            label={hasAllies ? `${pcName(view, seat)} attacks` : 'Attack'}
            reading={`${roll} = ${roll - (defences[place] ?? 0)} attack + ${defences[place]} defence`}
            min={0}
            max={roll}
            value={roll - (defences[place] ?? 0)}
            onChange={(attack) => setSplit(splitWith(clash, defences.with(place, roll - attack)))}
          />
        ))}
        {presets['Most harm, no Bind'].parts.some(
          ({ defence }, place) => defence !== presets['Most defence'].parts[place]?.defence,
        ) && (
          <Choice
            label="Or choose"
            value={Object.entries(presets).find(([, preset]) => dequal(preset, split))?.[0] ?? ''}
            onChange={(name) => setSplit(presets[name as keyof typeof presets])}
            options={Object.keys(presets).map((name) => ({ value: name, label: name }))}
          />
        )}
        {outcome.ok ? (
          <Preview view={view} outcome={outcome.value}>
            <Hint>
              {clash.against} against − {defences.join(' − ')} defence{' '}
              {fuel > 0 ? `= ${fuel} Fuel. Kick rises with Fuel.` : 'leaves no Fuel.'}
            </Hint>
          </Preview>
        ) : (
          <p className="warning">{outcome.reason}</p>
        )}
        <Narration label="The carnage" value={narration} onChange={setNarration} />
      </Form>
      {outcome.ok && <NextWave outcome={outcome.value} settle={act.move({ ...split, narration })} />}
      <Folds
        folds={[
          ...clash.pcs.map(({ seat, roll }, place) => {
            const { defence = 0, blows = [] } = split.parts[place] ?? {};
            const aim = (to: Blow[]): void =>
              setSplit({ ...split, parts: split.parts.with(place, { defence, blows: to }) });
            return (
              roll > defence &&
              clash.foes.length > 1 &&
              clash.foes.some(({ room }) => room > 1) && {
                title: hasAllies ? `Aim ${pcName(view, seat)}’s blows` : 'Aim the blows',
                form: <Blows clash={clash} attack={roll - defence} blows={blows} onChange={aim} />,
              }
            );
          }),
          hasAllies &&
            fuel > 0 && {
              title: 'Divide the Fuel',
              form: clash.pcs.map(({ seat }, place) => (
                <Amount
                  key={seat}
                  label={`${pcName(view, seat)} takes`}
                  value={shares[place] ?? 0}
                  max={fuel}
                  onChange={(to) => share(place, to)}
                />
              )),
            },
        ]}
      />
    </>
  );
}

export function SplitPrompt(): ReactElement {
  const { view } = useWake();
  const split = useAct('split');
  return (
    <>
      <Throws view={view} />
      {split && <SplitForm act={split} />}
    </>
  );
}
