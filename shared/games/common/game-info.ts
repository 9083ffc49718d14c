import type { SymbolGroup } from '../../mural/symbol-groups.ts';
import type { PenRole } from '../../protocol/guests.ts';

/** What a game's mural is called and drawn with. Its layout chooses the material, in `Scenery.start`. */
export interface Supplies {
  muralName: string;
  /** Every game has as many, the darkest first. */
  swatches: { name: string; color: string }[];
  stamps: SymbolGroup[];
}

/** What the menus, Home and the dialogs say of a game. */
export interface GameInfo {
  /** Campaigns store it, so it never changes. */
  id: string;
  name: string;
  author: string;
  /** On its Home button, its dialog and its menu item. */
  newLabel: string;
  /** On the menu item that copies a campaign into the game's newest layout. */
  newLayoutLabel?: string;
  accelerator?: string;
  /** The ids of its campaigns that a new data folder starts with, and the badge on each one's card. */
  samples: Record<string, string>;
  /** What the invite calls each of the rules' `penHolders`. */
  pens: Partial<Record<PenRole, string>>;
  supplies: Supplies;
}
