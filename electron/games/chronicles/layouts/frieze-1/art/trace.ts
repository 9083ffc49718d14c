import type { Rank } from '../../../../../../shared/games/chronicles/cards.ts';
import type { Culture } from '../../../../../../shared/games/chronicles/terms.ts';
import type { Shape } from '../../../../../../shared/mural/art.ts';
import { clamp } from '../../../../../../shared/mural/geometry.ts';
import { weathered } from '../../../../../../shared/mural/sketch/draw.ts';
import type { Work } from '../../../../../../shared/work.ts';
import { HAND } from './palette.ts';
import { type Plot, shapingPlot, stageOf } from './plot.ts';
import { ambush, assault, betrayal, sneak } from './traces/attacks.ts';
import { curse, famine, plague, poison, pollution } from './traces/blights.ts';
import { fire, flood } from './traces/elements.ts';
import type { Scene } from './traces/scene.ts';
import { torture, trap } from './traces/snares.ts';

const TRACES: Record<Rank, (scene: Scene) => void> = {
  2: ambush,
  3: assault,
  4: betrayal,
  5: curse,
  6: famine,
  7: fire,
  8: flood,
  9: plague,
  10: poison,
  J: pollution,
  Q: sneak,
  K: torture,
  A: trap,
};

/** With this many dead, a trace is as large as it gets. */
const WORST = 25;

/** A little bolder than the land that it marks. */
export function trace(plot: Plot & { rank: Rank; enemy: Culture; dead: number }): Work<Shape[]> {
  const stage = stageOf(plot, { ...HAND, strength: 0.74 });
  const toll = Math.sqrt(clamp(plot.dead / WORST, 0, 1));
  weathered(stage.pad, () => TRACES[plot.rank]({ ...stage, terrain: plot.terrain, enemy: plot.enemy, toll }), 0.6);
  return shapingPlot(stage.pad, plot);
}
