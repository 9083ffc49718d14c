import {
  costOf,
  KICK_USES,
  KICK_WAVES,
  MOST_DEPRIVED,
  type Spend,
  type Use,
} from '../../../shared/games/scarlet-wake/kick.ts';
import { RANKS, rankTerms } from '../../../shared/games/scarlet-wake/lists.ts';
import type { Menu } from '../../../shared/games/scarlet-wake/offers.ts';
import {
  BOSS_TRAITS,
  DEPRIVABLE_TRAITS,
  nameOnSheet,
  TOP_SCORE,
  TRAIT_NAMES,
} from '../../../shared/games/scarlet-wake/traits.ts';
import { ok, type Refusal, type Result, refuse } from '../../../shared/result.ts';
import { sum } from '../../../shared/sum.ts';
import { counted, listed } from '../../../shared/words.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import { foesAgainst, idsOf, isPeon, pick, raisePeons } from './foes.ts';
import { foeName, noteName } from './namings.ts';
import { type Boss, type Peon, pcAt, type State, type SubBoss } from './state.ts';

const TOP_RANK = RANKS.length;

function chiefsAgainst(state: State, target: number): (Boss | SubBoss)[] {
  return foesAgainst(state, target).filter((foe) => foe.kind === 'boss' || foe.kind === 'sub-boss');
}

function chiefAt(state: State, target: number, id: number): Boss | SubBoss {
  return ensure(pick(chiefsAgainst(state, target), [id])[0], 'such Boss');
}

function peonsAgainst(state: State, target: number): Peon[] {
  return foesAgainst(state, target).filter(isPeon);
}

function timingBarred({ stage }: State, use: Use): Refusal | undefined {
  if (use === 'fail') {
    return stage === 'verdict'
      ? undefined
      : refuse('A failure is bought just after a roll that is not part of a fight.');
  }
  if (use === 'kill') {
    return stage === 'consequences' ? undefined : refuse('A PC is killed only as the consequence of a failed Bind.');
  }
  if (stage === 'verdict') return refuse('Once the dice have fallen, Kick can only fail the roll.');
  return stage === 'consequences' ? refuse('Nothing is added to a Bind once it is set.') : undefined;
}

function healable(state: State, target: number): Menu['uses']['heal'] {
  const { encounter } = state;
  if (!encounter) return refuse('A Boss is healed during an encounter.');
  const here = chiefsAgainst(state, target).filter(({ id, kind }) => kind === 'sub-boss' || id === encounter.boss);
  const wounded = idsOf(here.filter(({ karma }) => karma > 0));
  if (wounded.length === 0) return refuse('No Boss or Sub-Boss here is wounded.');
  const foes = wounded.filter((id) => !encounter.healed.includes(id));
  return foes.length > 0 ? ok({ foes }) : refuse('Each Boss or Sub-Boss is healed only once in an encounter.');
}

function strengthenable(state: State, target: number): Menu['uses']['strengthen'] {
  const chiefs = chiefsAgainst(state, target);
  const foes = idsOf(chiefs.filter(({ scores }) => BOSS_TRAITS.some((trait) => scores[trait] < TOP_SCORE)));
  return foes.length > 0 ? ok({ foes }) : refuse(`No Boss or Sub-Boss has a trait below ${TOP_SCORE}.`);
}

function deprivable(state: State, target: number): Menu['uses']['deprive'] {
  const { deprived, scores } = pcAt(state, target);
  const traits = DEPRIVABLE_TRAITS.filter((trait) => scores[trait] > 0 && !deprived[trait]);
  const isFull = Object.keys(deprived).length >= MOST_DEPRIVED;
  return isFull ? refuse(`A PC is deprived of at most ${MOST_DEPRIVED} traits at once.`) : ok({ traits });
}

export function menuFor(state: State, target: number): Menu {
  const { name, kick, cornered } = pcAt(state, target);
  function sold<Limits>(use: Use, limits: () => Result<Limits>): Result<Limits> {
    const { price } = KICK_USES[use];
    return (
      timingBarred(state, use) ??
      (kick < price ? refuse(`That takes ${price} Kick, and ${name} has ${kick}.`) : limits())
    );
  }
  const promotable = (): number[] => idsOf(peonsAgainst(state, target).filter(({ rank }) => rank < TOP_RANK));
  const uses = {
    peons: sold('peons', () => ok({ promotable: promotable() })),
    heal: sold('heal', () => healable(state, target)),
    strengthen: sold('strengthen', () => strengthenable(state, target)),
    deprive: sold('deprive', () => deprivable(state, target)),
    corner: sold('corner', () => (cornered > 0 ? refuse(`${name} is already barred from flight.`) : noLimits())),
    'sub-boss': sold('sub-boss', noLimits),
    fail: sold('fail', noLimits),
    kill: sold('kill', noLimits),
  };
  return { target, kick, uses };
}

