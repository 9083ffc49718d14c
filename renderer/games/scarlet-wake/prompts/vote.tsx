import type { ReactElement, ReactNode } from 'react';
import type { Vote } from '../../../../shared/games/scarlet-wake/view.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Form, Hint, toggled } from '../../common/parts.tsx';
import { type Act, useAct, useSeatActs } from '../play/acts.ts';
import { playerName } from '../play/lookup.ts';
import { someOf } from '../play/picks.ts';
import { useWake } from '../wake.ts';

export function Hands({
  voters,
  ayes,
  onChange,
}: {
  voters: number[];
  ayes: number[];
  onChange(ayes: number[]): void;
}): ReactElement {
  const { view } = useWake();
  return (
    <fieldset>
      <legend className="field-label">Hands up for it</legend>
      <div className="play-names">
        {voters.map((seat) => (
          <Button key={seat} aria-pressed={ayes.includes(seat)} onClick={() => onChange(toggled(ayes, seat))}>
            {playerName(view, seat)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

function ShowOfHands({ vote, show }: { vote: Vote; show: Act<'show-hands'> }): ReactElement {
  const [ayes, setAyes] = useDraft(`hands after ${vote.ayes}`, vote.ayes, someOf(vote.voters));
  return (
    <Form
      submit={ayes.length >= vote.needed ? 'It is carried' : 'Close the vote: it falls'}
      onSubmit={() => show.send({ ayes })}
    >
      <Hands voters={vote.voters} ayes={ayes} onChange={setAyes} />
    </Form>
  );
}

export function VotePrompt(): ReactNode {
  const { vote } = useWake().view;
  const [show, [own]] = [useAct('show-hands'), useSeatActs('vote')];
  if (!vote) return null;
  const { question, motion, needed, voters, ayes, noes } = vote;
  return (
    <>
      <p>{question}</p>
      {motion.kind === 'kick' && motion.narration && <p className="play-quote">{motion.narration}</p>}
      <Hint>
        It needs {needed} of {voters.length}. So far, {ayes.length} for and {noes.length} against.
      </Hint>
      {show && <ShowOfHands vote={vote} show={show} />}
      {!show && own && (
        <div className="play-names">
          <Button look="primary" onClick={() => own.send({ aye: true })}>
            Aye
          </Button>
          <Button onClick={() => own.send({ aye: false })}>No</Button>
        </div>
      )}
    </>
  );
}
