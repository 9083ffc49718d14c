// The moves of a scripted game. They go by the view, and steer the dice by typing in totals.

import { ensure } from '../../../electron/games/engine/ensure.ts';
import type { CommandInput } from '../../../shared/games/scarlet-wake/commands.ts';
import { rangeOf } from '../../../shared/games/scarlet-wake/dice.ts';
import { defaultSplit, splitWith } from '../../../shared/games/scarlet-wake/split.ts';
import { BOUGHT_TRAITS } from '../../../shared/games/scarlet-wake/traits.ts';
import type { BossView, View } from '../../../shared/games/scarlet-wake/view.ts';
import { clamp, lerp } from '../../../shared/mural/geometry.ts';
import { scatter } from '../../../shared/mural/scatter.ts';
import { sum } from '../../../shared/sum.ts';
import type { Beat, Step } from '../script.ts';
import type { Villain } from './cast.ts';

export type Moves = Generator<Beat<CommandInput>>;

/** The Protagonist wins a Wave by at least this much, where the dice allow. */
const MARGIN = 7;
/** The Fuel that the Protagonist will take in a Wave, to strike the harder. */
const DARING = 2;
const MOST_CALLED = 5;

export interface Troupe {
  boss(villain: Villain): BossView;
  /** The Protagonist's command. */
  act(command: CommandInput): Step<CommandInput>;
  /** Makes the roll at hand, so that the pool at `winner` comes out highest. The PCs win every Wave. */
  roll(winner: number): Moves;
  evening(order: number[]): Moves;
  /** Passes the turn on until it is this seat's. */
  turnOf(seat: number): Moves;
  /** Seeks a Boss and fells all its Peons. */
  cutThrough(villain: Villain): Moves;
  /** Fights the Boss until it falls, to these words, and ends the scene. */
  kill(villain: Villain, narration: string): Moves;
  /** Calls every Peon, and is overwhelmed. */
  fallTo(villain: Villain, narration: string): Moves;
  /** An owed Bind, set by all who caused it, and escaped at the first roll. */
  bind(location: string, plight: string, telling: 'present' | 'history', plan: string): Moves;
}

export function troupeOf(view: () => View): Troupe {
  const pick = scatter(6);
  const onTurn = (): number => ensure(view().turn, 'turn').seat;
  const may = (): View['may'] => ensure(view().seats[onTurn()], 'such seat').may;
  const act: Troupe['act'] = (command) => [onTurn(), command];
  const boss: Troupe['boss'] = ({ made }) =>
    ensure(
      view().bosses.find(({ name }) => name === made.name),
      'such Boss',
    );

  function* roll(winner: number): Moves {
    const pools = ensure(view().roll, 'roll').map(({ seat, pool }) => ({ seat, ...rangeOf(pool) }));
    const isWave = view().stage === 'wave';
    const high = pools.map(({ seat, least, most }, index) =>
      (isWave ? seat !== null : index === winner) ? Math.round(lerp(least, most, pick(0.65, 0.9))) : 0,
    );
    const totals = pools.map(({ least, most }, index) => {
      const low = isWave ? Math.min(lerp(least, most, pick(0.3, 0.55)), sum(high) - MARGIN) : sum(high) - pick(1, 4);
      return high[index] || clamp(Math.round(low), least, most);
    });
    yield [null, { type: 'roll', totals }];
    if (view().stage === 'verdict') yield [null, { type: 'let-stand' }];
  }

  function* send(): Moves {
    const muster = view().may.send;
    if (muster) yield [null, { type: 'send', foes: muster.choice.slice(0, muster.least) }];
  }

  function* wave(lastWords = ''): Moves {
    yield* send();
    yield* roll(0);
    const clash = ensure(may().split, 'Wave');
    const isSafe = clash.pcs.every(({ room }) => room > 4 * DARING);
    const defences = defaultSplit(clash).parts.map(({ defence }, place) =>
      Math.max(0, defence - (place === 0 && isSafe ? DARING : 0)),
    );
    const split = splitWith(clash, defences);
    const isLast =
      sum(split.parts.flatMap(({ blows }) => blows.map(({ karma }) => karma))) ===
      sum(clash.foes.map(({ room }) => room));
    yield act({ type: 'split', ...split, narration: isLast ? lastWords : '' });
  }

  return {
    boss,
    act,
    roll,
    *evening(order) {
      if (view().stage !== 'making') yield [null, { type: 'end-evening' }];
      yield [null, { type: 'begin-evening' }];
      yield [null, { type: 'roll', totals: view().seats.map((_, seat) => 11 - 4 * order.indexOf(seat)) }];
    },
    *turnOf(seat) {
      while (onTurn() !== seat) yield act({ type: 'end-turn' });
    },
    *cutThrough(villain) {
      yield act({ type: 'seek', boss: boss(villain).id });
      while (view().stage === 'encounter') {
        const call = ensure(may().signal, 'signal').fingers;
        if (!call.ok) throw new Error(call.reason);
        const weakest = boss(villain).standing.findIndex((count) => count > 0) + 1;
        yield act({
          type: 'signal',
          signal: 'fingers',
          fingers: clamp(Math.floor(8 / weakest), 1, Math.min(call.value.most, MOST_CALLED)),
        });
        yield* wave();
      }
    },
    *kill(villain, narration) {
      if (view().stage === 'scene') yield act({ type: 'seek', boss: boss(villain).id });
      const fuel = may().burn?.most;
      if (fuel) yield act({ type: 'burn', fuel });
      while (!boss(villain).fate) {
        yield act({ type: 'signal', signal: 'bring-it-on' });
        yield* wave(narration);
      }
      yield act({ type: 'end-scene' });
    },
    *fallTo(villain, narration) {
      yield act({ type: 'seek', boss: boss(villain).id });
      yield act({ type: 'signal', signal: 'bring-it-on' });
      yield* send();
      const [ours, theirs] = ensure(view().roll, 'roll').map(({ pool }) => rangeOf(pool));
      yield [null, { type: 'roll', totals: [(ours?.least ?? 0) + 3, (theirs?.most ?? 0) - 6] }];
      yield act({ type: 'split', ...defaultSplit(ensure(may().split, 'Wave')), narration });
    },
    *bind(location, plight, telling, plan) {
      yield [null, { type: 'set-bind', location, captors: [0], traits: ['style', 'weapon'], narration: plight }];
      yield act({ type: 'choose-telling', telling });
      if (telling === 'history') yield [null, { type: 'judge', wellTold: true }];
      yield act({ type: 'escape', traits: [...BOUGHT_TRAITS], narration: plan });
      yield* roll(0);
      yield act({ type: 'end-scene' });
    },
  };
}
