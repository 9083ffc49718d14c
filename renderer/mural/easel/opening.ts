// A huge mural takes seconds to read. Until it has come, its easel shows a picture of it and takes new ink.
import { fromBase64 } from '../../../shared/base64.ts';
import type { Snapshot } from '../../../shared/mural/mural.ts';
import type { Glance } from '../../../shared/protocol/table.ts';
import { invalidateAreas } from '../paint/tile-cache.ts';
import { createEasel, type Easel, factsOf } from './easel.ts';
import { fillModel } from './model.ts';

/** Null if the picture is damaged. */
export async function standInEasel({ table, mural, topZ, picture }: Glance, readOnly: boolean): Promise<Easel | null> {
  const standIn = await createImageBitmap(new Blob([fromBase64(picture)])).catch(() => null);
  if (!standIn) return null;
  const easel = createEasel(table, mural, { readOnly });
  easel.model.standIn = standIn;
  easel.model.mural.topZ = topZ;
  easel.store.setState({ isOpening: true });
  return easel;
}

export function fillEasel({ model, store, tileCache, screen }: Easel, snapshot: Snapshot): void {
  fillModel(model, snapshot);
  invalidateAreas(tileCache);
  store.setState({ ...factsOf(model), isOpening: false });
  screen.repaint();
}
