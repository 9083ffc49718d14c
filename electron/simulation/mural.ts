import { WHOLE_MURAL } from '../../shared/export/export-scene.ts';
import { type Image, makeImage } from '../../shared/export/image.ts';
import { applyChanges } from '../../shared/mural/changes.ts';
import { blankSnapshot, muralFrom } from '../../shared/mural/mural.ts';
import { parse, type Result, refuse } from '../../shared/result.ts';
import { finish } from '../../shared/work.ts';
import { kitFrom } from '../export/kit.ts';
import { resvgRasteriser } from '../export/resvg-rasteriser.ts';
import type { Playtest } from '../games/engine/playtest.ts';
import { createLibrary } from '../library/library.ts';
import type { Store } from '../store/store.ts';
import { chanceFrom } from '../table/chance.ts';
import { NO_SCENERY, sceneryChanges } from '../table/scenery.ts';
import { completed } from '../table/setup.ts';

export interface MuralOptions {
  /** With none, chance decides. */
  players: number | undefined;
  width: number;
}

/** Plays a believable evening at random, with nobody drawing, and gives a PNG of the mural that the rules leave. */
export async function muralOf<State>(
  store: Store,
  { game, evening }: Playtest<State>,
  seed: string,
  { players, width }: MuralOptions,
): Promise<Result<Image>> {
  const { chance } = chanceFrom(seed, 0);
  const { title, setup: asked } = evening.begin(players, chance);
  const setup = parse(game.setupSchema, asked, 'That set-up');
  if (!setup.ok) return setup;
  const [library, mural] = [createLibrary(store), muralFrom(blankSnapshot())];
  let state = game.start(completed(game, setup.value, seed));
  let scenery = NO_SCENERY;

  for (let step = 0; ; step++) {
    const next = game.scenery(state, title);
    applyChanges(mural, sceneryChanges(library, mural, scenery, next, step));
    scenery = next;
    const turn = game.summary(state).finished ? null : evening.turn(state, chance);
    if (!turn) break;
    const sites = scenery.sites.map(({ id }) => id);
    const nameOf = (symbol: string): string => library.symbol(symbol)?.name ?? symbol;
    const events = game.decide(state, game.commandSchema.parse(turn.command), {
      seat: turn.seat,
      chance,
      sites,
      nameOf,
    });
    if (!events.ok) return refuse(`${JSON.stringify(turn)} was refused: ${events.reason}`);
    state = events.value.reduce((sofar: State, event) => game.apply(sofar, event), state);
  }

  const source = { title, mural, kit: finish(kitFrom(library, game.story(state), mural, title)) };
  return makeImage(source, { ...WHOLE_MURAL, preset: null, format: 'png', width }, resvgRasteriser());
}
