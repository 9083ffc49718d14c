import { randomTurn } from '../../electron/games/chronicles/random-player.ts';
import { chanceFrom } from '../../electron/table/chance.ts';

/** Plays a war on at random, with no pushes. */
export async function playUntil(app, campaign: string, stage: string) {
  const { chance } = chanceFrom(stage, 0);
  for (;;) {
    const { view, step } = (await app.call('table.open', { campaign })).table;
    if (view.stage === stage) return view;
    const { seat, command } = randomTurn(view, [view.turn], chance);
    if (command.type !== 'push') await app.call('table.play', { campaign, id: `p${step}`, step, seat, command });
  }
}
