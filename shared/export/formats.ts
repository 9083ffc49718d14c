export const MIN_WIDTH = 16;
export const MAX_SIDE = 16_384;

export const RASTERS = {
  png: { name: 'PNG', extension: 'png', type: 'image/png', side: MAX_SIDE },
  jpeg: { name: 'JPEG', extension: 'jpg', type: 'image/jpeg', side: MAX_SIDE },
  webp: { name: 'WebP', extension: 'webp', type: 'image/webp', side: 16_383 },
};
export type Raster = keyof typeof RASTERS;

export const FORMATS = {
  ...RASTERS,
  svg: { name: 'SVG', extension: 'svg', type: 'image/svg+xml' },
  // Every layer is held in memory at once.
  psd: { name: 'PSD', extension: 'psd', type: 'image/vnd.adobe.photoshop', side: 8_192 },
};
export type Format = keyof typeof FORMATS;

/** "16,384". */
export function grouped(count: number): string {
  return count.toLocaleString('en');
}

/** "256 KiB", "2.4 MiB". */
export function bytesInWords(bytes: number): string {
  const kibibytes = Math.ceil(bytes / 1_024);
  return kibibytes < 1_000 ? `${kibibytes} KiB` : `${(bytes / 1_024 ** 2).toFixed(1)} MiB`;
}
