import { ART_SIZE, type Art } from '../../../shared/mural/art.ts';
import { dyed } from '../../../shared/mural/dye.ts';
import { angleOf, compose, distance, rotation, scaling, snapped, translation } from '../../../shared/mural/geometry.ts';
import type { Stamp } from '../../../shared/mural/marks.ts';
import type { SymbolEntry } from '../../../shared/protocol/library.ts';
import { toast } from '../../ui/toasts.tsx';
import { setSize } from '../controls/sizes.ts';
import { showLive } from '../easel/easel.ts';
import { commit } from '../easel/edits.ts';
import { layerToDrawOn } from '../easel/layers.ts';
import { grainInHand, newMarkOn } from '../easel/new-mark.ts';
import { bringing } from '../easel/selection.ts';
import { type Settings, useSettings } from '../easel/settings.ts';
import { inking } from '../easel/tracing.ts';
import type { Tool } from './drag.ts';

const LEAST_DRAG = 14;
const EIGHTH = Math.PI / 4;

export function artToStamp({ art }: SymbolEntry, { dyes }: Settings): Art {
  return dyes ? dyed(art) : art;
}

/** A tap stamps at the set size. Dragging outwards sizes this stamp and the next, and swinging round turns it. */
export const stamp: Tool = (easel, start) => {
  const entry = easel.store.getState().stamp;
  if (!entry) toast('Choose a stamp first: tap the Stamp tool again.');
  const layer = entry && layerToDrawOn(easel, 'ink');
  if (!entry || !layer) return null;
  const base = { ...newMarkOn(easel, layer), ...grainInHand(easel) };
  const art = artToStamp(entry, useSettings.getState());
  let size = useSettings.getState().stamp;
  let turn = 0;
  /** Whichever way the drag sets out counts as upright. */
  let upright: number | null = null;

  const stamps = (): Stamp[] => {
    const at = compose(translation(start.x, start.y), rotation(turn), scaling(size / ART_SIZE));
    return [{ kind: 'stamp', ...base, at, art: art.id, symbol: entry.id }];
  };
  const show = (): void => showLive(easel, { marks: stamps, art });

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
      commit(easel, [...bringing(easel, [art]), ...inking(easel, stamps())]);
      showLive(easel, null);
      setSize('stamp', size);
    },
  };
};
