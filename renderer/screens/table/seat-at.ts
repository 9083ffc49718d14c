import { newId } from '../../../shared/id.ts';
import { NOT_SAVED } from '../../../shared/protocol/recovery.ts';
import { ask, call } from '../../connection/connection.ts';
import type { Move, SeatAtTable, Viewer } from '../../games/common/game-ui.ts';
import { toast } from '../../ui/toasts.tsx';
import type { OpenTable } from './use-table.ts';

export function seatAt({ table, easel, presence }: OpenTable, viewer: Viewer): SeatAtTable {
  const { id: campaign, step } = table;
  async function playAll(moves: Move<unknown>[]): Promise<boolean> {
    for (const [ahead, [seat, command]] of moves.entries()) {
      const answer = await call('table.play', { campaign, id: newId(), step: step + ahead, seat, command });
      if (answer.ok || answer.reason.startsWith(NOT_SAVED)) easel.store.setState({ refused: !answer.ok });
      if (answer.ok) continue;
      toast(answer.reason);
      return false;
    }
    return true;
  }
  return {
    table,
    viewer,
    devices: presence.devices,
    paused: presence.paused,
    play: (seat, command) => playAll([[seat, command]]),
    playAll,
    peek: (seat) => ask('table.peek', { campaign, seat }),
  };
}
