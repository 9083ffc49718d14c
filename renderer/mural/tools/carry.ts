import type { Change } from '../../../shared/mural/changes.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import {
  compose,
  grow,
  heightOf,
  invert,
  type Matrix,
  scaling,
  translation,
  unionOf,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import { stackOf } from '../../../shared/mural/mural.ts';
import { type Easel, type Sprite, showLive } from '../easel/easel.ts';
import { commit } from '../easel/edits.ts';
import { newContext } from '../paint/canvas.ts';
import { paintStack } from '../paint/marks.ts';
import { invalidateAreas } from '../paint/tile-cache.ts';
import { advance } from '../paint/tiles.ts';
import type { Drag, Input } from './drag.ts';

const MOST_SPRITE_PIXELS = 3_000_000;
const SPRITE_BUDGET_MS = 8;

/** A large one fills in over a few frames, so that the hand never waits for it. */
function spriteOf({ model, store, screen }: Easel, marks: Mark[]): Sprite {
  const { camera, size } = store.getState();
  const box = grow(unionOf(marks.map((mark) => boundsOf(mark, model.mural))), 2 / camera.scale);
  const scale = Math.min(camera.scale * size.ratio, Math.sqrt(MOST_SPRITE_PIXELS / (widthOf(box) * heightOf(box))));
  const context = newContext(Math.ceil(widthOf(box) * scale), Math.ceil(heightOf(box) * scale));
  const view = compose(scaling(scale), translation(-box.minX, -box.minY));
  const seen = marks.filter((mark) => mark.show !== 'hidden');
  const job = paintStack(context, stackOf(model.mural.layers, seen), model.paintCache, view);
  const paintOn = (): void => {
    if (!advance(job, performance.now() + SPRITE_BUDGET_MS)) requestAnimationFrame(paintOn);
    screen.repaintLive();
  };
  paintOn();
  return { image: context.canvas, at: invert(view) };
}

/** Takes marks out of the tiles, or with none puts them back. */
export function lift(easel: Easel, marks: Mark[]): void {
  const { model, tileCache, screen } = easel;
  const former = [...model.lifted].flatMap((id) => model.mural.marks.get(id) ?? []);
  model.lifted = new Set(marks.map(({ id }) => id));
  invalidateAreas(
    tileCache,
    [...former, ...marks].map((mark) => boundsOf(mark, model.mural)),
  );
  screen.repaint();
}

/** Drags marks as one picture, however many they are, and changes the mural only when they are put down. */
export function carry(
  easel: Easel,
  marks: Mark[],
  matrixFor: (input: Input) => Matrix,
  dropping: (by: Matrix) => Change[],
): Drag {
  const sprite = marks.length > 0 ? spriteOf(easel, marks) : null;
  let by: Matrix | null = null;
  const held = (): Sprite | undefined => (sprite && by ? { ...sprite, at: compose(by, sprite.at) } : undefined);
  const end = (): void => {
    lift(easel, []);
    easel.store.setState({ drag: null });
  };

  lift(easel, marks);
  return {
    move(input) {
      by = matrixFor(input);
    },
    show() {
      easel.store.setState({ drag: by });
      showLive(easel, { sprite: held() });
    },
    cancel() {
      end();
      showLive(easel, null);
    },
    finish() {
      if (by) commit(easel, dropping(by));
      end();
      showLive(easel, { sprite: held(), untilPainted: true });
    },
  };
}
