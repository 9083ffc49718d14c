import type { ReactElement, ReactNode } from 'react';
import { costOf, type Spend } from '../../../../shared/games/scarlet-wake/kick.ts';
import type { Menu } from '../../../../shared/games/scarlet-wake/offers.ts';
import { useDraft } from '../../../ui/draft.tsx';
import { Form, Narration } from '../../common/parts.tsx';
import { useAct } from '../play/acts.ts';
import { someOf } from '../play/picks.ts';
import { Hands } from '../prompts/vote.tsx';
import { useWake } from '../wake.ts';

interface ProposalProps {
  menu: Menu;
  spend: Spend;
  ready?: boolean;
  children?: ReactNode;
}

/** At one screen a spend and its show of hands are one form. With devices at the table, each Antagonist votes. */
export function Proposal({ menu: { target, kick }, spend, ready = true, children }: ProposalProps): ReactElement {
  const { view, viewer, keepsSecretsOf, playAll } = useWake();
  const propose = useAct('propose');
  const voters = view.seats.flatMap(({ role }, seat) => (role === 'antagonist' ? [seat] : []));
  const [ayes, setAyes] = useDraft('ayes', voters, someOf(voters));
  // The Protagonist may play on while an Antagonist writes, so this outlives the prompt.
  const [narration, setNarration] = useDraft(`/kick ${target} ${spend.use}`);
  const isOneScreen = viewer === 'host' && voters.every(keepsSecretsOf);
  const cost = costOf(spend);
  function send(): void {
    const move = propose?.move({ target, spend, narration });
    if (move) void playAll(isOneScreen ? [move, [null, { type: 'show-hands', ayes }]] : [move]);
  }
  const deed = isOneScreen && 2 * ayes.length <= voters.length ? 'Vote down' : 'Spend';
  return (
    <Form
      submit={isOneScreen ? `${deed} ${cost} Kick` : `Propose it, for ${cost} Kick`}
      ready={ready && cost > 0}
      onSubmit={send}
    >
      {children}
      {cost > kick && <p className="warning">There is only {kick} Kick.</p>}
      {isOneScreen && <Hands voters={voters} ayes={ayes} onChange={setAyes} />}
      <Narration label="How it happens" value={narration} onChange={setNarration} />
    </Form>
  );
}
