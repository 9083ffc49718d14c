import type { ReactNode } from 'react';
import type { Line, View } from '../../../../shared/games/chronicles/view.ts';
import { Laid } from '../prompts/pushes.tsx';
import { BallotResult, BattleResult, PushResult } from '../results.tsx';

function lastLine({ chronicle }: View): Line | undefined {
  return chronicle.findLast(({ kind }) => kind !== 'undo');
}

/** The last line of the chronicle, if it was spoken aloud. */
export function lastSaid(view: View): ReactNode {
  const line = lastLine(view);
  if (!line?.narration) return null;
  return (
    <p className="play-quote war-said" dir="auto">
      {line.story && <b>{line.story}</b>} {line.narration}
    </p>
  );
}

/** What the last step left on the table, with a title where the step's own name would not fit it. */
export function latestOf(view: View): { title?: string; shown: ReactNode } {
  const { stage, scene } = view;
  if (scene?.push) return { shown: <Laid /> };
  if (stage === 'loot' || stage === 'aftermath') return { title: 'The battle', shown: <BattleResult /> };
  if (scene?.results.nominees) return { shown: <BallotResult /> };
  if (lastLine(view)?.kind === 'note') return { title: 'The story goes on', shown: lastSaid(view) };
  return scene?.results.push ? { title: 'The push is settled', shown: <PushResult /> } : { shown: lastSaid(view) };
}
