import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { isDeepStrictEqual } from 'node:util';
import { createGzip } from 'node:zlib';
import { type Mural, muralFrom } from '../../../shared/mural/mural.ts';
import {
  CAMPAIGN_FILE_ENDING,
  type Exported,
  HOLDS_SECRETS,
  MAX_CAMPAIGN_BYTES,
  tooLarge,
} from '../../../shared/protocol/archive.ts';
import { messageOf, ok, type Result, refuse } from '../../../shared/result.ts';
import { selectArchivedIds } from '../../store/gallery.ts';
import { selectHistory } from '../../store/history.ts';
import { selectMural } from '../../store/murals.ts';
import { readCampaign } from '../../store/rows.ts';
import { FORMAT } from '../../store/schema.ts';
import type { Services } from '../../table/play.ts';
import { type Rebuilt, rebuild } from '../rebuild.ts';
import { type Header, type Holds, LIMITS, type Row } from './format.ts';

export interface CampaignFile extends Exported {
  bytes: Buffer;
}

/** Room for the first and last rows, so that whatever is exported is within the limits on import. */
const FRAME_BYTES = 1_024;

function isSameMural(a: Mural, b: Mural): boolean {
  return isDeepStrictEqual({ ...a, topZ: 0 }, { ...b, topZ: 0 });
}

/** A campaign is put to the test that an import makes, so that no file is written which could not be read. */
export function readWhole({ store, games }: Services, id: string): Result<Rebuilt> {
  return readCampaign(store, id, () => {
    const rebuilt = rebuild(games, selectHistory(store, id));
    if (isSameMural(rebuilt.mural, muralFrom(selectMural(store, id)))) return rebuilt;
    throw new Error('Its log of gestures does not lead to its mural');
  });
}

function lineOf(row: Header | Row): Buffer {
  return Buffer.from(`${JSON.stringify(row)}\n`);
}

function rowsOf({ head, steps, gestures }: Rebuilt, holds: Holds): Result<Buffer> {
  const binned = holds === 'archive' && head.binned;
  const lines = [
    lineOf({ row: 'campaign', ...head, binned, steps: steps.length, gestures: gestures.length }),
    ...steps.map((step) => lineOf({ row: 'step', ...step })),
    ...gestures.map((gesture) => lineOf({ row: 'gesture', ...gesture })),
  ];
  const size = lines.reduce((sum, line) => sum + line.length, FRAME_BYTES);
  return size > MAX_CAMPAIGN_BYTES ? refuse(tooLarge(`"${head.title}"`)) : ok(Buffer.concat(lines));
}

async function pack(holds: Holds, campaigns: Iterable<Buffer>): Promise<{ bytes: Buffer; campaigns: number }> {
  let count = 0;
  function* rows(): Generator<Buffer> {
    yield lineOf({ format: 'seriphin', version: FORMAT, holds, notice: HOLDS_SECRETS });
    let size = FRAME_BYTES;
    for (const campaign of campaigns) {
      size += campaign.length;
      if (size > LIMITS[holds]) throw new Error(`${tooLarge('The archive')} Quit and copy the data folder instead.`);
      count++;
      yield campaign;
    }
    yield lineOf({ row: 'end', campaigns: count });
  }
  const packed: Buffer[] = [];
  await pipeline(Readable.from(rows(), { objectMode: false }), createGzip(), async (chunks: AsyncIterable<Buffer>) => {
    for await (const chunk of chunks) packed.push(chunk);
  });
  return { bytes: Buffer.concat(packed), campaigns: count };
}

export async function exportCampaign(services: Services, id: string): Promise<Result<CampaignFile>> {
  const rebuilt = readWhole(services, id);
  if (!rebuilt.ok) return rebuilt;
  const rows = rowsOf(rebuilt.value, 'campaign');
  if (!rows.ok) return rows;
  const name = `${rebuilt.value.head.title}${CAMPAIGN_FILE_ENDING}`;
  return ok({ name, leftOut: [], ...(await pack('campaign', [rows.value])) });
}

/** A damaged campaign is named and left out: it must not cost the rest their backup. */
export async function exportArchive(
  services: Services,
  onProgress?: (done: number) => void,
): Promise<Result<CampaignFile>> {
  const leftOut: string[] = [];
  function* campaigns(): Generator<Buffer> {
    for (const [index, id] of selectArchivedIds(services.store).entries()) {
      const rebuilt = readWhole(services, id);
      const rows = rebuilt.ok ? rowsOf(rebuilt.value, 'archive') : rebuilt;
      if (rows.ok) yield rows.value;
      else leftOut.push(rows.reason);
      onProgress?.(index + 1);
    }
  }
  // Swedish writes dates as ISO does, and this one is the local day.
  const name = `Seriphin archive ${new Date().toLocaleDateString('sv')}${CAMPAIGN_FILE_ENDING}`;
  try {
    return ok({ name, leftOut, ...(await pack('archive', campaigns())) });
  } catch (error) {
    return refuse(messageOf(error));
  }
}
