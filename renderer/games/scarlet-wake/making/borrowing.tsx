import type { ReactElement, ReactNode } from 'react';
import { isSameName } from '../../../../shared/games/common/text.ts';
import { peonPointsOf } from '../../../../shared/games/scarlet-wake/lists.ts';
import {
  BOSS_TRAITS,
  type BossScores,
  TRAIT_NAMES,
  traitPointsOf,
} from '../../../../shared/games/scarlet-wake/traits.ts';
import type { BossView } from '../../../../shared/games/scarlet-wake/view.ts';
import { counted, listed } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Hint } from '../../common/parts.tsx';
import { useWake } from '../wake.ts';
import type { Drafts } from './drafts.ts';

interface BorrowingProps {
  drafts: Drafts;
  place: number;
  onDone(): void;
}

interface CandidateProps {
  name: string;
  detail: string;
  /** Why it cannot be had. */
  bar: string | false;
  verb: string;
  onTake(): void;
}

function Candidate({ name, detail, bar, verb, onTake }: CandidateProps): ReactElement {
  return (
    <li className="maker-candidate">
      <div>
        <b>{name}</b>
        <Hint>{detail}</Hint>
        {bar && <p className="warning">{bar}</p>}
      </div>
      <Button aria-label={`${verb} ${name}`} disabled={!!bar} onClick={onTake}>
        {verb}
      </Button>
    </li>
  );
}

function traitWords(scores: BossScores): string {
  return BOSS_TRAITS.map((trait) => `${TRAIT_NAMES[trait]} ${scores[trait]}`).join(', ');
}

export function Sharing({ drafts: { seat, sheet, discard, bossAt }, place, onDone }: BorrowingProps): ReactElement {
  const { view, play } = useWake();
  const others = view.bosses.filter((boss) => boss.place === place && !boss.lists.includes(seat));
  const { name: own } = bossAt(place);

  function detailOf({ lists, scores, ranks }: BossView): string {
    const owners = listed(view.seats.filter((_, one) => lists.includes(one)).map(({ player }) => `${player}’s`));
    return `${owners}. It costs ${counted(traitPointsOf(scores), 'trait point')} and ${counted(peonPointsOf(ranks), 'Peon point')}.`;
  }

  async function share(boss: number): Promise<void> {
    if (!(await play(seat, { type: 'share-boss', boss }))) return;
    discard(place);
    onDone();
  }

  return (
    <>
      <Hint>
        A shared Boss is worth more Name to its killer, and its hunters must contest the kill. It is one Boss, so it has
        the same number, traits and Peons on every List, and each List pays for it in full.
        {own && ` It takes the place of ${own}.`}
      </Hint>
      {others.length === 0 && <p>No other List has a Boss {place} to share yet.</p>}
      <ul className="play-options">
        {others.map((boss) => (
          <Candidate
            key={boss.id}
            name={boss.name}
            detail={detailOf(boss)}
            bar={
              !sheet.may['share-boss']?.bosses.includes(boss.id) &&
              'It would be on every List, with nobody left to play the Antagonists.'
            }
            verb="Share"
            onTake={() => share(boss.id)}
          />
        ))}
      </ul>
    </>
  );
}

export function Cameos({ drafts: { editBoss, list }, place, onDone }: BorrowingProps): ReactNode {
  const { view } = useWake();
  const cast = [...view.seats, ...view.bosses, ...list];
  return (
    <>
      <Hint>
        A PC of an earlier game returns with their old traits, and their Grudge as Crime. Adjust them to fit your
        budget.
      </Hint>
      <ul className="play-options">
        {view.cameos.map(({ name, from, scores }) => (
          <Candidate
            key={name}
            name={name}
            detail={`From ${from}. ${traitWords(scores)}.`}
            bar={cast.some((one) => isSameName(one.name, name)) && 'Someone in this game already has that name.'}
            verb="Bring back"
            onTake={() => {
              editBoss(place, { name, scores });
              onDone();
            }}
          />
        ))}
      </ul>
    </>
  );
}
