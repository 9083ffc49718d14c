/** By the id that campaigns store. */
const GAME_NAMES: Record<string, string> = {
  chronicles: 'Chronicles of Skin',
  'scarlet-wake': 'Scarlet Wake',
  blank: 'No game',
};

export function nameOfGame(id: string): string {
  return (Object.hasOwn(GAME_NAMES, id) && GAME_NAMES[id]) || id;
}
