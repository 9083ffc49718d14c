import { type Card, DECK, type Suit } from '../../../shared/games/chronicles/cards.ts';
import type { Mode, Painting, Setup } from '../../../shared/games/chronicles/commands.ts';
import type { Corpses, Glyph } from '../../../shared/games/chronicles/outcomes.ts';
import type { Culture, Purpose } from '../../../shared/games/chronicles/terms.ts';
import type {
  Line,
  Location,
  Push,
  Results,
  SceneRecord,
  Stage,
  Trait,
  War,
} from '../../../shared/games/chronicles/view.ts';
import { sum } from '../../../shared/sum.ts';
import type { Entry as ChronicleEntry } from '../engine/chronicle.ts';
import { ensure } from '../engine/ensure.ts';
import type { Event, Pile } from './events.ts';
import { PRACTICE_WORLD } from './practice/world.ts';

const STARTING_VOTES = 3;

/** The card play of one scene, which is swept away when the next begins. */
export interface Play {
  number: number;
  scribe: number;
  enemy: number;
  purposes: { seat: number; purpose: Purpose; glyph: Glyph }[];
  push: Push | null;
  /** Whether the Enemy ended free play early. */
  closed: boolean;
  doomed: number[];
  stands: { seat: number; battles: boolean }[];
  ballots: { seat: number; nominee: number }[];
  results: Results;
}

export type Entry = ChronicleEntry<Event, Line['scene']>;

export interface State {
  layout: Setup['layout'];
  mode: Mode;
  stage: Stage;
  /** Whether the last thing that happened was an undo. */
  undone: boolean;
  players: { name: string; votes: number }[];
  artist: number;
  drawnByHand: boolean;
  painting: Painting;
  traits: Trait[];
  /** By slot until `ordered`, and then in the order of the war. */
  locations: Location[];
  ordered: boolean;
  characters: string[];
  scenes: SceneRecord[];
  piles: Partial<Record<Pile, Card[]>>;
  play: Play | null;
  /** With real cards, the number of the scene that is being played on the table. */
  awaited: number | null;
  war: War | null;
  chronicle: Entry[];
  /** By the line of the beaten push. */
  retellings: Record<number, string>;
}

export function symbolStage(mode: Mode): Stage {
  return mode === 'real-cards' ? 'pick' : 'symbol';
}

export function start({ players, artist, drawnByHand, painting, mode, layout }: Setup): State {
  return {
    layout,
    mode,
    stage: symbolStage(mode),
    undone: false,
    players: players.map((name) => ({ name, votes: STARTING_VOTES })),
    artist,
    drawnByHand,
    painting: painting ?? (drawnByHand ? 'nothing' : 'everything'),
    traits: [],
    locations: [],
    ordered: false,
    characters: [],
    scenes: [],
    piles: { deck: [...DECK] },
    play: null,
    awaited: null,
    war: null,
    chronicle: [],
    retellings: {},
    ...(mode === 'practice' && PRACTICE_WORLD),
  };
}

/** Every layout but the first paints the land. */
export function hasLand({ layout }: State): boolean {
  return layout !== undefined && layout.name !== 'road';
}

export function playerAt(state: State, seat: number): State['players'][number] {
  return ensure(state.players[seat], `seat ${seat}`);
}

export function nameAt(state: State, seat: number): string {
  return playerAt(state, seat).name;
}

export function seatsOf(state: State): number[] {
  return state.players.map((_, seat) => seat);
}

export function clockwise(state: State, from: number, places: number): number {
  return (from + places) % state.players.length;
}

export function playOf(state: State): Play {
  return ensure(state.play, 'scene in play');
}

export function enemyOf(state: State): number {
  return playOf(state).enemy;
}

export function scribeOf(state: State): number {
  return playOf(state).scribe;
}

export function warOf(state: State): War {
  return ensure(state.war, 'war scene');
}

/** The seats with a principal character, clockwise from the Scribe. */
export function principalsOf(state: State): number[] {
  const { scribe, enemy } = playOf(state);
  return seatsOf(state)
    .map((places) => clockwise(state, scribe, places))
    .filter((seat) => seat !== enemy);
}

export function findScene(state: State, number: Line['scene']): SceneRecord | undefined {
  return state.scenes.find((scene) => scene.number === number);
}

export function sceneNumberOf({ play, awaited }: State): number | null {
  return play?.number ?? awaited;
}

/** The record of the scene in play. */
export function recordOf(state: State): SceneRecord {
  return ensure(findScene(state, ensure(sceneNumberOf(state), 'scene in play')), 'framed scene');
}

export function openScene(state: State, culture: Culture, site: string): void {
  const number = state.scenes.length + 1;
  state.scenes.push({ number, culture, site, cast: [], atrocity: null, corpses: null, loot: null, theme: null });
}

export function characterOf(state: State, scene: Line['scene'], seat: number): string {
  const part = findScene(state, scene)?.cast.find((one) => one.seat === seat);
  return ensure(part && state.characters[part.character], 'such character');
}

export function findLocation(state: State, site: string): Location | undefined {
  return state.locations.find(({ id }) => id === site);
}

export function placeOf(state: State, site: string): string {
  return ensure(findLocation(state, site), `location ${site}`).name;
}

export function findTrait(state: State, culture: Culture, suit: Suit): Trait | undefined {
  return state.traits.find((trait) => trait.culture === culture && trait.card.suit === suit);
}

export function traitText(state: State, culture: Culture, suit: Suit): string {
  return ensure(findTrait(state, culture, suit)?.text, `${culture} Trait of ${suit}`);
}

/** The corpses that the rules awarded, whatever is drawn. */
export function deadOf({ scenes }: State): Corpses {
  const of = (culture: Culture): number => sum(scenes.map(({ corpses }) => corpses?.[culture] ?? 0));
  return { croen: of('croen'), iho: of('iho') };
}
