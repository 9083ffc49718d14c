import {
  type Bought,
  budgetOf,
  type Method,
  PLACES,
  peonPointsOf,
  RANKS,
  type Ranks,
  rigidPointsAt,
} from '../../../shared/games/scarlet-wake/lists.ts';
import { BOSS_TRAITS, type BossScores, TOP_SCORE } from '../../../shared/games/scarlet-wake/traits.ts';
import { sum } from '../../../shared/sum.ts';
import { ensure } from '../engine/ensure.ts';
import type { Chance } from '../engine/game.ts';
import { oneOf } from '../engine/random.ts';

/** Ten Peons to each Boss, growing tougher down the List. It is legal by either method. */
const USUAL_RANKS: Ranks[] = [
  [4, 3, 2, 1, 0],
  [3, 3, 2, 1, 1],
  [2, 2, 2, 2, 2],
  [1, 1, 2, 3, 3],
  [0, 1, 2, 3, 4],
];

function usualRanksAt(place: number): Ranks {
  return ensure(USUAL_RANKS[place - 1], 'such place');
}

/** The amounts nearest to those wanted that add up to the total, as far as the bounds allow. */
function spread(total: number, wanted: number[], least: number, most: number): number[] {
  const amounts = [...wanted];
  const step = Math.sign(total - sum(amounts));
  for (let hasMoved = true; hasMoved; ) {
    hasMoved = false;
    amounts.forEach((amount, place) => {
      if (sum(amounts) === total || amount + step < least || amount + step > most) return;
      amounts[place] = amount + step;
      hasMoved = true;
    });
  }
  return amounts;
}

export function scoresWorth(points: number, chance: Chance): BossScores {
  const scores = { style: 1, weapon: 1, luck: 1, crime: 1 };
  for (let spent = BOSS_TRAITS.length; spent < points; spent++) {
    const open = BOSS_TRAITS.filter((trait) => scores[trait] < TOP_SCORE);
    scores[oneOf(open, chance)]++;
  }
  return scores;
}

/** Buys Peons like the usual ones of this place until the points are gone. */
function ranksWorth(points: number, place: number): Ranks {
  const usual = usualRanksAt(place).flatMap((count, index) => Array<number>(count).fill(index + 1));
  const bought: number[] = [];
  while (sum(bought) < points) bought.push(Math.min(usual[bought.length % usual.length] ?? 1, points - sum(bought)));
  return RANKS.map((rank) => bought.filter((one) => one === rank).length);
}

export function usualBoss(place: number, chance: Chance): Bought {
  return { place, scores: scoresWorth(rigidPointsAt(place), chance), ranks: usualRanksAt(place) };
}

/** Bosses for the places that those kept leave open, spending what is left as nearly as can be. */
export function fillAround(kept: Bought[], method: Method, chance: Chance): Bought[] {
  const places = PLACES.filter((place) => !kept.some((boss) => boss.place === place));
  const usual = places.map(usualRanksAt);
  const left = budgetOf(kept);
  if (method === 'rigid') {
    const byRank = left.ranks.map((total, index) => {
      const wanted = usual.map((ranks) => ranks[index] ?? 0);
      return spread(total, wanted, 0, Infinity);
    });
    return places.map((place, at) => ({ ...usualBoss(place, chance), ranks: byRank.map((counts) => counts[at] ?? 0) }));
  }
  const traits = BOSS_TRAITS.length;
  const traitPoints = spread(left.traitPoints, places.map(rigidPointsAt), traits, traits * TOP_SCORE);
  const peonPoints = spread(left.peonPoints, usual.map(peonPointsOf), 0, Infinity);
  return places.map((place, at) => ({
    place,
    scores: scoresWorth(traitPoints[at] ?? 0, chance),
    ranks: ranksWorth(peonPoints[at] ?? 0, place),
  }));
}

/** Who has each Boss at this place, so that every player shares one Boss with each neighbour. */
export function sharersAt(place: number, players: number): number[][] {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  // Round an odd table the last pair would meet the first at the same place, so it takes the one between.
  const placeOfPair = (seat: number): number => (seat % 2 === 1 ? 4 : seat === players - 1 ? 3 : 2);
  const pairs = seats.filter((seat) => placeOfPair(seat) === place).map((seat) => [seat, (seat + 1) % players]);
  return [...pairs, ...seats.filter((seat) => !pairs.flat().includes(seat)).map((seat) => [seat])];
}
