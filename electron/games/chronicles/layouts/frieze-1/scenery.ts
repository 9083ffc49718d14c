import type { Box } from '../../../../../shared/mural/geometry.ts';
import { DEFAULT_SHEET, INK_LAYER, newLayer, RULES_LAYER, WASH_LAYER } from '../../../../../shared/mural/mural.ts';
import type { Proposal, Scenery } from '../../../../../shared/mural/scenery.ts';
import type { State } from '../../state.ts';
import { siteFacts } from '../site-facts.ts';
import { draw } from './drawings.ts';
import { groundMarks, headingMarks } from './heading.ts';
import { pictureMark, terrainMark, traceMarks } from './location.ts';
import { COLORS, columnWidth, FRAME, LAND_LAYER, LEVEL } from './plan.ts';
import { registerGround, registerMarks } from './register.ts';

/** All that the app paints lies under all that the players do. The land is locked, or every tap would select it. */
const START: Scenery['start'] = {
  sheet: DEFAULT_SHEET,
  layers: [{ ...newLayer(LAND_LAYER, 'Land and border'), locked: true }],
  order: [LAND_LAYER, RULES_LAYER, WASH_LAYER, INK_LAYER],
};

/** Whatever is not painted is a guide to draw over, except the land, which is simply left out. */
function proposalsOf(state: State, title: string): Proposal[] {
  const { painting, locations } = state;
  const seed = state.layout?.seed ?? 0;
  const ground = [
    ...groundMarks(state, seed),
    ...locations.flatMap((one) => [terrainMark(state, one, seed), ...registerGround(state, one, seed)]),
  ];
  const story = [
    ...headingMarks(state, seed, title),
    ...locations.flatMap((one) => [pictureMark(state, one, seed), ...registerMarks(state, one, seed)]),
  ];
  if (painting === 'everything')
    return [...ground, ...story, ...locations.flatMap((one) => traceMarks(state, one, seed))];
  const guides = story.map((proposal) => ({ ...proposal, guide: true }));
  return painting === 'ground' ? [...ground, ...guides] : guides;
}

/** A location's column, from the top of its smoke to its dead. A narrow one takes in a little of its neighbours' land. */
function frameOf(width: number): Box {
  const reach = Math.max(width, 500) / 2;
  return { minX: -reach, minY: -290, maxX: reach, maxY: FRAME.maxY - LEVEL.site };
}

export function scenery(state: State, title: string): Scenery {
  const width = columnWidth(state.players.length);
  return {
    start: START,
    sites: state.locations.map((location) => ({
      ...siteFacts(state, location, COLORS),
      home: { x: Math.round(FRAME.minX + width * (location.slot + 0.5)), y: LEVEL.site },
      frame: frameOf(width),
    })),
    ordered: state.ordered,
    proposals: proposalsOf(state, title),
    draw,
  };
}
