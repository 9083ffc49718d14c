import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { Stage } from '../../../../shared/games/chronicles/view.ts';
import { useWar } from '../war.ts';
import { AppTurn } from './app-turn.tsx';
import { Coach } from './coach.tsx';
import { lastSaid } from './latest.tsx';
import { Farewell, KeepCard, Welcome, YourBallot, YourPush } from './learner-prompts.tsx';
import './practice.css';

/** The stages whose usual prompt speaks to a whole table. */
const PROMPTS: Partial<Record<Stage, ComponentType>> = {
  ready: Welcome,
  swap: KeepCard,
  'free-play': YourPush,
  ballot: YourBallot,
  over: Farewell,
};

/** Above the usual prompt of the other stages. Without one, what the app just said stays in sight. */
const TIPS: Partial<Record<Stage, string>> = {
  purpose: 'Any will do. Pick the kind of story that you would like to hear.',
  pushed: 'You are being pushed. If that is not what your character would do, reject it.',
  bribed: 'A bribe helps you now, and gives the Enemy one more card to swap into the attack.',
  battle: 'The Enemy has told your death. Only a battle can undo it.',
};

export function PracticePrompt({ usual }: { usual: ReactNode }): ReactElement {
  const { view, step } = useWar();
  const move = view.may['play-on'];
  // The Enemy closes the scene only when the learner, who may still push, says so.
  if (move && move.next !== 'close') return <AppTurn key={step} {...move} />;
  const Own = PROMPTS[view.stage];
  if (Own) return <Own />;
  const tip = TIPS[view.stage];
  return (
    <>
      {tip ? <Coach>{tip}</Coach> : lastSaid(view)}
      {usual}
    </>
  );
}
