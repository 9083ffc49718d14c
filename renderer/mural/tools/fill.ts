import { spineOf } from '../../../shared/mural/ink/spine.ts';
import { TOLERANCE } from '../../../shared/mural/marks/kind.ts';
import type { Fill } from '../../../shared/mural/marks.ts';
import { MAX_SAMPLES, packPoints } from '../../../shared/mural/samples.ts';
import { showLive } from '../easel/easel.ts';
import { commit } from '../easel/edits.ts';
import { layerToDrawOn, mediumOf } from '../easel/layers.ts';
import { brushInHand, newMarkOn } from '../easel/new-mark.ts';
import { useSettings } from '../easel/settings.ts';
import { inking } from '../easel/tracing.ts';
import type { Tool } from './drag.ts';
import { mirrored } from './mirror.ts';

/** The lasso fill: whatever the hand goes round is filled. */
export const fill: Tool = (easel, start) => {
  const medium = mediumOf('fill');
  const layer = layerToDrawOn(easel, medium);
  if (!layer) return null;
  const { camera, mirror } = easel.store.getState();
  const brush = brushInHand('pen', camera.scale);
  const base = { ...newMarkOn(easel, layer), opacity: medium === 'wash' ? useSettings.getState().strength : 1 };
  const samples = [{ ...start, pressure: 1 }];

  const fills = (): Fill[] => {
    const ring = spineOf(brush, samples, TOLERANCE / 2).slice(0, MAX_SAMPLES);
    return ring.length > 2 ? mirrored({ kind: 'fill', ...base, rings: [packPoints(ring)] }, mirror) : [];
  };
  const end = (): void => {
    easel.store.setState({ loop: null });
    showLive(easel, null);
  };

  return {
    move: (input) => void samples.push({ ...input, pressure: 1 }),
    show() {
      easel.store.setState({ loop: [...samples] });
      showLive(easel, { marks: fills });
    },
    cancel: end,
    finish() {
      const made = fills();
      if (made.length > 0) commit(easel, inking(easel, made));
      end();
    },
  };
};
