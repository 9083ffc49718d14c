// Most of a first paint is spent making the hide and the grains, and running code that the browser has yet to compile.
// All of that can be done beforehand, while someone chooses a campaign.
import { IDENTITY, scaling } from '../../../shared/mural/geometry.ts';
import { GRAINS } from '../../../shared/mural/grain/grains.ts';
import type { Stroke } from '../../../shared/mural/marks.ts';
import { DEFAULT_SHEET, INK_LAYER } from '../../../shared/mural/mural.ts';
import { packSamples } from '../../../shared/mural/samples.ts';
import { scatter } from '../../../shared/mural/scatter.ts';
import type { Work } from '../../../shared/work.ts';
import { newContext } from './canvas.ts';
import { pathOfRelief } from './grain.ts';
import { newPaintCache, paintMark } from './marks.ts';
import { prepareGround } from './tiles.ts';

const STROKES = 600;
/** Home's own first paint comes before it. */
const WAIT_MS = 500;
const SLICE_MS = 8;

function squiggle(seed: number): Stroke {
  const pick = scatter(seed);
  let [x, y, heading] = [pick(0, DEFAULT_SHEET.maxX), pick(0, DEFAULT_SHEET.maxY), pick(0, 7)];
  const bend = pick(-0.2, 0.2);
  const samples = Array.from({ length: 40 }, (_, index) => {
    heading += bend + pick(-0.1, 0.1);
    x += 3 * Math.cos(heading);
    y += 3 * Math.sin(heading);
    return { x, y, pressure: 0.1 + 0.7 * Math.sin(index / 13), tiltX: 0, tiltY: 0 };
  });
  return {
    kind: 'stroke',
    id: String(seed),
    layer: INK_LAYER,
    z: seed,
    color: '#000000',
    at: IDENTITY,
    show: 'shown',
    tie: null,
    brush: { kind: 'ink', version: 2, size: 10, steady: 6.5, curve: 1 },
    samples: packSamples(samples),
  };
}

function* rehearsing(): Work<void> {
  yield prepareGround();
  for (const { layers } of Object.values(GRAINS)) for (const [relief] of layers) yield void pathOfRelief(relief);
  const context = newContext(1, 1);
  const cache = newPaintCache({ art: new Map(), sheet: DEFAULT_SHEET });
  for (let seed = 1; seed <= STROKES; seed++) yield paintMark(context, squiggle(seed), cache, scaling(1 / 8));
}

const rehearsal = rehearsing();

/** Goes on from where it was last stopped. Gives the function that stops it. */
export function rehearse(): () => void {
  let timer = setTimeout(slice, WAIT_MS);
  function slice(): void {
    for (const deadline = performance.now() + SLICE_MS; performance.now() < deadline; ) {
      if (rehearsal.next().done) return;
    }
    timer = setTimeout(slice);
  }
  return () => clearTimeout(timer);
}
