import type Konva from 'konva';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Layer, Shape, Stage } from 'react-konva';
import { isUpright, resize } from '../easel/camera.ts';
import { type Easel, useEasel, useEaselState, useMaterial } from '../easel/easel.ts';
import { listenToPointers } from '../pen/pointers.ts';
import { Cursor, toolInHand } from './cursor.tsx';
import { drawLive } from './live.ts';
import { MirrorGrip } from './mirror-grip.tsx';
import { Overlay } from './overlay.tsx';
import { drawTiles, startPainter } from './painter.ts';
import { Trails } from './trails.tsx';
import { stageOf } from './viewport.ts';
import './stage.css';

/** Follows the element's size, and the pixel ratio of whichever display the window is on. */
function watchSize(easel: Easel, element: HTMLElement, signal: AbortSignal): void {
  const measure = (): void => {
    const size = { width: element.clientWidth, height: element.clientHeight, ratio: devicePixelRatio };
    if (size.width > 0 && size.height > 0) resize(easel, size);
  };
  const watchRatio = (): void => {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true, signal });
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  watchRatio();
}

/** One Konva shape blits all the tiles and another draws what is under the pen. No mark has a node. */
function Canvases({ element }: { element: HTMLElement }): ReactElement {
  const easel = useEasel();
  const pose = {
    turn: useEaselState(({ camera }) => camera.turn),
    flipped: useEaselState(({ camera }) => camera.flipped),
  };
  const { size, place } = stageOf(
    pose,
    useEaselState((state) => state.size),
  );
  const transform = isUpright(pose) ? undefined : `matrix(${place.join()})`;
  const tiles = useRef<Konva.Layer>(null);
  const live = useRef<Konva.Layer>(null);

  useEffect(() => {
    const running = new AbortController();
    if (tiles.current && live.current)
      startPainter(easel, { tiles: tiles.current, live: live.current, element }, running.signal);
    return () => running.abort();
  }, [easel, element]);

  // Konva reads the pixel ratio only once.
  useLayoutEffect(() => {
    for (const layer of tiles.current?.getStage().getLayers() ?? []) {
      layer.getCanvas().setPixelRatio(size.ratio);
      layer.drawScene();
    }
  }, [size.ratio]);

  return (
    <Stage className="stage" style={{ transform }} width={size.width} height={size.height} listening={false}>
      <Layer ref={tiles} listening={false} clearBeforeDraw={false}>
        <Shape sceneFunc={(context) => drawTiles(context._context, easel)} />
      </Layer>
      <Layer ref={live} listening={false} clearBeforeDraw={false}>
        <Shape sceneFunc={(context) => drawLive(context._context, easel)} />
      </Layer>
    </Stage>
  );
}

export function Skin(): ReactElement {
  const easel = useEasel();
  const [element, setElement] = useState<HTMLElement | null>(null);
  const isMeasured = useEaselState((state) => state.size.width > 0);
  const tool = useEaselState(toolInHand);
  const hasMirror = useEaselState((state) => state.mirror !== null);
  const material = useMaterial();

  // On the root, since previews of stamps and ink are in popovers and dialogs.
  useLayoutEffect(() => {
    document.documentElement.setAttribute('data-material', material);
    return () => document.documentElement.removeAttribute('data-material');
  }, [material]);

  useLayoutEffect(() => {
    if (!element) return undefined;
    const listening = new AbortController();
    watchSize(easel, element, listening.signal);
    listenToPointers(easel, element, listening.signal);
    return () => listening.abort();
  }, [easel, element]);

  return (
    <>
      <div
        ref={setElement}
        className="skin"
        role="application"
        aria-label={easel.supplies.muralName}
        aria-busy
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the canvas takes the drawing keys
        tabIndex={0}
        data-tool={tool}
      >
        {element && isMeasured && <Canvases element={element} />}
        <Overlay />
      </div>
      <Trails />
      {element && <Cursor over={element} />}
      {element &&
        hasMirror &&
        (['x', 'y'] as const).map((axis) => <MirrorGrip key={axis} over={element} axis={axis} />)}
    </>
  );
}
