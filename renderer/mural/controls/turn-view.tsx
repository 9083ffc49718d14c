import { FlipVertical2, RotateCcw, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';
import { flipView, setPose, turnView, UPRIGHT } from '../easel/camera.ts';
import { useEasel, useEaselState } from '../easel/easel.ts';

export function TurnView(): ReactElement {
  const easel = useEasel();
  const flipped = useEaselState(({ camera }) => camera.flipped);
  return (
    <Popover
      label="Turn the view"
      side="top"
      trigger={<IconButton icon={RotateCw} label="Turn the view" caption="Turn" />}
    >
      <header>
        <h3>Turn the view</h3>
        <p className="muted">Only on this screen. Two fingers twist it too.</p>
      </header>
      <div className="row">
        <Button title="Turn left (,)" onClick={() => turnView(easel, -1)}>
          <RotateCcw size={20} aria-hidden /> Left
        </Button>
        <Button title="Turn right (.)" onClick={() => turnView(easel, 1)}>
          <RotateCw size={20} aria-hidden /> Right
        </Button>
        <Button title="Flip (O)" aria-pressed={flipped} onClick={() => flipView(easel)}>
          <FlipVertical2 size={20} aria-hidden /> Flip
        </Button>
      </div>
    </Popover>
  );
}

/** It stays on the canvas while the view is not upright, so that nobody takes a flipped mural for the real one. */
export function SetUpright(): ReactElement | null {
  const easel = useEasel();
  const turn = useEaselState(({ camera }) => camera.turn);
  const flipped = useEaselState(({ camera }) => camera.flipped);
  const how = [turn !== 0 && `${Math.round((turn * 180) / Math.PI)}°`, flipped && 'flipped'].filter(Boolean);
  if (how.length === 0) return null;
  return (
    <Button className="upright" title="Set upright (U)" onClick={() => setPose(easel, UPRIGHT)}>
      Set upright <span className="muted">{how.join(', ')}</span>
    </Button>
  );
}
