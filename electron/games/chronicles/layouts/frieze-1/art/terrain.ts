import type { Terrain } from '../../../../../../shared/games/chronicles/terrain.ts';
import type { Shape } from '../../../../../../shared/mural/art.ts';
import { weathered } from '../../../../../../shared/mural/sketch/draw.ts';
import type { Work } from '../../../../../../shared/work.ts';
import { HAND, PALETTE } from './palette.ts';
import { type Plot, type Stage, shapingPlot, stageOf } from './plot.ts';
import { desert, field, forest, town } from './terrains/lowlands.ts';
import { hills, mountain } from './terrains/uplands.ts';
import { marsh, river, sea } from './terrains/waters.ts';

/** Each terrain's painter, and the colour of its mark. */
export const TERRAINS: Record<Terrain, { color: string; paint(stage: Stage): void }> = {
  sea: { color: '#3c7488', paint: sea },
  river: { color: PALETTE.water, paint: river },
  marsh: { color: '#6f7542', paint: marsh },
  field: { color: PALETTE.gold, paint: field },
  forest: { color: PALETTE.pine, paint: forest },
  hills: { color: PALETTE.olive, paint: hills },
  mountain: { color: '#7c7a80', paint: mountain },
  town: { color: PALETTE.stone, paint: town },
  desert: { color: '#dba752', paint: desert },
};

export function terrain(plot: Plot): Work<Shape[]> {
  const stage = stageOf(plot, HAND);
  weathered(stage.pad, () => TERRAINS[plot.terrain].paint(stage), 0.6);
  return shapingPlot(stage.pad, plot);
}
