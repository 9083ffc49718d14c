import { randomTurn } from '../../electron/games/chronicles/random-player.ts';
import { chanceFrom } from '../../electron/table/chance.ts';

/** Plays a war on at random, with no pushes. Every location gets the fields of `location`. */
export async function playUntil(app, campaign: string, stage: string, location = {}) {
  const { chance } = chanceFrom(stage, 0);
  for (;;) {
    const { view, step } = (await app.call('table.open', { campaign })).table;
    if (view.stage === stage) return view;
    const { seat, command } = randomTurn(view, [view.turn], chance);
    if (command.type === 'add-location') Object.assign(command, location);
    if (command.type !== 'push') await app.call('table.play', { campaign, id: `p${step}`, step, seat, command });
  }
}
