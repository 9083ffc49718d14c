import { Pause, Play } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { z } from 'zod';
import type { View } from '../../../../shared/games/scarlet-wake/view.ts';
import { Button } from '../../../ui/button.tsx';
import { toast } from '../../../ui/toasts.tsx';
import { useWake } from '../wake.ts';

const clockSchema = z.object({ scene: z.int(), seconds: z.number().min(0), isStopped: z.boolean() });
type Clock = z.infer<typeof clockSchema>;

const WARNING_SECONDS = 60;
/** A hidden window may tick only once a minute. A longer gap is the computer asleep, and does not count. */
const LONGEST_TICK_SECONDS = 70;

function keyOf(campaign: string): string {
  return `scene-clock:${campaign}`;
}

function clockIn(stored: string | null, scene: number): Clock | null {
  try {
    const clock = clockSchema.parse(JSON.parse(stored ?? ''));
    return clock.scene === scene ? clock : null;
  } catch {
    return null;
  }
}

function digitsOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function faceOf({ seconds }: Clock, { options }: View): { reading: string; state: 'ample' | 'low' | 'over' } {
  const left = options.sceneMinutes * 60 - Math.round(seconds);
  return {
    reading: left < 0 ? `${digitsOf(-left)} over` : digitsOf(left),
    state: left <= 0 ? 'over' : left <= WARNING_SECONDS ? 'low' : 'ample',
  };
}

/** It counts only while it is on screen, and only warns. Give it a new key for each scene. */
export function SceneClock({ scene }: { scene: number }): ReactElement {
  const { table, view, paused } = useWake();
  const key = keyOf(table.id);
  const [clock, setClock] = useState(
    () => clockIn(localStorage.getItem(key), scene) ?? { scene, seconds: 0, isStopped: false },
  );
  const isRunning = !clock.isStopped && !paused;
  const { reading, state } = faceOf(clock, view);

  useEffect(() => localStorage.setItem(key, JSON.stringify(clock)), [key, clock]);
  useEffect(() => {
    if (!isRunning) return;
    let last = Date.now();
    const timer = setInterval(() => {
      const passed = (Date.now() - last) / 1_000;
      last = Date.now();
      if (passed > 0 && passed <= LONGEST_TICK_SECONDS) setClock((was) => ({ ...was, seconds: was.seconds + passed }));
    }, 1_000);
    return () => clearInterval(timer);
  }, [isRunning]);
  useEffect(() => {
    if (state === 'over') toast('The scene’s time is up. The Antagonists may call time.');
  }, [state]);

  const Icon = clock.isStopped ? Play : Pause;
  return (
    <Button
      look="quiet"
      className="wake-clock"
      data-state={state}
      aria-label={`Scene clock, ${reading}: ${clock.isStopped ? 'resume' : 'stop'}`}
      title={clock.isStopped ? 'Resume the scene clock' : 'Stop the scene clock'}
      onClick={() => setClock({ ...clock, isStopped: !clock.isStopped })}
    >
      {reading}
      <Icon size={15} aria-hidden />
    </Button>
  );
}

function onStorage(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

/** The display shares the host's storage, and shows what `SceneClock` last wrote there, so the two cannot drift. */
export function DisplayClock({ campaign, view }: { campaign: string; view: View }): ReactNode {
  const stored = useSyncExternalStore(onStorage, () => localStorage.getItem(keyOf(campaign)));
  const clock = view.scene && clockIn(stored, view.scene.number);
  if (!clock) return null;
  const { reading, state } = faceOf(clock, view);
  return (
    <p className="wake-clock" role="timer" aria-label="Scene clock" data-state={state}>
      {reading} {clock.isStopped && <small>stopped</small>}
    </p>
  );
}
