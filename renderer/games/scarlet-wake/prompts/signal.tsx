import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import type { CommandInput, Signal } from '../../../../shared/games/scarlet-wake/commands.ts';
import { diceOf, fireFrom } from '../../../../shared/games/scarlet-wake/dice.ts';
import { isLikely, type Likelihood } from '../../../../shared/games/scarlet-wake/odds.ts';
import type { Call } from '../../../../shared/games/scarlet-wake/offers.ts';
import type { Foe, View } from '../../../../shared/games/scarlet-wake/view.ts';
import { sum } from '../../../../shared/sum.ts';
import { counted } from '../../../../shared/words.ts';
import { useDraft } from '../../../ui/draft.tsx';
import { Choice, Slider } from '../../../ui/fields.tsx';
import type { Move } from '../../common/game-ui.ts';
import { Form, Hint, Option } from '../../common/parts.tsx';
import { Dice } from '../dice/die.tsx';
import { type Fighter, fightersOf, WaveOdds, waveOddsOf } from '../dice/odds.tsx';
import { type Act, type SeatAct, useAct, useSeatActs } from '../play/acts.ts';
import { weakestFirst } from '../play/bands.ts';
import { Amount } from '../play/fields.tsx';
import type { Fold } from '../play/folds.tsx';
import { foesOf, pcName } from '../play/lookup.ts';
import { oneOf } from '../play/picks.ts';
import { useWake } from '../wake.ts';
import { BindAdvice } from './advice.tsx';
import { useMayQuicken } from './quick-wave.tsx';

const SIGNALS: Record<Signal, { name: string; does: string }> = {
  fingers: { name: 'Fingers', does: 'You say how many. The Antagonists say which.' },
  'bring-it-on': { name: 'Bring it on', does: 'Every Peon that is left, or with none left, whoever they guarded.' },
  point: { name: 'Point', does: 'The Boss alone, with no Fire and no kill. It is a way to seek a Bind.' },
  'all-at-once': {
    name: 'All at once',
    does: 'The Boss and every Peon. Kill them all for double Name. Flee or fall into a Bind, and lose all your Name.',
  },
};
const ALL_SIGNALS = Object.keys(SIGNALS) as Signal[];

/** The next Wave's form starts where the last one's ended. */
let lastFingers = 2;

/** The weakest and the strongest that may answer a call. */
function extremesOf(view: View, { sure, choice, least, most, extras }: Call): Foe[][] {
  const ranked = weakestFirst(foesOf(view, choice));
  return [
    [...foesOf(view, sure), ...ranked.slice(0, least)],
    [...foesOf(view, [...sure, ...extras]), ...ranked.slice(ranked.length - most)],
  ];
}

/** The Fuel that each seat is about to burn. */
type Burning = Partial<Record<number, number>>;

function fightersAfter(view: View, burning: Burning): Fighter[] {
  return fightersOf(view).map((pc) => {
    const fuel = burning[view.seats.indexOf(pc)] ?? 0;
    return { ...pc, fuel: pc.fuel - fuel, pool: [...pc.pool, ...diceOf('fire', fireFrom(fuel))] };
  });
}

function Burn({
  burn,
  fuel,
  onChange,
}: {
  burn: SeatAct<'burn'>;
  fuel: number;
  onChange(fuel: number): void;
}): ReactElement {
  const { view } = useWake();
  return (
    <div className="wake-burn">
      <Slider
        label={fightersOf(view).length > 1 ? `${pcName(view, burn.seat)} burns` : 'Burn Fuel'}
        reading={fuel > 0 ? `${fuel} for ${fireFrom(fuel)} Fire` : 'only now: 2 Fuel make 1 Fire'}
        min={0}
        max={burn.limits.most}
        step={2}
        value={fuel}
        onChange={onChange}
      />
      {fuel > 0 && <Dice pool={diceOf('fire', fireFrom(fuel))} />}
    </div>
  );
}

