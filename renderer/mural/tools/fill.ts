import { distance, type Point, transformRings } from '../../../shared/mural/geometry.ts';
import { spineOf } from '../../../shared/mural/ink/spine.ts';
import { TOLERANCE } from '../../../shared/mural/marks/kind.ts';
import type { Fill, Mark } from '../../../shared/mural/marks.ts';
import type { Brush } from '../../../shared/mural/media/media.ts';
import { MAX_SAMPLES, packSamples } from '../../../shared/mural/samples.ts';
import { toast } from '../../ui/toasts.tsx';
import { showLive } from '../easel/easel.ts';
import { commit } from '../easel/edits.ts';
import { filling, isLoop, loopFills, type Paint, repainting } from '../easel/filling.ts';
import { layerToDrawOn } from '../easel/layers.ts';
import { newMarkOn } from '../easel/new-mark.ts';
import { useSettings } from '../easel/settings.ts';
import { inking } from '../easel/tracing.ts';
import { TAP_TRAVEL, type Tool } from './drag.ts';
import { imagesIn, mirrored } from './mirror.ts';

const OPEN = 'That is not closed, so nothing was filled. Close the gap, or draw round the shape.';

/** A tap fills the region there, a drag each region that it crosses, and a loop whatever it goes round. */
export const fill: Tool = (easel, start) => {
  const layer = layerToDrawOn(easel, 'wash');
  if (!layer) return null;
  const { model, store } = easel;
  const { camera, mirror } = store.getState();
  const { color, texture, strength, gap, steady } = useSettings.getState();
  const paint: Paint = { layer, color, texture, opacity: texture === 'wash' ? strength : 1 };
  const pixel = 1 / camera.scale;
  const thread: Brush = { kind: 'pen', version: 1, size: 2 * pixel, steady: steady * pixel, curve: 1 };
  const samples = [{ ...start, pressure: 1 }];
  let isTap = true;

  const path = (): Point[] => (isTap ? [start] : spineOf(thread, samples, TOLERANCE / 2).slice(0, MAX_SAMPLES));
  const looped = (loop: Point[]): Fill[] =>
    loopFills(model, loop, paint).flatMap((one) => mirrored(one, mirror).map((each) => ({ ...each, z: one.z })));
  const preview = (): Mark[] => {
    const drawn = path();
    if (isLoop(drawn)) return looped(drawn);
    const over = newMarkOn(easel, model.mural.layers.at(-1)?.id ?? layer);
    return mirrored({ kind: 'stroke', ...over, brush: thread, samples: packSamples(samples) }, mirror);
  };

  function pour(drawn: Point[]): void {
    const paths = imagesIn(mirror).flatMap((at) => transformRings(at, [drawn]));
    const { fresh, repainted } = filling(model, paths, paint, { pixel, gap });
    const changes = repainted.flatMap((mark) => repainting(mark, paint));
    if (fresh.length + repainted.length === 0) toast(OPEN);
    else commit(easel, fresh.length > 0 ? [...changes, ...inking(easel, fresh)] : changes);
  }

  return {
    move(input) {
      samples.push({ ...input, pressure: 1 });
      // A pen skids as it taps.
      isTap &&= distance(start.screen, input.screen) < TAP_TRAVEL * 2;
    },
    show: () => void (isTap || showLive(easel, { marks: preview })),
    cancel: () => showLive(easel, null),
    finish() {
      const drawn = path();
      if (isLoop(drawn)) commit(easel, inking(easel, looped(drawn)));
      else pour(drawn);
      showLive(easel, null);
    },
  };
};
