import { shortNames } from '../../../../shared/games/common/short-names.ts';
import type { BossView, Foe, Sheet, View } from '../../../../shared/games/scarlet-wake/view.ts';

export function protagonistOf({ seats, turn }: View): Sheet | undefined {
  return seats[turn?.seat ?? -1];
}

export function pcName({ seats }: View, seat: number | null): string {
  return seats[seat ?? -1]?.name ?? '';
}

export function playerName({ seats }: View, seat: number | null): string {
  return seats[seat ?? -1]?.player ?? '';
}

/** For a place with no room to wrap. */
export function shortPlayerName({ seats }: View, seat: number): string {
  return (
    shortNames(
      seats.map(({ player }) => player),
      14,
    )[seat] ?? ''
  );
}

export function awaitedOf({ seats }: View): string[] {
  return seats.filter(({ awaited }) => awaited).map(({ player }) => player);
}

export function bossOf({ bosses }: View, id: number | null | undefined): BossView | undefined {
  return bosses.find((boss) => boss.id === id);
}

export function foesOf({ foes }: View, ids: number[]): Foe[] {
  const wanted = new Set(ids);
  return foes.filter(({ id }) => wanted.has(id));
}
