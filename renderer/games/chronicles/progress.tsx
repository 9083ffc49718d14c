import type { ReactElement } from 'react';
import { type Part, partOf, type View } from '../../../shared/games/chronicles/view.ts';
import { Steps } from '../common/steps.tsx';
import { useWar } from './war.ts';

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
  return <Steps chapter={chapter} steps={steps} current={partOf(view.stage)} />;
}
