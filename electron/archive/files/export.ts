import { setImmediate as breathe } from 'node:timers/promises';
import {
  CAMPAIGN_FILE_ENDING,
  type Exported,
  HOLDS_SECRETS,
  MAX_FILE_BYTES,
  tooLarge,
} from '../../../shared/protocol/archive.ts';
import { ok, type Result, refuse } from '../../../shared/result.ts';
import { selectArchivedIds } from '../../store/gallery.ts';
import type { History } from '../../store/history.ts';
import { readCampaign } from '../../store/rows.ts';
import { FORMAT } from '../../store/schema.ts';
import type { Services } from '../../table/play.ts';
import { selectWhole } from '../rebuild.ts';
import type { Holds, Row } from './format.ts';
import { pack } from './pack.ts';

export interface CampaignFile extends Exported {
  bytes: Buffer<ArrayBuffer>;
}

function* rowsOf({ head, steps, gestures }: History, holds: Holds): Generator<Row> {
  const binned = holds === 'archive' && head.binned;
  yield { row: 'campaign', ...head, binned, steps: steps.length, gestures: gestures.length };
  for (const step of steps) yield { row: 'step', ...step };
  for (const gesture of gestures) yield { row: 'gesture', ...gesture };
}

function packCampaign(services: Services, id: string, holds: Holds): Result<{ title: string; pieces: Buffer[] }> {
  return readCampaign(services.store, id, () => {
    const rebuilt = selectWhole(services, id);
    return { title: rebuilt.head.title, pieces: pack(rowsOf(rebuilt, holds)) };
  });
}

function fileOf(holds: Holds, stem: string, campaigns: Buffer[][], leftOut: string[]): Result<CampaignFile> {
  const name = `${stem}${CAMPAIGN_FILE_ENDING}`;
  const pieces = [
    ...pack([{ format: 'seriphin', version: FORMAT, holds, notice: HOLDS_SECRETS }]),
    ...campaigns.flat(),
    ...pack([{ row: 'end', campaigns: campaigns.length }]),
  ];
  if (pieces.reduce((sum, { length }) => sum + length, 0) > MAX_FILE_BYTES) {
    return refuse(`${tooLarge(name)} Quit and copy the data folder instead.`);
  }
  return ok({ name, leftOut, campaigns: campaigns.length, bytes: Buffer.concat(pieces) });
}

export function exportCampaign(services: Services, id: string): Result<CampaignFile> {
  const packed = packCampaign(services, id, 'campaign');
  return packed.ok ? fileOf('campaign', packed.value.title, [packed.value.pieces], []) : packed;
}

/** A damaged campaign is named and left out: it must not cost the rest their backup. */
export async function exportArchive(
  services: Services,
  onProgress?: (done: number) => void,
): Promise<Result<CampaignFile>> {
  const campaigns: Buffer[][] = [];
  const leftOut: string[] = [];
  for (const [index, id] of selectArchivedIds(services.store).entries()) {
    const packed = packCampaign(services, id, 'archive');
    if (packed.ok) campaigns.push(packed.value.pieces);
    else leftOut.push(packed.reason);
    onProgress?.(index + 1);
    // Other calls are answered between two campaigns.
    await breathe();
  }
  // Swedish writes dates as ISO does, and this one is the local day.
  return fileOf('archive', `Seriphin archive ${new Date().toLocaleDateString('sv')}`, campaigns, leftOut);
}
