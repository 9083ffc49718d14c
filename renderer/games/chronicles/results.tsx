import type { ReactElement, ReactNode } from 'react';
import { nameOfCard, pointsOf } from '../../../shared/games/chronicles/cards.ts';
import { type Awards, byFate, type Fate, type Hand, isDeath } from '../../../shared/games/chronicles/outcomes.ts';
import { CULTURE_NAMES, CULTURES } from '../../../shared/games/chronicles/terms.ts';
import { counted, listed } from '../../../shared/words.ts';
import { Box, Hint } from '../common/parts.tsx';
import { PlayingCard } from './cards.tsx';
import { CultureName, votes } from './parts.tsx';
import { useWar } from './war.ts';

export const CARD_POINTS = 'An ace scores 3, a jack, queen or king 2, and any other card 1.';

function Gains({ awards }: { awards: Awards }): ReactElement {
  const { nameAt } = useWar();
  return (
    <ul className="war-gains">
      {awards.map((award) => (
        <li key={award.seat}>
          {nameAt(award.seat)} +{votes(award.votes)}
        </li>
      ))}
    </ul>
  );
}

/** The cards, what each scores, and their sum. */
function HandSum({ hand, won }: { hand: Hand; won: boolean }): ReactElement {
  const { nameAt } = useWar();
  return (
    <div className={`war-hand ${won ? 'won' : ''}`}>
      <span className="war-hand-name">{nameAt(hand.seat)}</span>
      <ul>
        {hand.cards.map((card, place) => (
          <li key={nameOfCard(card)}>
            <PlayingCard card={card} place={place} />
            {place > 0 && '+'}
            {pointsOf(card)}
          </li>
        ))}
        {hand.bribe > 0 && (
          <li>
            <span className="playing-card gone">bribe</span>+{hand.bribe}
          </li>
        )}
        {hand.cards.length === 0 && <li>no cards</li>}
      </ul>
      <b>= {hand.total}</b>
    </div>
  );
}

export function PushResult(): ReactNode {
  const { view, nameAt } = useWar();
  const result = view.scene?.results.push;
  if (!result) return null;
  const { pusher, target, showdown, awards } = result;
  if (!showdown) {
    return (
      <Box title={`${nameAt(target)} accepted the push`}>
        <Gains awards={awards} />
      </Box>
    );
  }
  const hands = [showdown.pusher, showdown.defender];
  const totals = hands.map(({ total }) => total).sort((a, b) => b - a);
  const bribed = hands.some(({ seat, bribe }) => seat === showdown.winner && bribe > 0);
  return (
    <Box title={`${nameAt(showdown.winner)} wins, ${totals.join(' to ')}`}>
      <div className="war-hands">
        {hands.map((hand) => (
          <HandSum key={hand.seat} hand={hand} won={hand.seat === showdown.winner} />
        ))}
      </div>
      <Hint>
        {totals[0] === totals[1] && 'A tie goes to the pusher. '}
        {showdown.winner === pusher
          ? 'It happens as it was told.'
          : `${nameAt(target)} says what their own character does instead.`}
        {bribed && ' The Enemy’s price must be worked into the telling.'}
      </Hint>
      <Gains awards={awards} />
    </Box>
  );
}

function meaningOf(fate: Fate, highest: string): string {
  if (fate === 'won') return 'Alive, as victors';
  if (fate === 'escaped') return `Escaped, by matching the Enemy’s ${highest}`;
  if (fate === 'fell') return `Dead, with no card to match the Enemy’s ${highest}`;
  return `${fate === 'slain' ? 'Dead' : 'Alive'}, as the Enemy told it`;
}

export function BattleResult(): ReactNode {
  const { view } = useWar();
  const { results, record } = view.scene ?? {};
  if (!results?.battle || !record?.corpses) return null;
  const { corpses } = record;
  const { battle, awards } = results.battle;
  const { enemy, battlers, total, enemyWon, margin, losers, fates } = battle;
  const deaths = fates.filter(({ fate }) => isDeath(fate)).length;
  const title = enemyWon
    ? `The Enemy wins, ${enemy.total} to ${total}`
    : `The ${CULTURE_NAMES[record.culture]} win, ${total} to ${enemy.total}`;
  return (
    <Box title={title}>
      <div className="war-hands">
        {battlers.map((hand) => (
          <HandSum key={hand.seat} hand={hand} won={!enemyWon} />
        ))}
      </div>
      <p className="war-versus">
        {battlers.length > 1 && `${battlers.map((hand) => hand.total).join(' + ')} = ${total}, `}against
      </p>
      <HandSum hand={enemy} won={enemyWon} />
      {margin === 0 && <Hint>A tie goes to the Enemy.</Hint>}
      <ul className="war-facts">
        {byFate(battle).map(({ fate, seats }) => (
          <li key={fate}>
            {meaningOf(fate, battle.highest.rank)}:{' '}
            <b>{listed(seats.map((seat) => view.seats[seat]?.character ?? ''))}</b>
          </li>
        ))}
        {CULTURES.filter((culture) => corpses[culture] > 0).map((culture) => (
          <li key={culture}>
            <b className={`of-${culture}`}>{counted(corpses[culture], `${CULTURE_NAMES[culture]} corpse`)}</b>:{' '}
            {corpses[culture] !== battle.corpses[culture]
              ? 'as the table ruled'
              : listed([
                  ...(culture === losers && margin > 0 ? [`${margin} for the margin`] : []),
                  ...(culture === record.culture && deaths > 0 ? [counted(deaths, 'dead character')] : []),
                ])}
            .
          </li>
        ))}
      </ul>
      <Gains awards={awards} />
    </Box>
  );
}

export function BallotResult(): ReactNode {
  const { view, nameAt } = useWar();
  const { results, record } = view.scene ?? {};
  const nominees = results?.nominees;
  if (!nominees) return null;
  const counts = view.seats
    .map((_, seat) => ({ seat, backers: [...nominees.keys()].filter((voter) => nominees[voter] === seat) }))
    .filter(({ backers }) => backers.length > 0)
    .sort((a, b) => b.backers.length - a.backers.length);
  return (
    <Box title={record?.theme ? `The theme is the ${record.theme.name}` : 'The nominations'}>
      <ul className="war-facts">
        {counts.map(({ seat, backers }) => (
          <li key={seat}>
            <b>
              {nameAt(seat)}: {backers.length}
            </b>
            , from {listed(backers.map(nameAt))}
          </li>
        ))}
      </ul>
      {results.theme && <Gains awards={results.theme.awards} />}
    </Box>
  );
}

export function TallyResult(): ReactNode {
  const { view, nameAt } = useWar();
  const tally = view.war?.tally;
  if (!tally) return null;
  return (
    <Box title="The tally">
      <div className="war-tally">
        {CULTURES.map((culture) => (
          <table key={culture}>
            <caption>
              <CultureName culture={culture} /> <span className="muted">{tally[culture].corpses} dead</span>
            </caption>
            <tbody>
              {tally[culture].votes.map((share) => (
                <tr key={share.seat}>
                  <th>{share.seat === null ? 'Votes' : nameAt(share.seat)}</th>
                  <td>{share.votes}</td>
                </tr>
              ))}
              {tally[culture].bonus > 0 && (
                <tr>
                  <th>Fewer dead, by</th>
                  <td>{tally[culture].bonus}</td>
                </tr>
              )}
            </tbody>
            <tfoot>
              <tr className={view.war?.victor === culture ? 'won' : ''}>
                <th>Total</th>
                <td>{tally[culture].total}</td>
              </tr>
            </tfoot>
          </table>
        ))}
      </div>
    </Box>
  );
}
