import { distance } from '../../../shared/mural/geometry.ts';
import { straightened } from '../../../shared/mural/ink/straighten.ts';
import type { Stroke } from '../../../shared/mural/marks.ts';
import type { Brush } from '../../../shared/mural/media/media.ts';
import { MAX_SAMPLES, packSamples, type Sample } from '../../../shared/mural/samples.ts';
import { showLive } from '../easel/easel.ts';
import { commit } from '../easel/edits.ts';
import { layerToDrawOn, mediumOf } from '../easel/layers.ts';
import { brushInHand, newMarkOn } from '../easel/new-mark.ts';
import { useSettings } from '../easel/settings.ts';
import { inking } from '../easel/tracing.ts';
import { type Input, TAP_TRAVEL, type Tool } from './drag.ts';
import { mirrored } from './mirror.ts';

const HOLD_MS = 600;
/** In screen pixels: anything shorter is a detail, not a line to be ruled. */
const LEAST_TO_STRAIGHTEN = 40;
/** Drawing on by this much after a pause shows that it was only a pause. */
const RESUMING_TRAVEL = 14;

export function inkWith(kind: 'pen' | 'brush' | 'wash'): Tool {
  return (easel, start) => {
    const layer = layerToDrawOn(easel, mediumOf(kind));
    if (!layer) return null;
    const { camera, mirror } = easel.store.getState();
    const brush = brushInHand(kind, camera.scale);
    let base = newMarkOn(easel, layer);
    let samples: Sample[] = [start];
    let ruled: { brush: Brush; samples: Sample[] } | null = null;
    let rest = start.screen;
    let travel = 0;
    let hold: ReturnType<typeof setTimeout> | undefined;

    const strokesOf = (part: Sample[], by: Brush = brush): Stroke[] =>
      mirrored({ kind: 'stroke', ...base, brush: by, samples: packSamples(part) }, mirror);
    const strokes = (): Stroke[] => strokesOf(ruled?.samples ?? samples, ruled?.brush);
    const show = (): void => {
      showLive(easel, { marks: strokes });
      easel.host.trail({ samples, strokesOf });
    };
    const keep = (): void => commit(easel, inking(easel, strokes()));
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
