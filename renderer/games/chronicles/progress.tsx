import type { ReactElement } from 'react';
import { type Part, partOf, type View } from '../../../shared/games/chronicles/view.ts';
import { useWar } from './war.tsx';

const SCENE_STEPS = { 'set-up': 'Set-up', 'free-play': 'Free play', attack: 'Attack', theme: 'Theme', skin: 'SKIN' };
const REAL_CARD_STEPS = {
  emblems: 'Emblems',
  locations: 'Locations',
  outcomes: 'Scenes',
  sides: 'Votes',
  epilogues: 'Epilogue',
};

function stepsOf({ mode, scene, war, seats }: View): [string, Partial<Record<Part, string>>] {
  if (mode === 'practice') return ['Practice', SCENE_STEPS];
  if (mode === 'real-cards') return ['Real cards', REAL_CARD_STEPS];
  if (scene) return [`Scene ${scene.number} of ${seats.length}`, SCENE_STEPS];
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
