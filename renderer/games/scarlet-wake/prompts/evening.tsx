import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Box, Hint } from '../../common/parts.tsx';
import { RollForm } from '../dice/roll-form.tsx';
import { useAct } from '../play/acts.ts';
import { useWake } from '../wake.ts';

export function Recap({ children }: { children?: ReactNode }): ReactElement {
  const { story, standings } = useWake().view.recap;
  return (
    <Box title="The story so far">
      {story.length > 0 && <p className="play-quote">{story.join('\n')}</p>}
      {children}
      {standings.map((standing) => (
        <Hint key={standing}>{standing}</Hint>
      ))}
    </Box>
  );
}

export function DuskPrompt(): ReactElement {
  const { evening } = useWake().view;
  const begin = useAct('begin-evening');
  return (
    <>
      <p>Everything is saved. Close the app, or play on: the game waits here.</p>
      {begin && (
        <Button look="primary" onClick={() => begin.send({})}>
          Begin evening {evening + 1}
        </Button>
      )}
      <Recap />
    </>
  );
}

export function OrderPrompt(): ReactElement {
  const { evening, rolled, roll, seats } = useWake().view;
  const isTied = !!rolled || (roll?.length ?? 0) < seats.filter(({ dead }) => !dead).length;
  return (
    <>
      <p>
        {isTied ? 'Those who tied roll again.' : 'Everyone rolls a d12. Turns run from the highest down, all evening.'}
      </p>
      <RollForm />
      {evening > 1 && <Recap />}
    </>
  );
}
