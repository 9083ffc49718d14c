import { ART_SIZE } from '../../../shared/mural/art.ts';
import { adding } from '../../../shared/mural/editing.ts';
import { angleOf, compose, distance, rotation, scaling, snapped, translation } from '../../../shared/mural/geometry.ts';
import type { Stamp } from '../../../shared/mural/marks.ts';
import { toast } from '../../ui/toasts.tsx';
import { showLive } from '../easel/easel.ts';
import { commit } from '../easel/edits.ts';
import { layerToDrawOn } from '../easel/layers.ts';
import { newMarkOn } from '../easel/new-mark.ts';
import { bringing } from '../easel/selection.ts';
import { useSettings } from '../easel/settings.ts';
import type { Tool } from './drag.ts';

const LEAST_DRAG = 14;
const EIGHTH = Math.PI / 4;

/** A tap stamps at the set size. Dragging outwards sizes the stamp, and swinging round turns it. */
export const stamp: Tool = (easel, start) => {
  const entry = easel.store.getState().stamp;
  if (!entry) toast('Choose a stamp first: tap the Stamp tool again.');
  const layer = entry && layerToDrawOn(easel, 'ink');
  if (!entry || !layer) return null;
  const base = newMarkOn(easel, layer);
  let size = useSettings.getState().stamp;
  let turn = 0;
  /** Whichever way the drag sets out counts as upright. */
  let upright: number | null = null;

  const stamps = (): Stamp[] => {
    const at = compose(translation(start.x, start.y), rotation(turn), scaling(size / ART_SIZE));
    return [{ kind: 'stamp', ...base, at, art: entry.art.id, symbol: entry.id }];
  };
  const show = (): void => showLive(easel, { marks: stamps, art: entry.art });

  show();
  return {
    move(input) {
      if (distance(start.screen, input.screen) < LEAST_DRAG) return;
      const angle = angleOf(start, input);
      upright ??= snapped(angle, EIGHTH, EIGHTH);
      size = distance(start, input) * 2;
      turn = snapped(angle - upright, 2 * EIGHTH, EIGHTH / 6);
    },
    show,
    cancel: () => showLive(easel, null),
    finish() {
      commit(easel, [...bringing(easel, [entry.art]), ...adding(stamps())]);
      showLive(easel, null);
    },
  };
};
