/** Red, green and blue, out of 255. */
export type Color = [number, number, number];

export function channelsOf(hex: string): Color {
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

export function hexOf(channels: number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

/** From 0 to 1. */
export function lightnessOf([red, green, blue]: Color): number {
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}