/** Burning and the signal are one form, so that the odds answer to both. */
export function SignalForm({ act }: { act: Act<'signal'> | undefined }): ReactNode {
  const { view, playAll } = useWake();
  const [burns, flee, mayQuicken] = [useSeatActs('burn'), useAct('flee'), useMayQuicken()];
  const [burning, setBurning] = useDraft('burning', {}, z.record(z.string(), z.int()));
  const [wish, setWish] = useDraft('fingers', lastFingers, z.int().min(1));
  const open = ALL_SIGNALS.filter((one) => act?.limits[one].ok);
  const [signal, setSignal] = useDraft('signal', open[0], oneOf<Signal | undefined>(open));
  const offered = signal && act?.limits[signal];
  const call = offered?.ok ? offered.value : undefined;
  if (!call && burns.length === 0) return null;

  const fingers = Math.min(wish, call?.most || 1);
  const sliders = signal === 'point' || call?.contest ? [] : burns;
  const burnt = sliders.map((burn) => ({ burn, fuel: Math.min(burning[burn.seat] ?? 0, burn.limits.most) }));
  const total = sum(burnt.map(({ fuel }) => fuel));
  const deed = signal && (signal === 'fingers' ? `Call ${counted(fingers, 'Peon')}` : 'Give the signal');
  const deeds = [(total > 0 || !deed) && `Burn ${total} Fuel`, call?.contest ? 'Begin the contest' : deed].filter(
    Boolean,
  );

  const musters =
    call && !call.contest
      ? extremesOf(view, signal === 'fingers' ? { ...call, least: fingers, most: fingers } : call)
      : null;
  const chosen = Object.fromEntries(burnt.map(({ burn, fuel }) => [burn.seat, fuel]));
  const everything = Object.fromEntries(sliders.map(({ seat, limits }) => [seat, limits.most]));
  const bindWith = (fuel: Burning): Likelihood => waveOddsOf(fightersAfter(view, fuel), musters?.at(-1) ?? []).bind;
  // Pointing is a way to seek a Bind.
  const isRash = view.options.showOdds && !!musters && signal !== 'point' && isLikely(bindWith(chosen));
  const most = sum(Object.values(everything));

  function give(last: Move<CommandInput> | undefined): void {
    lastFingers = wish;
    const moves = burnt.filter(({ fuel }) => fuel > 0).map(({ burn, fuel }) => burn.move({ fuel }));
    void playAll(last ? [...moves, last] : moves);
  }
  return (
    <>
      <Form
        submit={`${deeds.join(' · ')}${isRash ? ' anyway' : ''}`}
        ready={!!call || total > 0}
        onSubmit={() => give(signal && act?.move({ signal, fingers }))}
      >
        {signal && call && (
          <>
            <div className="wake-signals">
              <Choice
                label="The signal"
                value={signal}
                onChange={setSignal}
                options={open.map((value) => ({ value, label: SIGNALS[value].name }))}
              />
            </div>
            <Hint>
              {call.contest
                ? 'This Boss is on another List too, so first the rivals contest the kill.'
                : SIGNALS[signal].does}
            </Hint>
            {signal === 'fingers' && !call.contest && (
              <Amount label="Peons called" value={fingers} min={1} max={call.most} onChange={setWish} />
            )}
          </>
        )}
        {burnt.map(({ burn, fuel }) => (
          <Burn
            key={burn.seat}
            burn={burn}
            fuel={fuel}
            onChange={(to) => setBurning({ ...burning, [burn.seat]: to })}
          />
        ))}
        {musters && <WaveOdds view={view} fighters={fightersAfter(view, chosen)} musters={musters} />}
        {isRash && (
          <BindAdvice
            burning={
              most > total ? { fuel: most, bind: bindWith(everything), onChoose: () => setBurning(everything) } : null
            }
            ways={[
              ...((signal === 'fingers' ? fingers > 1 : open.includes('fingers')) ? ['call fewer Peons'] : []),
              ...(flee && most === 0
                ? [
                    view.encounter?.waves
                      ? 'flee, and burn Fuel when you come back'
                      : 'back out, and grow stronger first',
                  ]
                : []),
            ]}
          />
        )}
      </Form>
      {mayQuicken && signal && musters && !isRash && (
        <Option
          title="The same, and roll at once"
          detail="The Antagonists send their strongest."
          onClick={() => give([null, { type: 'quick-wave', signal, fingers }])}
        />
      )}
    </>
  );
}

export function barredSignals(act: Act<'signal'> | undefined): Fold[] {
  return ALL_SIGNALS.map((signal) => {
    const call = act?.limits[signal];
    return { title: SIGNALS[signal].name, barred: call?.ok === false ? call.reason : undefined };
  });
}
