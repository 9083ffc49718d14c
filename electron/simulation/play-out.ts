import { isDeepStrictEqual } from 'node:util';
import { messageOf, ok, type Result, refuse } from '../../shared/result.ts';
import type { Chance } from '../games/engine/game.ts';
import type { Playtest } from '../games/engine/playtest.ts';
import { chanceFrom } from '../table/chance.ts';
import { completed } from '../table/setup.ts';

/** Many times the length of any real game. */
const MOST_STEPS = 20_000;

/** All that someone who is told nothing more may see. */
function inPublic<State>({ game }: Playtest<State>, state: State): string {
  return JSON.stringify([game.view(state), game.scenery(state, 'A game'), game.summary(state)]);
}

function leaks<State>(playtest: Playtest<State>, state: State, chance: Chance): string[] {
  const { game } = playtest;
  const twins = playtest.twins(state, chance);
  const seen = twins.length > 0 ? inPublic(playtest, state) : '';
  const seats = game.summary(state).players.map((_, seat) => seat);
  return twins.flatMap((twin) => {
    if (inPublic(playtest, twin.state) !== seen) return ['Changing a secret changed what everyone sees.'];
    return seats
      .filter((seat) => !twin.knowers.includes(seat))
      .filter((seat) => !isDeepStrictEqual(game.secrets(twin.state, seat), game.secrets(state, seat)))
      .map((seat) => `Changing a secret changed what seat ${seat} sees, who may not know it.`);
  });
}

/** Throws at the first fault. `played` gains the type of each command as it is given, and `passed` each landmark. */
function playChecked<State>(playtest: Playtest<State>, seed: string, played: string[], passed: string[]): void {
  const { game } = playtest;
  const { chance } = chanceFrom(seed, 0);
  const setup = completed(game, game.setupSchema.parse(playtest.randomSetup(chance)), seed);
  const log: string[] = [];
  let state = game.start(setup);

  while (!game.summary(state).finished) {
    if (played.length >= MOST_STEPS) throw new Error('The game does not end.');
    const turn = playtest.randomTurn(state, chance);
    if (!turn) throw new Error('Dead end: nobody may do anything.');
    played.push(turn.command.type);
    const sites = game.scenery(state, 'A game').sites.map(({ id }) => id);
    const circumstances = { seat: turn.seat, chance, sites, nameOf: (symbol: string) => symbol };
    const events = game.decide(state, game.commandSchema.parse(turn.command), circumstances);
    if (!events.ok) throw new Error(`${JSON.stringify(turn)} was offered and then refused: ${events.reason}`);
    if (!game.describe(state, events.value).label) throw new Error('The step has no label.');
    for (const event of events.value) {
      log.push(JSON.stringify(event));
      state = game.apply(state, event);
      const landmark = playtest.landmarks?.of(event);
      if (landmark) passed.push(landmark);
    }
    const [fault] = [...playtest.faults(state), ...leaks(playtest, state, chance)];
    if (fault) throw new Error(fault);
  }

  if (game.story(state).players.length === 0) throw new Error('The finished game has no story to tell.');
  const stored = log.map((event) => game.eventSchema.parse(JSON.parse(event)));
  const replayed = stored.reduce((sofar: State, event) => game.apply(sofar, event), game.start(setup));
  if (!isDeepStrictEqual(replayed, state)) throw new Error('Replaying the stored events gives another state.');
}

/** Plays one game at random to its end, checking every step. Gives the commands' types and the landmarks reached. */
export function playOut<State>(playtest: Playtest<State>, seed: string): Result<string[]> {
  const played: string[] = [];
  const passed: string[] = [];
  try {
    playChecked(playtest, seed, played, passed);
    return ok([...played, ...passed]);
  } catch (error) {
    return refuse(`After step ${played.length} (${played.at(-1) ?? 'the set-up'}): ${messageOf(error)}`);
  }
}
