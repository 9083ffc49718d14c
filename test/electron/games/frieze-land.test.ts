import { describe, expect, it } from 'vitest';
import { land } from '../../../electron/games/chronicles/layouts/frieze-1/art/land.ts';
import type { Plot } from '../../../electron/games/chronicles/layouts/frieze-1/art/plot.ts';
import { sky } from '../../../electron/games/chronicles/layouts/frieze-1/art/sky.ts';
import { terrain } from '../../../electron/games/chronicles/layouts/frieze-1/art/terrain.ts';
import { trace } from '../../../electron/games/chronicles/layouts/frieze-1/art/trace.ts';
import { columnWidth, FRAME, LEVEL } from '../../../electron/games/chronicles/layouts/frieze-1/plan.ts';
import { RANKS } from '../../../shared/games/chronicles/cards.ts';
import { terrainSchema } from '../../../shared/games/chronicles/terrain.ts';
import { type Shape, shapeSchema } from '../../../shared/mural/art.ts';
import { boxAround, encloses, grow, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import { pathToRings } from '../../../shared/mural/path-data.ts';
import { scatter } from '../../../shared/mural/scatter.ts';
import { finish } from '../../../shared/work.ts';

const TERRAINS = terrainSchema.options;
/** The lowest of the Traits' words. */
const TRAITS_END = 465;

function plotFor(seed: number, slots: number): Plot {
  const random = scatter(seed * 7_919);
  const any = <T>(choices: readonly T[]) => choices[Math.floor(random(0, choices.length))] as T;
  const width = columnWidth(slots);
  return {
    seed: Math.floor(random(0, 2 ** 32)),
    x: Math.round(FRAME.minX + width * (Math.floor(random(0, slots)) + 0.5)),
    width,
    terrain: any(TERRAINS),
    left: any([null, ...TERRAINS]),
    right: any([null, ...TERRAINS]),
    isStricken: any([true, false]),
  };
}

function boxOf(shapes: Shape[], x = 0, y = 0) {
  for (const shape of shapes) shapeSchema.parse(shape);
  return boxAround(shapes.flatMap(({ d }) => pathToRings(d, 9).flat()).map((at) => ({ x: at.x + x, y: at.y + y })));
}

function expectInLand(shapes: Shape[], plot: Plot) {
  const box = boxOf(shapes, plot.x, LEVEL.site);
  expect(encloses(grow({ ...FRAME, minY: TRAITS_END, maxY: LEVEL.register }, 0.2), box), JSON.stringify(box)).toBe(
    true,
  );
  expect(widthOf(box)).toBeGreaterThan(plot.width / 2);
  expect(heightOf(box)).toBeGreaterThan(150);
  return box;
}

describe('the Frieze’s land', () => {
  it.each([3, 4, 5])('fills the frame and stays in it, with %i players', (slots) => {
    for (const shapes of [finish(sky({ seed: slots })), finish(land({ seed: slots, slots }))]) {
      const box = boxOf(shapes);
      expect(encloses(grow(FRAME, 0.2), box)).toBe(true);
      expect(widthOf(box)).toBeCloseTo(widthOf(FRAME), 0);
    }
  });

  it.each(TERRAINS)('keeps %s within the frame and below the Traits', (name) => {
    for (const slots of [3, 4, 5]) {
      const plot = { ...plotFor(TERRAINS.indexOf(name) * 9 + slots, slots), terrain: name };
      expectInLand(finish(terrain(plot)), plot);
    }
  });

  it.each(RANKS)('keeps the trace of the %s there too, and grows it with the dead', (rank) => {
    for (const slots of [3, 4, 5]) {
      const plot = plotFor(RANKS.indexOf(rank) * 9 + slots, slots);
      const [small = 0, large = 0] = [0, 60].map((dead) => {
        const box = expectInLand(finish(trace({ ...plot, rank, dead, enemy: slots % 2 ? 'croen' : 'iho' })), plot);
        return widthOf(box) * heightOf(box);
      });
      expect(large).toBeGreaterThan(small);
    }
  });

  it('draws the same for a seed, and differently for another', () => {
    const plot = plotFor(1, 4);
    expect(finish(terrain(plot))).toEqual(finish(terrain(plot)));
    expect(finish(terrain({ ...plot, seed: plot.seed + 1 }))).not.toEqual(finish(terrain(plot)));
  });
});
