import type { Shape } from '../../../../../shared/mural/art.ts';
import type { Drawing } from '../../../../../shared/mural/scenery.ts';
import type { Work } from '../../../../../shared/work.ts';
import { border, cartouche, roundel } from './art/border.ts';
import { city, triumph } from './art/city.ts';
import { corpse, turf } from './art/dead.ts';
import { land } from './art/land.ts';
import { sky } from './art/sky.ts';
import { terrain } from './art/terrain.ts';
import { trace } from './art/trace.ts';

/** A shape with no colour of its own takes its mark's, so that the artist can recolour it. */
const DRAWINGS = { sky, land, terrain, trace, border, cartouche, roundel, city, triumph, corpse, turf };
type Name = keyof typeof DRAWINGS;

export function drawing<N extends Name>(name: N, of: Parameters<(typeof DRAWINGS)[N]>[0]): Drawing {
  return { drawing: name, of };
}

/** It is given only what `drawing` made. */
export function draw({ drawing: name, of }: Drawing): Work<Shape[]> {
  return DRAWINGS[name as Name](of as never);
}
