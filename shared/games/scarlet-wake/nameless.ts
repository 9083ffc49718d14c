/** Opponents whom no player has named, worded for the middle of a sentence. */
export const NAMELESS = {
  possessor: 'the Weapon’s possessor',
  training: 'the training',
  stranger: 'a stranger',
} as const;

/** A name as a label. Ours gain a capital, and a player's stays as it was typed. */
export function titled(name: string): string {
  const isOurs = Object.values(NAMELESS).some((words) => name.startsWith(words));
  return isOurs ? name.charAt(0).toUpperCase() + name.slice(1) : name;
}
