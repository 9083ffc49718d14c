import type { ReactElement } from 'react';
import { SCENES_IN_A_TURN, type View } from '../../../shared/games/scarlet-wake/view.ts';
import { Steps } from '../common/steps.tsx';
import { SceneClock } from './play/clock.tsx';
import { shortPlayerName } from './play/lookup.ts';
import { useWake } from './wake.ts';

function stepsOf(view: View): [chapter: string, steps: { turn?: string; now: string }] {
  const { stage, evening, turn, scene } = view;
  if (stage === 'making') return ['The making', { now: 'PCs and Lists' }];
  if (stage === 'finale' || stage === 'over') return ['The end', { now: stage === 'over' ? 'Scores' : 'Final scenes' }];
  if (!turn) return [`Evening ${evening}`, { now: stage === 'order' ? 'Turn order' : 'Ended' }];
  const number = Math.min(SCENES_IN_A_TURN, turn.scenes + (scene ? 0 : 1));
  return [
    `Evening ${evening}`,
    { turn: `${shortPlayerName(view, turn.seat)}’s turn`, now: `Scene ${number} of ${SCENES_IN_A_TURN}` },
  ];
}

export function Progress(): ReactElement {
  const { view } = useWake();
  const [chapter, steps] = stepsOf(view);
  return (
    <div className="wake wake-progress">
      <Steps chapter={chapter} steps={steps} current="now">
        {view.scene && <SceneClock key={view.scene.number} scene={view.scene.number} />}
      </Steps>
    </div>
  );
}
