import { newId } from '../../shared/id.ts';
import { ask } from '../connection/connection.ts';
import type { SeatAtTable, Viewer } from '../games/game-ui.ts';
import type { OpenTable } from './use-table.ts';

export function seatAt({ table, company }: OpenTable, viewer: Viewer): SeatAtTable {
  const { id: campaign, step } = table;
  return {
    table,
    viewer,
    devices: company.devices,
    play: async (seat, command) =>
      (await ask('table.play', { campaign, id: newId(), step, seat, command })) !== undefined,
    peek: (seat) => ask('table.peek', { campaign, seat }),
  };
}