function faultIn(state: State, { target, uses }: Menu, spend: Spend): string | false {
  switch (spend.use) {
    case 'peons': {
      const ranks = new Map(peonsAgainst(state, target).map(({ id, rank }) => [id, rank]));
      if (!spend.promote.every((id) => ranks.has(id))) return 'Only a Peon within this PC’s reach can be promoted.';
      for (const id of spend.promote) ranks.set(id, (ranks.get(id) ?? 0) + 1);
      return [...ranks.values()].some((rank) => rank > TOP_RANK) && `Peons stop at Rank ${TOP_RANK}.`;
    }
    case 'heal': {
      if (!uses.heal.ok || !uses.heal.value.foes.includes(spend.foe)) {
        return 'Only a wounded Boss or Sub-Boss in this encounter is healed, and each only once.';
      }
      const { name, karma } = chiefAt(state, target, spend.foe);
      return spend.karma > karma && `${name} has only ${karma} Karma to heal.`;
    }
    case 'strengthen': {
      const chief = chiefsAgainst(state, target).find(({ id }) => id === spend.foe);
      if (!chief) return 'Only a Boss still standing on this PC’s List, or their Sub-Boss, can be raised.';
      return chief.scores[spend.trait] + spend.points > TOP_SCORE && `No trait passes ${TOP_SCORE}.`;
    }
    case 'deprive': {
      const isHeld = uses.deprive.ok && uses.deprive.value.traits.includes(spend.trait);
      return !isHeld && `${pcAt(state, target).name} has no ${TRAIT_NAMES[spend.trait]} to lose just now.`;
    }
    default:
      return false;
  }
}

/** Why this spend cannot be made. */
export function spendBarred(state: State, menu: Menu, spend: Spend): Refusal | undefined {
  const use = menu.uses[spend.use];
  if (!use.ok) return use;
  const cost = costOf(spend);
  if (cost === 0) return refuse('Kick must buy something.');
  if (cost > menu.kick)
    return refuse(`That takes ${cost} Kick, and ${pcAt(state, menu.target).name} has ${menu.kick}.`);
  const fault = faultIn(state, menu, spend);
  return fault ? refuse(fault) : undefined;
}

/** What follows "to": "heal Brass Abbot of 4 Karma". */
export function spendWords(state: State, spend: Spend): string {
  switch (spend.use) {
    case 'peons': {
      const count = sum(spend.ranks);
      const brought = count > 0 ? [`bring in ${listed(rankTerms(spend.ranks))} Peon${count > 1 ? 's' : ''}`] : [];
      const raised = spend.promote.length > 0 ? [`promote Peons by ${counted(spend.promote.length, 'Rank')}`] : [];
      return listed([...brought, ...raised]);
    }
    case 'heal':
      return `heal ${foeName(state, spend.foe)} of ${spend.karma} Karma`;
    case 'strengthen':
      return `raise ${foeName(state, spend.foe)}’s ${TRAIT_NAMES[spend.trait]} by ${spend.points}`;
    case 'deprive':
      return `deprive them of ${TRAIT_NAMES[spend.trait]} for ${KICK_WAVES} Waves`;
    case 'corner':
      return `bar their flight for ${KICK_WAVES} Waves`;
    case 'sub-boss':
      return `bring in the Sub-Boss ${spend.name}`;
    case 'fail':
      return 'fail their roll';
    case 'kill':
      return 'kill them';
  }
}

/** Newcomers may ambush, or join a Wave that is not yet rolled, so it is sent again. */
function admitNewcomers(state: State): void {
  state.ambushed = false;
  if (state.stage !== 'wave' || !state.encounter?.wave) return;
  state.encounter.wave.foes = [];
  state.stage = 'sending';
}

/** Changes a draft. A failure and a death have events of their own. */
export function carryOut(state: State, target: number, spend: Spend): void {
  const pc = pcAt(state, target);
  switch (spend.use) {
    case 'peons':
      for (const peon of pick(peonsAgainst(state, target), spend.promote)) peon.rank++;
      pc.pursuers.push(...raisePeons(state, spend.ranks));
      if (sum(spend.ranks) > 0) admitNewcomers(state);
      break;
    case 'heal':
      chiefAt(state, target, spend.foe).karma -= spend.karma;
      state.encounter?.healed.push(spend.foe);
      break;
    case 'strengthen':
      chiefAt(state, target, spend.foe).scores[spend.trait] += spend.points;
      break;
    case 'deprive':
      pc.deprived[spend.trait] = KICK_WAVES;
      break;
    case 'corner':
      pc.cornered = KICK_WAVES;
      break;
    case 'sub-boss': {
      const { style, weapon, luck, grudge: crime } = pc.scores;
      const copy = { fame: nameOnSheet(pc.scores).name, scores: { style, weapon, luck, crime } };
      const [id, name] = [state.nextId++, spend.name];
      pc.pursuers.push({ kind: 'sub-boss', id, name, karma: 0, ...copy });
      state.subBosses.push({ id, name, seat: target });
      noteName(state, `foe ${id}`, name);
      admitNewcomers(state);
    }
  }
}
