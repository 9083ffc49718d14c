import type { ReactElement, ReactNode } from 'react';
import type { BeatenPush } from '../../../shared/games/chronicles/view.ts';
import { useDraft } from '../../ui/draft.tsx';
import { Form, Narration } from '../common/parts.tsx';
import { useWar } from './war.ts';

function Retelling({ push: { line, character } }: { push: BeatenPush }): ReactElement {
  const { play } = useWar();
  const [text, setText] = useDraft(`/retelling ${line}`);
  return (
    <details className="play-more">
      <summary>Retell the push that {character} beat</summary>
      <Form
        submit="Write it down"
        ready={text.trim() !== ''}
        onSubmit={() => play(null, { type: 'correct', correction: { of: 'retelling', line, text } })}
      >
        <Narration label={`What ${character} did instead`} value={text} onChange={setText} />
      </Form>
    </details>
  );
}

/** Stays for the rest of the scene, so that play need not wait for the defender to write. */
export function Retellings(): ReactNode {
  const { view, viewer } = useWar();
  const untold = view.beatenPushes.filter(
    ({ scene, defender, retelling }) =>
      scene === view.scene?.number && !retelling && (viewer === 'host' || viewer === defender),
  );
  if (untold.length === 0 || view.mode === 'practice') return null;
  return untold.toReversed().map((push) => <Retelling key={push.line} push={push} />);
}
