import { Hand } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { playPause } from './pause-state.ts';
import './safety.css';

export function PauseButton(): ReactElement {
  return (
    <Button look="quiet" className="pause-button" aria-label="Pause" onClick={playPause}>
      <Hand size={20} strokeWidth={1.75} aria-hidden />
      <span>Pause</span>
    </Button>
  );
}
