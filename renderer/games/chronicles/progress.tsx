import type { ReactElement } from 'react';
import { type Part, partOf, type View } from '../../../shared/games/chronicles/view.ts';
import { useWar } from './war.tsx';

function stepsOf({ scene, war, seats }: View): [string, Partial<Record<Part, string>>] {
  if (scene) {
    const steps = { 'set-up': 'Set-up', 'free-play': 'Free play', attack: 'Attack', theme: 'Theme', skin: 'SKIN' };
    return [`Scene ${scene.number} of ${seats.length}`, steps];
  }
  if (war) return ['The war scene', { sides: 'Sides', epilogues: 'Epilogues', end: 'The end' }];
  return ['Before the war', { emblems: 'Emblems', locations: 'Locations', 'set-up': 'Scenes' }];
}

export function Progress(): ReactElement {
  const { view } = useWar();
  const [chapter, steps] = stepsOf(view);
  return (
    <nav className="war-progress" aria-label="Progress">
      <span>{chapter}</span>
      <ol>
        {Object.entries(steps).map(([part, name]) => (
          <li key={part} aria-current={part === partOf(view.stage) ? 'step' : undefined}>
            {name}
          </li>
        ))}
      </ol>
    </nav>
  );
}
