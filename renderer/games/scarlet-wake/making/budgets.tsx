import type { ReactElement } from 'react';
import { budgetOf, rigidPointsAt } from '../../../../shared/games/scarlet-wake/lists.ts';
import { traitPointsOf } from '../../../../shared/games/scarlet-wake/traits.ts';
import { sum } from '../../../../shared/sum.ts';
import type { Drafts, Part } from './drafts.ts';

type Purse = [name: string, left: number];

function pursesOf({ sheet, pc, list, bossAt }: Drafts, page: Part | 'list'): Purse[] {
  if (page === 'pc') return [['Points', sheet.points - sum(Object.values(pc.scores))]];
  // The Boss on show counts even before it is touched.
  const shown = page === 'list' ? [] : [{ place: page, ...bossAt(page) }];
  const { traitPoints, peonPoints, ranks } = budgetOf([...list.filter(({ place }) => place !== page), ...shown]);
  if (sheet.method === 'flexible')
    return [
      ['Trait points', traitPoints],
      ['Peon points', peonPoints],
    ];
  const [boss] = shown;
  return [
    ['Trait points', boss ? rigidPointsAt(boss.place) - traitPointsOf(boss.scores) : traitPoints],
    ...ranks.map((left, index): Purse => [`R${index + 1}`, left]),
  ];
}

/** What is left to spend, with the unsaved changes counted. */
export function Budgets({ drafts, page }: { drafts: Drafts; page: Part | 'list' }): ReactElement {
  return (
    <div className="maker-budgets" role="status" aria-label="Left to spend">
      {pursesOf(drafts, page).map(([name, left]) => (
        <p key={name} data-sign={Math.sign(left)}>
          {name}{' '}
          <span>
            <b>{Math.abs(left)}</b> {left < 0 ? 'over' : 'left'}
          </span>{' '}
        </p>
      ))}
    </div>
  );
}
