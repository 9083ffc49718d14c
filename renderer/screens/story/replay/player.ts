import { createStore, type StoreApi } from 'zustand';
import { clamp } from '../../../../shared/mural/geometry.ts';
import type { Bookmark } from '../../../../shared/protocol/history.ts';
import { openWorker } from '../../../../shared/worker.ts';
import { type Easel, showLive } from '../../../mural/easel/easel.ts';
import { show } from '../../../mural/easel/edits.ts';
import type { Preview, paint } from './preview-worker.ts';
import { changesBetween, type History, type Moment, momentAt, type Timeline, timelineOf } from './timeline.ts';

/** Below this many entries the tiles alone keep up with the scrubber. */
const ENTRIES_FOR_PREVIEWS = 600;
/** A jump of fewer entries is painted exactly, even so. */
const SHORT_JUMP = 12;
const ENTRIES_AT_A_TIME = 100;
const SEEK_MS = 8;
/** For how long the scrubber must rest before a preview gives way to the true mural. */
const REST_MS = 140;
/** A slow frame slows the replay rather than skipping part of it. */
const LONGEST_FRAME_MS = 100;

interface PlayerState {
  time: number;
  playing: boolean;
  speed: number;
  /** Null at the end of the timeline, where the mural is as it stands. */
  bookmark: Bookmark | null;
}

export interface Player {
  timeline: Timeline;
  store: StoreApi<PlayerState>;
  seek(time: number): void;
  play(): void;
  pause(): void;
  close(): void;
}

/** Thousands of strokes cannot be repainted as fast as the scrubber moves, so a worker paints previews ahead of it. */
const startWorker = (): Worker => new Worker(new URL('./preview-worker.ts', import.meta.url), { type: 'module' });

/** Moves an easel that shows `history.mural` through time. Nothing is saved. */
export function createPlayer(easel: Easel, history: History): Player {
  const timeline = timelineOf(history);
  const previews: Preview[] = [];
  const worker = openWorker<typeof paint>('The replay’s previews could not be painted', startWorker);
  if (timeline.entries.length >= ENTRIES_FOR_PREVIEWS) {
    const painting = worker.call(history, { onProgress: (preview) => previews.push(preview) }).finally(worker.close);
    // Without them the replay is only slower.
    void painting.then((ended) => ended.ok || ended.isCancelled || console.warn(ended.reason));
  }
  const store = createStore<PlayerState>(() => ({ time: timeline.seconds, playing: false, speed: 1, bookmark: null }));
  let done = timeline.entries.length;
  let frame = 0;
  let lastFrame = 0;
  let standIn: { preview: Preview; since: number } | null = null;

  function moveTo(wanted: number): Moment {
    const time = clamp(wanted, 0, timeline.seconds);
    const moment = momentAt(timeline, time);
    const isOver = time === timeline.seconds;
    store.setState({ time, bookmark: isOver ? null : moment.bookmark, ...(isOver && { playing: false }) });
    return moment;
  }

  /** Gives whether it got there before the frame's time ran out. */
  function stepTo(goal: number): boolean {
    const deadline = performance.now() + SEEK_MS;
    while (done !== goal && performance.now() < deadline) {
      const next = done + clamp(goal - done, -ENTRIES_AT_A_TIME, ENTRIES_AT_A_TIME);
      show(easel, changesBetween(timeline, done, next));
      done = next;
    }
    return done === goal;
  }

  async function showPreview(preview: Preview): Promise<void> {
    if (standIn?.preview === preview) {
      standIn.since = Math.max(standIn.since, performance.now());
      return;
    }
    // The rest is counted from when it is seen.
    standIn = { preview, since: Infinity };
    const image = await createImageBitmap(preview.jpeg).catch(() => null);
    if (!standIn) return;
    if (image) showLive(easel, { sprite: { image, at: preview.at } });
    if (standIn.preview === preview) standIn.since = performance.now();
  }

  /** Brings the screen towards the time, and gives whether it shows it. */
  function catchUp(now: number): boolean {
    if (standIn && now < standIn.since + REST_MS) return false;
    const { done: goal, strokes } = momentAt(timeline, store.getState().time);
    if (!stepTo(goal)) return false;
    if (standIn) {
      standIn = null;
      showLive(easel, { sprite: easel.live?.sprite, untilPainted: true });
      easel.screen.repaint();
    }
    if (easel.live?.untilPainted) return false;
    showLive(easel, strokes.length > 0 ? { marks: () => strokes } : null);
    return true;
  }

  function tick(now: number): void {
    const { time, playing, speed } = store.getState();
    const isWaiting = standIn || easel.live?.untilPainted;
    if (playing && !isWaiting) moveTo(time + (clamp(now - lastFrame, 0, LONGEST_FRAME_MS) / 1_000) * speed);
    lastFrame = now;
    frame = catchUp(now) && !store.getState().playing ? 0 : requestAnimationFrame(tick);
  }

  function seek(time: number): void {
    const moment = moveTo(time);
    const preview = previews.find((one) => time <= one.time + one.reach);
    if (preview && (standIn || Math.abs(moment.done - done) > SHORT_JUMP)) void showPreview(preview);
    if (frame) return;
    lastFrame = performance.now();
    frame = requestAnimationFrame(tick);
  }

  return {
    timeline,
    store,
    seek,
    play() {
      const { time } = store.getState();
      store.setState({ playing: true });
      seek(time < timeline.seconds ? time : 0);
    },
    pause: () => store.setState({ playing: false }),
    close() {
      cancelAnimationFrame(frame);
      worker.close();
    },
  };
}
