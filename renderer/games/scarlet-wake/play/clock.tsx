import { Pause, Play } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { z } from 'zod';
import { Button } from '../../../ui/button.tsx';
import { toast } from '../../../ui/toasts.tsx';
import { useWake } from '../wake.ts';

const clockSchema = z.object({ scene: z.int(), seconds: z.number().min(0), isStopped: z.boolean() });
type Clock = z.infer<typeof clockSchema>;

const WARNING_SECONDS = 60;
/** A hidden window may tick only once a minute. A longer gap is the computer asleep, and does not count. */
const LONGEST_TICK_SECONDS = 70;

function storedClock(key: string, scene: number): Clock {
  const fresh = { scene, seconds: 0, isStopped: false };
  try {
    const stored = clockSchema.parse(JSON.parse(localStorage.getItem(key) ?? ''));
    return stored.scene === scene ? stored : fresh;
  } catch {
    return fresh;
  }
}

function digitsOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** It counts only while it is on screen, and only warns. Give it a new key for each scene. */
export function SceneClock({ scene }: { scene: number }): ReactElement {
  const { table, view, paused } = useWake();
  const key = `scene-clock:${table.id}`;
  const [clock, setClock] = useState(() => storedClock(key, scene));
  const isRunning = !clock.isStopped && !paused;
  const left = view.options.sceneMinutes * 60 - Math.round(clock.seconds);
  const state = left <= 0 ? 'over' : left <= WARNING_SECONDS ? 'low' : 'ample';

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
  const reading = left < 0 ? `${digitsOf(-left)} over` : digitsOf(left);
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
