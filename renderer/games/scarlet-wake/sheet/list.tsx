import type { ReactElement, ReactNode } from 'react';
import { PLACES, rankTerms } from '../../../../shared/games/scarlet-wake/lists.ts';
import { BOSS_TRAITS, TRAIT_NAMES } from '../../../../shared/games/scarlet-wake/traits.ts';
import type { BossView, View } from '../../../../shared/games/scarlet-wake/view.ts';
import { listed } from '../../../../shared/words.ts';
import { PoolMarks } from './pool-marks.tsx';
import { nameOf, rivalsFor } from './standing.ts';

interface EntryProps {
  view: View;
  seat: number;
  boss: BossView;
}

function Standing({ view, seat, boss }: EntryProps): ReactNode {
  const { fate, holders, cameo } = boss;
  const namesOf = (seats: number[]): string => listed(view.seats.filter((_, one) => seats.includes(one)).map(nameOf));
  const rivals = rivalsFor(view, boss, seat);
  const facts = [
    fate && `${fate.how === 'killed' ? 'Killed' : 'Spared'} by ${namesOf(fate.by)} in scene ${fate.scene}`,
    !fate && holders.length > 0 && `The kill belongs to ${namesOf(holders)}`,
    rivals.length > 0 && `Shared with ${listed(rivals)}`,
    cameo && `A cameo from ${cameo}`,
  ].filter(Boolean);
  return facts.length > 0 && <span className="pc-sheet-red">{facts.join(' · ')}</span>;
}

function Entry(props: EntryProps): ReactElement {
  const { name, about, lists, scores, pool, karma, maxKarma, standing, fallen, retinue } = props.boss;
  const peons = rankTerms(standing).map((term) => term.replace(' ', '×'));
  const traits = [['Name', lists.length], ...BOSS_TRAITS.map((trait) => [TRAIT_NAMES[trait], scores[trait]])];
  return (
    <div>
      <header>
        <h5>
          <bdi>{name}</bdi>
        </h5>
        <span>
          Karma <b>{karma}</b> of {maxKarma}
        </span>
      </header>
      {about && (
        <p className="pc-sheet-words" dir="auto">
          {about}
        </p>
      )}
      <p className="pc-sheet-figures">
        {traits.map(([trait, score]) => (
          <span key={trait}>
            {trait} <b>{score}</b>{' '}
          </span>
        ))}
        <PoolMarks pool={pool} />
      </p>
      <p className="pc-sheet-figures">
        <span>
          Peons <b>{peons.join(', ') || (fallen > 0 ? 'none left' : 'none')}</b>
          {fallen > 0 && ` · ${fallen} fallen`}{' '}
        </span>
        {retinue && <bdi className="pc-sheet-words">{retinue} </bdi>}
        <Standing {...props} />
      </p>
    </div>
  );
}

export function TheList({
  view,
  seat,
  list,
}: Omit<EntryProps, 'boss'> & { list: (BossView | undefined)[] }): ReactElement {
  return (
    <ol className="pc-sheet-list" aria-label="The List">
      {PLACES.map((place) => {
        const boss = list[place - 1];
        return (
          <li key={place} data-fate={boss?.fate?.how}>
            <span className="pc-sheet-place">{place}</span>
            {boss ? <Entry view={view} seat={seat} boss={boss} /> : <p className="pc-sheet-words">Nobody yet</p>}
          </li>
        );
      })}
    </ol>
  );
}
