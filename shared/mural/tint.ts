import { channelsOf, hexOf } from './rgb.ts';

/** The same hue, `share` of the way to white and a little greyer, as earth pigments are. Murals depend on it. */
export function tinted(color: string, share = 0): string {
  if (share === 0) return color;
  const channels = channelsOf(color).map((channel) => channel / 255);
  const light = (Math.max(...channels) + Math.min(...channels)) / 2;
  const lighter = light + (1 - light) * share;
  const room = (level: number): number => Math.min(level, 1 - level);
  const spread = ((1 - 0.22 * share) * room(lighter)) / (room(light) || 1);
  return hexOf(channels.map((channel) => (lighter + (channel - light) * spread) * 255));
}
