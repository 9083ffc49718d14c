import type Konva from 'konva';
import type { Art } from '../../../shared/mural/art.ts';
import { type Box, invert, type Point, transformBox, transformPoint } from '../../../shared/mural/geometry.ts';
import { type Easel, showLive } from '../easel/easel.ts';
import type { Context } from '../paint/canvas.ts';
import { decodePhotos } from '../paint/photos.ts';
import { blit, blitChanges, invalidateAreas, repaintAhead, repaintView } from '../paint/tile-cache.ts';
import { drawLive } from './live.ts';
import { paintIn } from './paint-in.ts';
import { stageOf, viewportOf } from './viewport.ts';

/** How long a frame may spend on tiles: little while the hand or the view moves, more when someone is only waiting. */
const MOVING_BUDGET_MS = 8;
const WAITING_BUDGET_MS = 40;
/** Until the mural has first been seen whole, there is nothing to do on it. */
const OPENING_BUDGET_MS = 100;
/** Enough for an evening's mural, which then appears whole, with no bare ground painted first. */
const FIRST_BUDGET_MS = 250;
const AHEAD_BUDGET_MS = 4;
/** While zooming, old tiles are stretched. New ones are begun once the zoom has rested this long. */
const SETTLE_MS = 100;
const IDLE_MS = 400;

export function drawTiles(context: Context, easel: Easel): void {
  // Konva asks several times as it mounts, before the painter's first frame.
  if (easel.tileCache.levels.length === 0) return;
  blit(context, easel.tileCache, easel.model.mural, viewportOf(easel.store.getState()));
}

interface Surfaces {
  tiles: Konva.Layer;
  live: Konva.Layer;
  /** Carries `aria-busy` while the window shows anything but the finished mural. */
  element: HTMLElement;
}

/** Keeps the two canvases true to the easel, with at most one frame's work a frame, until `signal` aborts. */
export function startPainter(easel: Easel, { tiles, live, element }: Surfaces, signal: AbortSignal): void {
  const wanted = { tiles: false, live: false };
  let frame = 0;
  let endPaintIn = (): void => {};
  /** Since the last frame. */
  let hasMoved = true;
  let waitingBudget = FIRST_BUDGET_MS;
  let idle: ReturnType<typeof setTimeout> | undefined;
  let [movedAt, zoomedAt] = [-Infinity, -Infinity];

  function lookAhead(): void {
    const viewport = viewportOf(easel.store.getState());
    if (easel.live) idle = setTimeout(lookAhead, IDLE_MS);
    else if (!repaintAhead(easel.tileCache, easel.model, viewport, performance.now() + AHEAD_BUDGET_MS))
      idle = setTimeout(lookAhead);
  }

  async function paintAwaited(awaited: Set<Art>): Promise<void> {
    await decodePhotos(awaited);
    awaited.clear();
    invalidateAreas(easel.tileCache);
    want('tiles');
  }

  function paintTiles(): void {
    const now = performance.now();
    const isMoving = now - movedAt < SETTLE_MS || (easel.live && !easel.live.untilPainted);
    const deadline = now + (isMoving ? MOVING_BUDGET_MS : waitingBudget);
    const isZooming = now - zoomedAt < SETTLE_MS && easel.tileCache.levels.length > 0;
    const viewport = viewportOf(easel.store.getState());
    const isTrue = !isZooming && repaintView(easel.tileCache, easel.model, viewport, deadline);
    if (hasMoved) tiles.drawScene();
    else blitChanges(tiles.getContext()._context, easel.tileCache, easel.model.mural, viewport);
    hasMoved = false;
    const { awaited } = easel.model.paintCache;
    if (awaited.size > 0) return void paintAwaited(awaited);
    const hasStandIn = easel.model.standIn !== null;
    element.setAttribute('aria-busy', String(!isTrue || hasStandIn));
    element.toggleAttribute('data-stand-in', isTrue && hasStandIn);
    waitingBudget = isTrue ? WAITING_BUDGET_MS : Math.min(waitingBudget, OPENING_BUDGET_MS);
    if (isTrue && easel.live?.untilPainted) showLive(easel, null);
    if (isTrue) idle = setTimeout(lookAhead, IDLE_MS);
    else want('tiles');
  }

  function paint(): void {
    frame = 0;
    const wantsTiles = wanted.tiles;
    wanted.tiles = false;
    if (wantsTiles) paintTiles();
    if (wanted.live) drawLive(live.getContext()._context, easel);
    wanted.live = false;
  }

  function want(surface: keyof typeof wanted): void {
    if (signal.aborted) return;
    wanted[surface] = true;
    if (surface === 'tiles') {
      clearTimeout(idle);
      element.setAttribute('aria-busy', 'true');
    }
    frame ||= requestAnimationFrame(paint);
  }

  function startPaintIn(area: Box): void {
    if (easel.live || easel.tileCache.levels.length === 0) return;
    endPaintIn();
    const { scale, pixels } = viewportOf(easel.store.getState());
    const onCanvas = transformBox([scale, 0, 0, scale, -pixels.minX, -pixels.minY], area);
    endPaintIn = paintIn(tiles.getNativeCanvasElement(), onCanvas, easel.store.getState().size.ratio);
  }

  function colorAt(point: Point): string {
    const { camera, size } = easel.store.getState();
    const { x, y } = transformPoint(invert(stageOf(camera, size).place), point);
    const { data } = tiles.getContext().getImageData(x * size.ratio, y * size.ratio, 1, 1);
    return `#${[...data.slice(0, 3)].map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  }

  const stopWatching = easel.store.subscribe(({ camera, size }, former) => {
    if (camera === former.camera && size === former.size) return;
    movedAt = performance.now();
    hasMoved = true;
    endPaintIn();
    if (camera.scale !== former.camera.scale) zoomedAt = movedAt;
    want('tiles');
    if (easel.live) want('live');
  });
  signal.addEventListener('abort', () => {
    stopWatching();
    cancelAnimationFrame(frame);
    clearTimeout(idle);
  });
  // The artist's own work must never wait behind it.
  element.addEventListener('pointerdown', () => endPaintIn(), { signal });
  Object.assign(easel.screen, {
    repaint: () => want('tiles'),
    repaintLive: () => want('live'),
    paintIn: startPaintIn,
    colorAt,
  });
  want('tiles');
}
