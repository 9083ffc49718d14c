import type { ReactNode } from 'react';
import type { CommandInput } from '../../../../shared/games/scarlet-wake/commands.ts';
import { isLikely, percent } from '../../../../shared/games/scarlet-wake/odds.ts';
import type { Outcome } from '../../../../shared/games/scarlet-wake/split.ts';
import type { Foe, View } from '../../../../shared/games/scarlet-wake/view.ts';
import { counted } from '../../../../shared/words.ts';
import type { Move } from '../../common/game-ui.ts';
import { Option } from '../../common/parts.tsx';
import { waveOddsOf } from '../dice/odds.tsx';
import { weakestFirst } from '../play/bands.ts';
import { foesOf } from '../play/lookup.ts';
import { useWake } from '../wake.ts';

/** A quick Wave chooses for the Antagonists, so it is only for those who sit at this screen and let the app roll. */
export function useMayQuicken(): boolean {
  const { view, viewer, keepsSecretsOf } = useWake();
  const isHere = view.seats.every(({ role }, seat) => role !== 'antagonist' || keepsSecretsOf(seat));
  return viewer === 'host' && isHere && !view.options.realDice;
}

/** The strongest who would answer the same signal after this outcome. None where the fight ends or changes. */
function nextFoes(view: View, { pcs, foes: struck }: Outcome): Foe[] {
  const { wave, foes: ids = [] } = view.encounter ?? {};
  const foes = foesOf(view, ids);
  const left = foes.filter((foe) => !struck.some(({ id, falls }) => falls && id === foe.id));
  const guardsIn = (some: Foe[]): boolean => some.some(({ kind, pursues }) => kind === 'peon' && pursues === null);
  const chiefsIn = (some: Foe[]): Foe[] => some.filter(({ kind }) => kind === 'boss' || kind === 'possessor');
  const isOver = guardsIn(foes) !== guardsIn(left) || chiefsIn(foes).length !== chiefsIn(left).length;
  if (isOver || pcs.some(({ bound }) => bound)) return [];

  const peons = left.filter(({ kind }) => kind === 'peon');
  const fresh = peons.filter((peon) => !struck.some(({ id }) => id === peon.id));
  const sendable = fresh.length > 0 ? fresh : peons;
  const subBosses = left.filter(({ kind }) => kind === 'sub-boss');
  if (wave?.signal === 'fingers')
    return peons.length > 0 ? [...weakestFirst(sendable).slice(-wave.fingers), ...subBosses] : [];
  if (wave?.signal !== 'bring-it-on') return [];
  const chiefs = guardsIn(left) ? [] : chiefsIn(left);
  return [...chiefs, ...(chiefs.length > 0 ? fresh : sendable), ...subBosses];
}

/** Settles this Wave and rolls another like it in one tap. Where a Bind is likely, the player must stop and choose. */
export function NextWave({ outcome, settle }: { outcome: Outcome; settle: Move<CommandInput> }): ReactNode {
  const { view, playAll } = useWake();
  const mayQuicken = useMayQuicken();
  const [wave, foes] = [view.encounter?.wave, nextFoes(view, outcome)];
  if (!mayQuicken || !wave || foes.length === 0) return null;
  const fighters = outcome.pcs.flatMap(({ seat, fuel }) => {
    const pc = view.seats[seat];
    return pc ? { ...pc, fuel: pc.fuel + fuel } : [];
  });
  const { bind } = waveOddsOf(fighters, foes);
  if (isLikely(bind)) return null;
  const { signal, fingers } = wave;
  const peons = foes.filter(({ kind }) => kind === 'peon').length;
  const call = signal === 'fingers' ? `${counted(peons, 'Peon')}, the strongest.` : 'Bring it on.';
  return (
    <Option
      title="Settle, and roll the next Wave"
      detail={view.options.showOdds ? `${call} A Bind: ${percent(bind)}` : call}
      onClick={() => playAll([settle, [null, { type: 'quick-wave', signal, fingers }]])}
    />
  );
}
