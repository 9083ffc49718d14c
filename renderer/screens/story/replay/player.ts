import { createStore, type StoreApi } from 'zustand';
import { clamp } from '../../../../shared/mural/geometry.ts';
import type { Bookmark } from '../../../../shared/protocol/history.ts';
import { type Easel, showLive } from '../../../mural/easel/easel.ts';
import { show } from '../../../mural/easel/edits.ts';
import { type History, type Moment, momentAt, type Reel, reelOf, winding } from './reel.ts';
import { type Still, takeStills } from './stills.ts';

/** Below this many beats the tiles alone keep up with the hand. */
const BEATS_FOR_STILLS = 600;
/** A jump of fewer beats is painted exactly, even so. */
const SHORT_JUMP = 12;
const BEATS_AT_A_TIME = 100;
const WINDING_MS = 8;
/** For how long the scrubber must rest before a still gives way to the true mural. */
const REST_MS = 140;
/** A slow frame slows the replay rather than skipping part of it. */
const LONGEST_FRAME_MS = 100;

interface PlayerState {
  time: number;
  playing: boolean;
  speed: number;
  /** Null at the end of the reel, where the mural is as it stands. */
  bookmark: Bookmark | null;
}

export interface Player {
  reel: Reel;
  store: StoreApi<PlayerState>;
  seek(time: number): void;
  play(): void;
  pause(): void;
  close(): void;
}

/** Winds an easel that shows `history.mural` to and fro. Nothing is saved. */
export function createPlayer(easel: Easel, history: History): Player {
  const reel = reelOf(history);
  const stills = reel.beats.length >= BEATS_FOR_STILLS ? takeStills(history) : null;
  const store = createStore<PlayerState>(() => ({ time: reel.seconds, playing: false, speed: 1, bookmark: null }));
  let done = reel.beats.length;
  let frame = 0;
  let lastFrame = 0;
  let standIn: { still: Still; since: number } | null = null;

  function moveTo(wanted: number): Moment {
    const time = clamp(wanted, 0, reel.seconds);
    const moment = momentAt(reel, time);
    const isOver = time === reel.seconds;
    store.setState({ time, bookmark: isOver ? null : moment.bookmark, ...(isOver && { playing: false }) });
    return moment;
  }

  /** Gives whether it got there before the frame's time ran out. */
  function windTo(goal: number): boolean {
    const deadline = performance.now() + WINDING_MS;
    while (done !== goal && performance.now() < deadline) {
      const next = done + clamp(goal - done, -BEATS_AT_A_TIME, BEATS_AT_A_TIME);
      show(easel, winding(reel, done, next));
      done = next;
    }
    return done === goal;
  }

  async function showStill(still: Still): Promise<void> {
    if (standIn?.still === still) {
      standIn.since = Math.max(standIn.since, performance.now());
      return;
    }
    // The rest is counted from when it is seen.
    standIn = { still, since: Infinity };
    const image = await createImageBitmap(still.jpeg).catch(() => null);
    if (!standIn) return;
    if (image) showLive(easel, { sprite: { image, at: still.at } });
    if (standIn.still === still) standIn.since = performance.now();
  }

  /** Brings the screen towards the time, and gives whether it shows it. */
  function catchUp(now: number): boolean {
    if (standIn && now < standIn.since + REST_MS) return false;
    const { done: goal, strokes } = momentAt(reel, store.getState().time);
    if (!windTo(goal)) return false;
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
    const still = standIn || Math.abs(moment.done - done) > SHORT_JUMP ? stills?.near(time) : undefined;
    if (still) void showStill(still);
    if (frame) return;
    lastFrame = performance.now();
    frame = requestAnimationFrame(tick);
  }

  return {
    reel,
    store,
    seek,
    play() {
      const { time } = store.getState();
      store.setState({ playing: true });
      seek(time < reel.seconds ? time : 0);
    },
    pause: () => store.setState({ playing: false }),
    close() {
      cancelAnimationFrame(frame);
      stills?.stop();
    },
  };
}
