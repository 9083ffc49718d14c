// A location in the land: its terrain, the trace of its atrocity, and its picture.
import { rankSchema } from '../../../../../shared/games/chronicles/cards.ts';
import { placePicture } from '../../../../../shared/games/chronicles/pictures.ts';
import { rivalOf } from '../../../../../shared/games/chronicles/terms.ts';
import { type Terrain, terrainOfName } from '../../../../../shared/games/chronicles/terrain.ts';
import type { Location } from '../../../../../shared/games/chronicles/view.ts';
import { PIGMENTS } from '../../../../../shared/mural/pigments.ts';
import { type Proposal, STAND_IN } from '../../../../../shared/mural/scenery.ts';
import type { State } from '../../state.ts';
import type { Plot } from './art/plot.ts';
import { TERRAINS } from './art/terrain.ts';
import { drawing } from './drawings.ts';
import { painted, stamp, UMBER } from './looks.ts';
import { COLORS, columnWidth, depthOf, FRAME, LAND_LAYER, PICTURE_SIZE, seedOf } from './plan.ts';

const USUAL_TERRAINS: Terrain[] = ['field', 'hills', 'forest', 'river'];
/** A picture leaves the rest of a narrow column to its atrocity. */
const MOST_OF_COLUMN = 0.63;

function terrainOf({ id, name, terrain }: Location, seed: number): Terrain {
  return terrain ?? terrainOfName(name) ?? USUAL_TERRAINS[seedOf(seed, id) % USUAL_TERRAINS.length] ?? 'field';
}

/** Until the order of the war is fixed, locations stand in their slots. */
function plotOf({ players, locations, ordered, scenes, painting }: State, location: Location, seed: number): Plot {
  const placeOf = (one: Location): number => (ordered ? locations.indexOf(one) : one.slot);
  const beside = (by: number): Plot['left'] => {
    const neighbour = locations.find((one) => placeOf(one) === placeOf(location) + by);
    return neighbour ? terrainOf(neighbour, seed) : null;
  };
  const width = columnWidth(players.length);
  return {
    seed: seedOf(seed, location.id),
    x: Math.round(FRAME.minX + width * (placeOf(location) + 0.5)),
    width,
    terrain: terrainOf(location, seed),
    left: beside(-1),
    right: beside(1),
    isStricken: painting === 'everything' && scenes.some(({ site, atrocity }) => site === location.id && atrocity),
  };
}

function atSite(site: string): Pick<Proposal, 'spot' | 'site'> {
  return { spot: { kind: 'site', x: 0, y: 0 }, site };
}

export function terrainMark(state: State, location: Location, seed: number): Proposal {
  const plot = plotOf(state, location, seed);
  // The sea lies under the shores of its neighbours.
  const order = location.slot + (plot.terrain === 'sea' ? 0 : state.players.length);
  return {
    key: `${location.id}:terrain`,
    label: `The land round ${location.name}`,
    ...painted(drawing('terrain', plot), TERRAINS[plot.terrain].color, depthOf('terrain', order)),
    ...atSite(location.id),
    layer: LAND_LAYER,
  };
}

/** It grows when the battle's dead are counted. */
export function traceMarks(state: State, location: Location, seed: number): Proposal[] {
  const scene = state.scenes.find(({ site }) => site === location.id);
  const rank = rankSchema.safeParse(scene?.atrocity?.symbol.replace('war:', '')).data;
  if (!scene?.atrocity || !rank) return [];
  const enemy = rivalOf(scene.culture);
  const dead = (scene.corpses?.croen ?? 0) + (scene.corpses?.iho ?? 0);
  const figure = drawing('trace', { ...plotOf(state, location, seed), rank, enemy, dead });
  return [
    {
      key: `${location.id}:trace`,
      label: `${scene.atrocity.name} at ${location.name}`,
      ...painted(figure, COLORS[enemy], depthOf('trace', location.slot)),
      ...atSite(location.id),
      layer: LAND_LAYER,
    },
  ];
}

/** The best picture that no other location has. Lantern Bridge picks before Widow's Ford, as it names the thing. */
function standInFor({ locations }: State, location: Location, seed: number): string {
  const taken = locations.map(({ stamp }) => stamp);
  const pick = (one: Location): string => placePicture(one.name, terrainOf(one, seed), taken);
  const isNamed = (one: Location): number => Number(one.name.toLowerCase().includes(pick(one).replace(/.*:/, '')));
  const turns = locations.toSorted((a, b) => isNamed(b) - isNamed(a));
  for (const one of turns.slice(0, turns.indexOf(location))) taken.push(one.stamp ?? pick(one));
  return pick(location);
}

/** A ring waits for its player's drawing. Once play begins, a picture stands in until there is one. */
export function pictureMark(state: State, location: Location, seed: number): Proposal {
  const { id, name, stamp: chosen } = location;
  const common = { key: `${id}:picture`, label: name, site: id };
  if (!chosen && !state.ordered) {
    return { ...common, ...atSite(id), ...stamp('ring', PICTURE_SIZE, PIGMENTS.soot), guide: true };
  }
  const size = Math.min(PICTURE_SIZE, Math.round(columnWidth(state.players.length) * MOST_OF_COLUMN));
  const spot = { kind: 'site', x: 0, y: (PICTURE_SIZE - size) / 2 } as const;
  const picture = { ...common, spot, ...stamp(chosen ?? standInFor(state, location, seed), size, UMBER) };
  return chosen ? picture : { ...picture, role: STAND_IN };
}
