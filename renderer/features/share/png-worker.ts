import { type Band, packBand, type Rows } from '../../../shared/export/png.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { serve } from '../../../shared/worker.ts';

export async function pack(rows: Rows): Promise<Result<Band>> {
  return ok(packBand(rows));
}

serve(self, pack, ({ chunk }) => [chunk.buffer]);
