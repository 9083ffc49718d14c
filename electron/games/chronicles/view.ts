import { CULTURE_NAMES, CULTURES } from '../../../shared/games/chronicles/terms.ts';
import {
  partOf,
  type SceneRecord,
  type SceneView,
  type SeatView,
  type Secrets,
  type View,
} from '../../../shared/games/chronicles/view.ts';
import type { Summary } from '../../../shared/protocol/table.ts';
import type { PenHolders } from '../engine/game.ts';
import { readingOf } from './characters.ts';
import { beatenPushesOf, chronicleOf } from './chronicle.ts';
import { cardsIn, heldBy } from './piles.ts';
import { engine } from './rules.ts';
import { deadOf, findScene, playerAt, type State, sceneNumberOf, seatsOf } from './state.ts';

function framedScene(state: State): SceneRecord | null {
  return (state.play && findScene(state, state.play.number)) ?? null;
}

function roleOf({ play, war }: State, seat: number): SeatView['role'] {
  if (!play) return war?.order[0] === seat ? 'scribe' : null;
  if (seat === play.enemy) return 'enemy';
  return seat === play.scribe ? 'scribe' : 'other';
}

function seatView(state: State, seat: number): SeatView {
  const { play, war } = state;
  const role = roleOf(state, seat);
  const record = framedScene(state);
  const [card = null] = cardsIn(state, `face:${seat}`);
  const part = record?.cast.find((one) => one.seat === seat);
  return {
    ...playerAt(state, seat),
    role,
    purpose: play?.purposes.find((chosen) => chosen.seat === seat)?.purpose ?? null,
    card: card && role === 'enemy' && !record?.atrocity ? 'hidden' : card,
    reading: record && role !== 'enemy' ? readingOf(state, seat) : null,
    character: (part && state.characters[part.character]) ?? null,
    held: heldBy(state, seat),
    doomed: play?.doomed.includes(seat) ?? false,
    battles: play?.stands.find((stand) => stand.seat === seat)?.battles ?? null,
    fate: part?.fate ?? null,
    nominated: play?.ballots.some((ballot) => ballot.seat === seat) ?? false,
    side: war?.sides.find((side) => side.seat === seat) ?? null,
    may: engine.offersTo(state, seat).may,
  };
}

function sceneView(state: State): SceneView | null {
  if (!state.play) return null;
  const { number, scribe, enemy, push, results } = state.play;
  return {
    number,
    scribe,
    enemy,
    push,
    results,
    record: framedScene(state),
    onEmblem: cardsIn(state, 'emblem').length,
  };
}

export function view(state: State): View {
  const { mode, stage, undone, artist, drawnByHand, painting, traits, locations, characters, scenes, war } = state;
  return {
    mode,
    stage,
    undone,
    turn: engine.awaited(state)[0] ?? null,
    artist,
    drawnByHand,
    painting,
    seats: seatsOf(state).map((seat) => seatView(state, seat)),
    may: engine.offersTo(state, null).may,
    traits,
    locations,
    characters,
    scenes,
    scene: sceneView(state),
    war,
    dead: deadOf(state),
    chronicle: chronicleOf(state),
    beatenPushes: beatenPushesOf(state),
  };
}

/** Until the attack the Enemy's hand is omens, which nobody may see. */
export function isAttacking(state: State): boolean {
  return partOf(state.stage) === 'attack';
}

export function secrets(state: State, seat: number): Secrets {
  // In a practice scene the Enemy is the app, and nobody at the screen may look.
  const isEnemy = state.play?.enemy === seat && state.mode !== 'practice';
  return {
    glyphOfWar: isEnemy ? (cardsIn(state, `face:${seat}`)[0] ?? null) : null,
    attackHand: isEnemy && isAttacking(state) ? cardsIn(state, `hand:${seat}`) : [],
    nominee: state.play?.ballots.find((ballot) => ballot.seat === seat)?.nominee ?? null,
  };
}

/** While there is no Scribe, the artist stands in. */
export function penHolders(state: State): PenHolders {
  const { artist } = state;
  return { artist, scribe: seatsOf(state).find((seat) => roleOf(state, seat) === 'scribe') ?? artist };
}

function progressOf(state: State): string {
  const { stage, war, players } = state;
  const number = sceneNumberOf(state);
  if (number) return `Scene ${number} of ${players.length}`;
  if (war) return war.victor && stage === 'over' ? `The ${CULTURE_NAMES[war.victor]} won` : 'The war scene';
  return partOf(stage) === 'emblems' ? 'The emblems' : 'The locations';
}

export function summary(state: State): Summary {
  const dead = deadOf(state);
  const victor = state.war?.victor;
  return {
    players: state.players.map(({ name }) => name),
    progress: progressOf(state),
    finished: state.stage === 'over',
    victor: victor ? CULTURE_NAMES[victor] : null,
    dead: CULTURES.map((culture) => ({ side: CULTURE_NAMES[culture], count: dead[culture] })),
  };
}
