import { createHash } from 'node:crypto';
import { readWhole } from '../../electron/archive/rebuild.ts';
import type { Services } from '../../electron/table/play.ts';
import { loadTable } from '../../electron/table/table.ts';
import { unwrap } from '../fixtures/client.ts';

const LONG = 120;

/** Outlines and samples would make the expectation as large as what it checks. */
function shortened(_key: string, value: unknown) {
  const isLong = typeof value === 'string' && value.length > LONG;
  return isLong ? createHash('sha256').update(value).digest('base64url').slice(0, 12) : value;
}

/**
 * What must never change about a saved campaign: all that was stored, and the facts that its replay leads to.
 * The view and our own wording are left out, because a later version may better them. When `Story` or a row changes
 * shape, change this function so that it gives what it gave before.
 */
export function factsOf(services: Services, id: string) {
  const { head, steps, gestures, summary, story } = unwrap(readWhole(services, id));
  const { mural, position, scenery } = unwrap(loadTable(services.store, services.games, id));
  const { players, finished, victor, dead } = summary;
  const lines = [...story.prologue, ...story.chapters.flatMap((chapter) => chapter.lines), ...story.epilogue];
  const facts = {
    head,
    steps,
    gestures: [...gestures],
    mural: {
      sheet: mural.sheet,
      layers: mural.layers,
      sites: [...mural.sites.values()],
      marks: [...mural.marks.keys()].sort().map((id) => mural.marks.get(id)),
      art: [...mural.art.keys()].sort().map((id) => mural.art.get(id)),
    },
    position: { step: position.step, counter: position.counter },
    summary: { players, finished, victor, dead },
    tallies: scenery.sites.map(({ id, tallies }) => ({ id, counts: tallies.map(({ count }) => count) })),
    story: {
      traits: story.sides.map(({ traits }) => traits.map(({ text }) => text)),
      places: story.places.map(({ name }) => name),
      narration: lines.map(({ narration }) => narration).filter(Boolean),
    },
  };
  return JSON.parse(JSON.stringify(facts, shortened));
}
