import type { Art } from '../../../shared/mural/art.ts';
import { distance } from '../../../shared/mural/geometry.ts';
import { straightened } from '../../../shared/mural/ink/straighten.ts';
import type { Stroke } from '../../../shared/mural/marks.ts';
import type { Brush } from '../../../shared/mural/media/media.ts';
import { MAX_SAMPLES, packSamples, type Sample } from '../../../shared/mural/samples.ts';
import { toast } from '../../ui/toasts.tsx';
import { brushKindOf } from '../easel/brushes.ts';
import { type Easel, showLive, type ToolName } from '../easel/easel.ts';
import { commit } from '../easel/edits.ts';
import { layerToDrawOn, mediumOf } from '../easel/layers.ts';
import { brushInHand, newMarkOn } from '../easel/new-mark.ts';
import { bringing } from '../easel/selection.ts';
import { useSettings } from '../easel/settings.ts';
import { inking } from '../easel/tracing.ts';
import { type Input, TAP_TRAVEL, type Tool } from './drag.ts';
import { mirrored } from './mirror.ts';
import { stayingInside } from './stay-inside.ts';

const HOLD_MS = 600;
/** In screen pixels: anything shorter is a detail, not a line to be ruled. */
const LEAST_TO_STRAIGHTEN = 40;
/** Drawing on by this much after a pause shows that it was only a pause. */
const RESUMING_TRAVEL = 14;

/** The brush that a tool holds, with any art that it repeats. */
function loadOf({ store }: Easel, tool: ToolName): { brush: Brush; art?: Art } | null {
  const { camera, pattern } = store.getState();
  const brush = brushInHand(brushKindOf(tool, useSettings.getState()) ?? 'pen', camera.scale);
  if (tool !== 'pattern') return { brush };
  if (typeof pattern === 'string') return { brush: { ...brush, motif: pattern } };
  if (!pattern) toast('Choose a pattern first: tap the Pattern tool again.');
  return pattern && { brush: { ...brush, art: pattern.art.id }, art: pattern.art };
}

export function inkWith(tool: ToolName): Tool {
  return (easel, start) => {
    const load = loadOf(easel, tool);
    const layer = load && layerToDrawOn(easel, mediumOf(tool));
    if (!load || !layer) return null;
    const { mirror } = easel.store.getState();
    const { brush, art } = load;
    const held = stayingInside(easel, start, layer);
    let base = newMarkOn(easel, layer);
    let samples: Sample[] = [start];
    let ruled: { brush: Brush; samples: Sample[] } | null = null;
    let rest = start.screen;
    let travel = 0;
    let hold: ReturnType<typeof setTimeout> | undefined;

    const strokesOf = (part: Sample[], by: Brush = brush): Stroke[] =>
      mirrored({ kind: 'stroke', ...base, brush: by, samples: packSamples(part) }, mirror).map(held);
    const strokes = (): Stroke[] => strokesOf(ruled?.samples ?? samples, ruled?.brush);
    const show = (): void => {
      showLive(easel, { marks: strokes, art });
      easel.host.trail({ samples, strokesOf });
    };
    const keep = (): void => commit(easel, [...bringing(easel, art ? [art] : []), ...inking(easel, strokes())]);
    const end = (): void => {
      clearTimeout(hold);
      showLive(easel, null);
      easel.host.trail(null);
    };
    const straighten = (): void => {
      const shape = straightened(samples);
      ruled = shape && { brush: { ...brush, steady: 0 }, samples: shape };
      show();
    };

    function move(input: Input): void {
      samples.push(input);
      if (samples.length === MAX_SAMPLES) {
        keep();
        base = newMarkOn(easel, base.layer);
        samples = [input];
      }
      const moved = distance(rest, input.screen);
      if (moved < (ruled ? RESUMING_TRAVEL : TAP_TRAVEL)) return;
      ruled = null;
      rest = input.screen;
      travel += moved;
      clearTimeout(hold);
      if (travel > LEAST_TO_STRAIGHTEN && useSettings.getState().straighten) hold = setTimeout(straighten, HOLD_MS);
    }

    show();
    return {
      move,
      show,
      cancel: end,
      finish() {
        keep();
        end();
      },
    };
  };
}
