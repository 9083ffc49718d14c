import { Clapperboard, Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../ui/button.tsx';
import type { Player } from './player.ts';

const SPEEDS = [1, 2, 4, 0.5];
const NOTCHES = 1_000;

function clockOf(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export function ReplayControls({ player, onTimeLapse }: { player: Player; onTimeLapse(): void }): ReactElement {
  const { time, playing, speed } = useStore(player.store);
  const { seconds, entries } = player.timeline;
  if (entries.length < 2 && entries[0]?.kind !== 'ink')
    return <p className="muted">What you draw on it can be replayed here.</p>;
  const nextSpeed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  const Icon = playing ? Pause : Play;
  return (
    <>
      <Button className="replay-play" onClick={playing ? player.pause : player.play}>
        <Icon size={18} fill="currentColor" aria-hidden />
        {playing ? 'Stop' : time < seconds ? 'Play' : 'Replay'}
      </Button>
      <input
        type="range"
        aria-label="Replay"
        aria-valuetext={`${clockOf(time)} of ${clockOf(seconds)}`}
        max={NOTCHES}
        value={Math.round((time / seconds) * NOTCHES)}
        onChange={({ target }) => {
          player.pause();
          player.seek((target.valueAsNumber / NOTCHES) * seconds);
        }}
      />
      <span className="replay-clock muted" aria-hidden>
        {clockOf(time)}
      </span>
      <Button
        look="quiet"
        className="replay-speed"
        aria-label={`Speed: ${speed}×`}
        onClick={() => player.store.setState({ speed: nextSpeed })}
      >
        {speed}×
      </Button>
      <Button
        look="quiet"
        onClick={() => {
          player.pause();
          onTimeLapse();
        }}
      >
        <Clapperboard size={20} strokeWidth={1.75} aria-hidden />
        Time-lapse
      </Button>
    </>
  );
}
