import { type ReactElement, useEffect, useRef } from 'react';
import { boundsOf } from '../../../shared/mural/contours.ts';
import {
  centreOf,
  compose,
  grow,
  heightOf,
  scaling,
  translation,
  unionOf,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import { byDepth, newLayer } from '../../../shared/mural/mural.ts';
import { type Easel, useEasel } from '../easel/easel.ts';
import type { Edit } from '../easel/model.ts';
import { type Context, newContext } from '../paint/canvas.ts';
import { paintStack } from '../paint/marks.ts';
import { advance } from '../paint/tiles.ts';

/** In its own pixels, of which there are two to the page's. */
const [WIDTH, HEIGHT] = [120, 80];
const REST_MS = 350;
const BUDGET_MS = 4;

/** Fitted to what the layer holds, since a few lines on a whole hide would be too small to see. */
function* paintLayer(onto: Context, { model: { mural, paintCache } }: Easel, id: string): Generator<Context> {
  const marks = [...mural.marks.values()].filter(({ layer, show }) => layer === id && show === 'shown').sort(byDepth);
  const box = grow(unionOf(marks.map((mark) => boundsOf(mark, mural))), 30);
  const { x, y } = centreOf(box);
  const scale = Math.min(WIDTH / widthOf(box), HEIGHT / heightOf(box));
  const view = compose(translation(WIDTH / 2, HEIGHT / 2), scaling(scale), translation(-x, -y));
  const aside = newContext(WIDTH, HEIGHT);
  yield* paintStack(aside, [{ layer: newLayer(id, id), marks }], paintCache, view);
  onto.clearRect(0, 0, WIDTH, HEIGHT);
  onto.drawImage(aside.canvas, 0, 0);
}

/** It is painted a little at a time, once the layer has rested and while the pen is up. */
export function LayerThumbnail({ layer }: { layer: string }): ReactElement {
  const easel = useEasel();
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const work = (job: Generator<Context>, after: number): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        if (easel.live) work(job, REST_MS);
        else if (!advance(job, performance.now() + BUDGET_MS)) work(job, 0);
      }, after);
    };
    const watcher = ({ touched }: Edit): void => {
      const isChanged = touched.some(({ before, after }) => before?.layer === layer || after?.layer === layer);
      if (isChanged) work(paintLayer(context, easel, layer), REST_MS);
    };
    work(paintLayer(context, easel, layer), 0);
    easel.watchers.add(watcher);
    return () => {
      clearTimeout(timer);
      easel.watchers.delete(watcher);
    };
  }, [easel, layer]);

  return <canvas ref={canvas} className="layer-thumbnail" width={WIDTH} height={HEIGHT} />;
}
