import type { Result } from '../../result.ts';
import type { Captor } from './captor.ts';
import type { CommandType, Reward, Signal } from './commands.ts';
import type { Pool } from './dice.ts';
import type { Sitter } from './portraits/parts.ts';
import type { Clash } from './split.ts';
import type { DeprivableTrait, Trait } from './traits.ts';

export type SceneKind = 'snippet' | 'open' | 'bind';

type Open = Record<string, never>;

/** Who comes to a signal. Foes are named by id: see `View.foes`. */
export interface Muster {
  /** They come whatever the Antagonists choose. */
  sure: number[];
  /** The Antagonists choose from `least` to `most` of these. */
  choice: number[];
  least: number;
  most: number;
  /** Sub-Bosses, of whom the Antagonists add any. */
  extras: number[];
}

/** For `fingers`, the muster's `most` is the most that may be called. A signal may start a `contest` instead. */
export type Call = Muster & { contest: boolean };

/** Each use of Kick against one PC: its limits, or why it cannot be bought now. */
export interface Menu {
  target: number;
  kick: number;
  uses: {
    peons: Result<{ promotable: number[] }>;
    heal: Result<{ foes: number[] }>;
    strengthen: Result<{ foes: number[] }>;
    deprive: Result<{ traits: DeprivableTrait[] }>;
    corner: Result<Open>;
    'sub-boss': Result<Open>;
    fail: Result<Open>;
    kill: Result<Open>;
  };
}

interface Bounds {
  'make-pc': { points: number };
  /** The places whose traits are a rigid sharer's to define. */
  'make-boss': { locked: number[] };
  'share-boss': { bosses: number[] };
  'drop-boss': { places: number[] };
  ballot: { nominees: number[] };
  'choose-reward': { rewards: Reward[] };
  'begin-scene': { kind: Exclude<SceneKind, 'bind'> };
  cast: { seats: number[] };
  /** The Bosses whose kill the player would lose the right to. */
  'end-turn': { lapses: number[] };
  seek: { bosses: number[] };
  /** An even number from 2. */
  burn: { most: number };
  signal: Record<Signal, Result<Call>>;
  send: Muster;
  split: Clash;
  /** All of `fuel` must be dealt. */
  deal: { fuel: number; rivals: { seat: number; most: number }[] };
  'offer-cooperation': { rivals: number[] };
  /** `by` are the winners who set it after a refused offer. With none, the Antagonists do. */
  'set-bind': { captors: Captor[]; by: number[] };
  /** `pool` has the dice of every trait that may be ticked. */
  escape: { traits: Trait[]; pool: Pool };
  'seek-weapon': { scores: number[]; traits: Trait[]; pool: Pool };
  oppose: { foes: number[]; traits: Trait[]; pool: Pool };
  'face-dilemma': { bosses: number[] };
  propose: { menus: Menu[] };
  'deal-portrait': { sitters: Sitter[] };
  'change-portrait': { sitters: Sitter[] };
  bequeath: { most: number; targets: number[] };
}

/** The limits and costs of each command. */
export type Limits = { [Type in CommandType]: Type extends keyof Bounds ? Bounds[Type] : Open };

/** The commands that may be given now. */
export type Offers = Partial<Limits>;

/** Why a command that belongs to this stage, and is this seat's to give, cannot be given now. */
export type Hindrances = Partial<Record<CommandType, string>>;
