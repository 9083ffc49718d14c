import { newId } from '../../shared/id.ts';
import { ask } from '../connection/connection.ts';
import type { Move, SeatAtTable, Viewer } from '../games/game-ui.ts';
import type { OpenTable } from './use-table.ts';

export function seatAt({ table, company }: OpenTable, viewer: Viewer): SeatAtTable {
  const { id: campaign, step } = table;
  async function playAll(moves: Move<unknown>[]): Promise<boolean> {
    for (const [ahead, [seat, command]] of moves.entries()) {
      const answer = await ask('table.play', { campaign, id: newId(), step: step + ahead, seat, command });
      if (answer === undefined) return false;
    }
    return true;
  }
  return {
    table,
    viewer,
    devices: company.devices,
    paused: company.paused,
    play: (seat, command) => playAll([[seat, command]]),
    playAll,
    peek: (seat) => ask('table.peek', { campaign, seat }),
  };
}
