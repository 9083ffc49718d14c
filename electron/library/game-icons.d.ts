/** Made by build/game-icons.mjs. Each body is one `<path>` element. */
declare module 'virtual:game-icons' {
  export type Icons = Record<string, { body: string }>;
  export const chosenIcons: Icons;
  export function readEveryIcon(): Icons;
}
