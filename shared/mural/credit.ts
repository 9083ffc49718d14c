export const GAME_ICONS_CREDIT =
  'Stamps from game-icons.net by Lorc, Delapouite and contributors, under CC BY 3.0 (creativecommons.org/licenses/by/3.0), recoloured and resized.';

/** Lettered on the image itself, since sites strip a file's metadata. */
export const CREDIT_LINE = 'Stamps: game-icons.net (Lorc, Delapouite and others), CC BY 3.0';
