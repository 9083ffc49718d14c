import type { Box } from './geometry.ts';
import { coatSvg, hideOutline, hideSvg } from './hide.ts';
import { type MaterialId, materialOf, type Sheet } from './materials.ts';
import { paperCoats, paperOutline } from './paper.ts';

const SURFACES: Record<MaterialId, { label: string; outline(sheet: Box): string; svg(sheet: Box): string }> = {
  hide: { label: 'Hide', outline: hideOutline, svg: hideSvg },
  paper: { label: 'Paper', outline: paperOutline, svg: (sheet) => paperCoats(sheet).map(coatSvg).join('\n') },
};

/** The bare hide or paper that a mural is drawn on. */
export function surfaceOf(sheet: Sheet): (typeof SURFACES)[MaterialId] {
  return SURFACES[materialOf(sheet).id];
}
