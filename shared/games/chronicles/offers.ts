import type { Rank, Suit } from './cards.ts';
import type { CommandType } from './commands.ts';
import type { Culture, Purpose } from './terms.ts';

/** From 1 to `most` cards may be laid. Each beyond those `held` costs `price` Votes. */
export interface Stake {
  held: number;
  most: number;
  price: number;
}

type Open = Record<string, never>;

interface Bounds {
  'draw-symbol': { culture: Culture; suit: Suit };
  'name-trait': { culture: Culture; suit: Suit };
  'add-location': { slots: number[] };
  'choose-purpose': { purposes: Purpose[]; gain: number };
  'swap-card': { price: number };
  deal: { pushCards: number; omens: number };
  frame: { sites: string[] };
  /** Who may return. `diedAt` names an earlier location, in the order of the war, where they died. */
  introduce: { earlier: { name: string; diedAt: string | null }[] };
  omen: { held: number };
  push: Stake & { targets: number[] };
  /** `gain` is the pusher's. */
  accept: { gain: number };
  /** `gain` is the winner's. */
  reject: Stake & { gain: number };
  bribe: { targets: number[]; most: number };
  close: { attackHand: number };
  'swap-attack': { held: number; most: number };
  atrocity: { seats: number[]; mustDie: number };
  stand: { accedeGain: number; winGain: number };
  'name-loot': { stamp: string };
  nominate: { nominees: number[] };
  /** Whom each seat may point at. */
  point: { nominees: number[][]; winnerGain: number; backerGain: number };
  'break-tie': { tied: number[] };
  'take-side': { traits: { culture: Culture; suit: Suit }[] };
  'pick-symbol': { culture: Culture; suit: Suit; ranks: Rank[] };
  'enter-outcome': { number: number; sites: string[]; stamp: string };
  /** The app's next move. One that `waits` is made only when the learner asks for it. */
  'play-on': { next: CommandType; waits: boolean };
  'set-corpses': { scenes: number[] };
}

/** The limits and costs of each command. */
export type Limits = { [Type in CommandType]: Type extends keyof Bounds ? Bounds[Type] : Open };

/** The commands that may be given now. */
export type Offers = Partial<Limits>;
