import { boxAround, clamp, grow, widthOf } from '../geometry.ts';
import { isOnHide } from '../ground/hide.ts';
import { DEFAULT_SHEET, type Mural, SITE_REACH, type Site } from '../mural.ts';
import type { SiteFacts } from '../scenery.ts';

const SITE_Y = 860;
/** The slots share the sheet's width, less this on each side. */
const INSET = 150;
const MARGIN = 170;
const STRIDE = 10;

/** A new site stands in its slot, or at the nearest x with room if a moved site has taken that. */
export function placeSite({ sheet, sites }: Mural, { id, slot, slots, home }: SiteFacts): Site {
  if (home && [...sites.values()].every(({ x }) => Math.abs(x - home.x) > SITE_REACH)) return { id, ...home };
  const band = (widthOf(DEFAULT_SHEET) - 2 * INSET) / slots;
  const wanted = clamp(Math.round(DEFAULT_SHEET.minX + INSET + band * (slot + 0.5)), sheet.minX, sheet.maxX);
  const y = clamp(SITE_Y, sheet.minY + INSET + MARGIN, sheet.maxY - INSET - MARGIN);
  const enough = Math.min(2 * SITE_REACH, Math.floor(band));
  const roomAt = (x: number): number => Math.min(enough, ...[...sites.values()].map((site) => Math.abs(site.x - x)));

  let best = { x: wanted, room: -1 };
  for (let away = 0; away <= widthOf(sheet) && best.room < enough; away += STRIDE) {
    for (const x of [wanted + away, wanted - away]) {
      const room = roomAt(x);
      if (room > best.room && isOnHide(sheet, grow(boxAround([{ x, y }]), MARGIN))) best = { x, room };
    }
  }
  return { id, x: best.x, y };
}
