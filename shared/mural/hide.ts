import { type Box, encloses, grow } from './geometry.ts';

export function hideOutline(sheet: Box): string {
  return `M${sheet.minX + 80} ${sheet.minY + 80}H${sheet.maxX - 80}V${sheet.maxY - 80}H${sheet.minX + 80}Z`;
}

export function isOnHide(sheet: Box, box: Box): boolean {
  return encloses(grow(sheet, -130), box);
}

export function hideSvg(sheet: Box): string {
  return `<path d="${hideOutline(sheet)}" fill="#e6cd9c"/>`;
}
