import { NOT_SAVED } from '../../../shared/protocol/recovery.ts';
import { ask } from '../../connection/connection.ts';
import { sendStep } from '../../connection/steps.ts';
import type { Move, SeatAtTable, Viewer } from '../../games/common/game-ui.ts';
import { actOnce } from '../../ui/double-tap.ts';
import type { OpenTable } from './use-table.ts';

export function seatAt({ table, easel, presence }: OpenTable, viewer: Viewer): SeatAtTable {
  const { id: campaign, step } = table;
  async function playAll(moves: Move<unknown>[]): Promise<boolean> {
    const [first, ...further] = moves.map(([seat, command]) => ({ seat, command }));
    if (!first) return true;
    const answer = await actOnce(sendStep({ campaign, viewer }, step, [first, ...further]));
    if (answer.ok || answer.reason.startsWith(NOT_SAVED)) easel.store.setState({ refused: !answer.ok });
    return answer.ok;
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
