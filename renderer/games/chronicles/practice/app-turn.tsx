import { Pause, Play } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { Limits } from '../../../../shared/games/chronicles/offers.ts';
import { Button } from '../../../ui/button.tsx';
import { Hint, Title } from '../../common/parts.tsx';
import { useWar } from '../war.ts';
import { COACHING, Coach } from './coach.tsx';
import { latestOf } from './latest.tsx';

/** In milliseconds: about 200 words a minute, and a moment to look up. */
const PACE = { word: 300, glance: 1_500 };

/** Shows what just happened, and asks for the app's next move once there has been time to read it. */
export function AppTurn({ next, waits }: Limits['play-on']): ReactElement {
  const { view, lastStep, paused, play } = useWar();
  const latest = latestOf(view);
  const page = useRef<HTMLDivElement>(null);
  const isAsked = useRef(false);
  // After an undo the app holds still, or it would at once do again what was taken back.
  const [isHeld, setHeld] = useState(view.undone);
  const isRunning = !waits && !isHeld && !paused;
  const [delay, setDelay] = useState<number | null>(null);

  async function playOn(): Promise<void> {
    // A tap and the timer may fall together.
    if (isAsked.current) return;
    isAsked.current = true;
    isAsked.current = await play(null, { type: 'play-on' });
  }

  useLayoutEffect(() => {
    if (!isRunning) return;
    const time = PACE.glance + PACE.word * (page.current?.textContent.split(/\s+/).length ?? 0);
    setDelay(time);
    const timer = setTimeout(playOn, time);
    return () => clearTimeout(timer);
  }, [isRunning]);

  return (
    <>
      <Title>{next === 'remember' ? 'Paint the SKIN' : (latest.title ?? lastStep)}</Title>
      <div ref={page} className="stack">
        {next !== 'point' && latest.shown}
        <Coach>{COACHING[next]}</Coach>
      </div>
      <div className="play-names">
        <Button look="primary" className="war-go-on" onClick={playOn}>
          {next === 'remember' ? 'End the scene' : 'Go on'}
          {delay && isRunning && <span style={{ animationDuration: `${delay}ms` }} />}
        </Button>
        {!waits && (
          <Button onClick={() => setHeld(!isHeld)}>
            {isHeld ? <Play size={18} aria-hidden /> : <Pause size={18} aria-hidden />}
            {isHeld ? 'Resume' : 'Wait'}
          </Button>
        )}
      </div>
      {view.undone && isHeld && <Hint>A step was undone, so the other seats wait for you.</Hint>}
    </>
  );
}
