/** The same hue, `share` of the way to white and a little greyer, as earth pigments are. Murals depend on it. */
export function tinted(color: string, share = 0): string {
  if (share === 0) return color;
  const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255);
  const light = (Math.max(...channels) + Math.min(...channels)) / 2;
  const lighter = light + (1 - light) * share;
  const room = (level: number): number => Math.min(level, 1 - level);
  const spread = ((1 - 0.22 * share) * room(lighter)) / (room(light) || 1);
  const bytes = channels.map((channel) => Math.round((lighter + (channel - light) * spread) * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
