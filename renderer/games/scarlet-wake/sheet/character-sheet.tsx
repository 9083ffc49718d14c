import type { ReactElement, ReactNode } from 'react';
import { diceOf, poolWords } from '../../../../shared/games/scarlet-wake/dice.ts';
import { RANKS, rankTerms } from '../../../../shared/games/scarlet-wake/lists.ts';
import { nameOnSheet, TRAIT_NAMES, TRAITS, type Trait, totalOf } from '../../../../shared/games/scarlet-wake/traits.ts';
import type { Sheet, View } from '../../../../shared/games/scarlet-wake/view.ts';
import { counted } from '../../../../shared/words.ts';
import { TheList } from './list.tsx';
import { PoolMarks } from './pool-marks.tsx';
import { burdensOf, listOf } from './standing.ts';
import './sheet.css';

interface RowProps {
  label: string;
  score: number;
  words: string;
  isDeprived: boolean;
}

function TraitRow({ label, score, words, isDeprived }: RowProps): ReactElement {
  return (
    <tr data-deprived={isDeprived}>
      <th scope="row">{label}</th>
      <td className="pc-sheet-score">{score}</td>
      <td>{score > 0 && <PoolMarks pool={diceOf('name', score)} />}</td>
      <td className="pc-sheet-words" dir="auto">
        {words}
      </td>
    </tr>
  );
}

function Traits({ sheet: { scores, words, deprived } }: { sheet: Sheet }): ReactElement {
  const { name, permanentFire } = nameOnSheet(scores);
  const isDeprived = (trait: Trait): boolean => Object.entries(deprived).some(([one, waves]) => one === trait && waves);
  return (
    <table className="pc-sheet-traits" aria-label="Traits">
      <tbody>
        {TRAITS.map((trait) => (
          <TraitRow
            key={trait}
            label={TRAIT_NAMES[trait]}
            score={trait === 'name' ? name : scores[trait]}
            words={words[trait]}
            isDeprived={isDeprived(trait)}
          />
        ))}
        <TraitRow
          label="Permanent Fire"
          score={permanentFire}
          words=""
          isDeprived={permanentFire > 0 && isDeprived('name')}
        />
      </tbody>
    </table>
  );
}

function Gauges({ sheet: { fuel, maxFuel, fire, kick } }: { sheet: Sheet }): ReactElement {
  return (
    <div className="pc-sheet-gauges">
      <p>
        Fuel{' '}
        <span>
          <b>{fuel}</b> of {maxFuel}
        </span>
      </p>
      <p>
        Fire <b>{fire}</b>
      </p>
      <p>
        Kick <b>{kick}</b>
      </p>
      <div aria-hidden>
        {[...Array(maxFuel).keys()].map((point) => (
          <i key={point} data-full={point < fuel} />
        ))}
      </div>
    </div>
  );
}

function pursuersOf({ foes }: View, { pursuers }: Sheet): string[] {
  const following = foes.filter(({ id }) => pursuers.includes(id));
  const peons = rankTerms(RANKS.map((rank) => following.filter((foe) => foe.rank === rank).length));
  return [
    ...following
      .filter(({ rank }) => rank === null)
      .map(({ name, pool, karma, maxKarma }) => `${name}: ${poolWords(pool)}, Karma ${karma} of ${maxKarma}`),
    ...(peons.length > 0 ? [`Peons: ${peons.join(', ')}`] : []),
  ];
}

function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div>
      <h4>{title}</h4>
      <ul>
        {[...lines.entries()].map(([place, line]) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

/** It has no controls and no context, so that the same sheet is printed. `title` is the game's. */
export function CharacterSheet({ view, seat, title }: { view: View; seat: number; title: string }): ReactNode {
  const sheet = view.seats[seat];
  if (!sheet) return null;
  const { name, player, dead, scores, peonsSlain, pool, notes } = sheet;
  return (
    <article className="pc-sheet" data-dead={dead}>
      <header className="pc-sheet-head">
        <div>
          <h3>
            <bdi>{name || 'Nameless'}</bdi>
          </h3>
          <p>
            Played by <bdi>{player}</bdi> in <bdi>{title}</bdi>
          </p>
        </div>
        <p>
          <b>{dead ? 'Dead' : `Score ${totalOf(scores)}`}</b> {counted(peonsSlain, 'Peon')} slain
        </p>
      </header>
      <div className="pc-sheet-halves">
        <div className="pc-sheet-pc">
          <Gauges sheet={sheet} />
          <div className="pc-sheet-pool">
            <h4>
              Action Pool <span>{poolWords(pool)}</span>
            </h4>
            <PoolMarks pool={pool} />
          </div>
          <Traits sheet={sheet} />
          <Lines title="Trouble" lines={burdensOf(view, sheet)} />
          <Lines title="Pursuers" lines={pursuersOf(view, sheet)} />
          <div className="pc-sheet-notes">
            <h4>Notes</h4>
            <p className="pc-sheet-words" dir="auto">
              {notes}
            </p>
          </div>
        </div>
        <div className="pc-sheet-foes">
          <h4>The List</h4>
          <TheList view={view} seat={seat} list={listOf(view, sheet)} />
        </div>
      </div>
    </article>
  );
}
