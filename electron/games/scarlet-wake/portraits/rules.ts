import { dequal } from 'dequal';
import { current } from 'immer';
import type { Parts, Portrait, Sitter } from '../../../../shared/games/scarlet-wake/portraits/parts.ts';
import { ok, type Result, refuse } from '../../../../shared/result.ts';
import { layouts } from '../layouts/layouts.ts';
import { type Appliers, type Rules, stagesBut } from '../phase.ts';
import { type State, sharersOf } from '../state.ts';
import { dealParts } from './deal.ts';
import { leadsOf, type Words } from './leads.ts';

interface Subject {
  sitter: Sitter;
  words: Words;
}

function subjectsOf(state: State): Subject[] {
  if (!layouts.of(state).hasPortraits) return [];
  const pcs = state.pcs.flatMap(({ name, words: { style, weapon, luck, grudge } }, seat): Subject[] => {
    // A charm and a Grudge are mostly about other people, so only their pronouns count.
    const about = [style, ...(`${luck} ${grudge}`.match(/\b(her|his)\b/gi) ?? [])].join('. ');
    return name ? [{ sitter: `pc ${seat}`, words: { name, about, weapon, isPc: true } }] : [];
  });
  const bosses = state.bosses.map(
    ({ id, name, about }): Subject => ({ sitter: `foe ${id}`, words: { name, about, weapon: '', isPc: false } }),
  );
  return [...pcs, ...bosses];
}

function wordsOf(state: State, sitter: Sitter): Words | undefined {
  return subjectsOf(state).find((subject) => subject.sitter === sitter)?.words;
}

/** Of everyone who is still in the game. */
export function portraitsOf(state: State): Partial<Record<Sitter, Portrait>> {
  return Object.fromEntries(
    subjectsOf(state).flatMap(({ sitter }) => {
      const kept = state.portraits[sitter];
      return kept ? [[sitter, { parts: kept.parts, showing: kept.showing }]] : [];
    }),
  );
}

/** It takes no chance of the table's, so that portraits change nothing about the dice. */
function dealt(state: State, sitter: Sitter, words: Words, deals: number): Parts {
  const { [sitter]: own, ...rest } = portraitsOf(state);
  const others = Object.values<Portrait | undefined>(rest).flatMap((portrait) => portrait?.parts ?? []);
  return dealParts(words, others, `${state.layout?.seed} ${sitter} ${deals}`, deals > 0 ? own?.parts : undefined);
}

/** Deals a PC or Boss its first portrait. Until a player has a say in it, it keeps up with what is written. */
export function keepPortraitUp(draft: State, sitter: Sitter): void {
  const words = wordsOf(draft, sitter);
  if (!words) return;
  const [kept, leads] = [draft.portraits[sitter], leadsOf(words)];
  if (kept && (kept.isChosen || dequal(kept.leads, leads))) return;
  const parts = dealt(current(draft), sitter, words, 0);
  draft.portraits[sitter] = { parts, showing: kept?.showing ?? 'printed', leads, deals: 0, isChosen: false };
}

function offer(state: State, seat: number | null): Result<{ sitters: Sitter[] }> {
  if (!layouts.of(state).hasPortraits) return refuse('This game’s Wake has frames to draw in, and no portraits.');
  const isAnyones = seat === null || seat === state.artist;
  const pcs = state.pcs.flatMap(({ name }, one): Sitter[] =>
    name && (isAnyones || one === seat) ? [`pc ${one}`] : [],
  );
  const bosses = state.bosses.filter(({ id }) => isAnyones || sharersOf(state, id).includes(seat));
  return ok({ sitters: [...pcs, ...bosses.map(({ id }): Sitter => `foe ${id}`)] });
}

const NOT_THEIRS = 'A player may change only the portraits of their own PC and of the Bosses on their List.';

export const portraitRules: Rules<'deal-portrait' | 'change-portrait'> = {
  'deal-portrait': {
    says: 'A player may have another portrait dealt.',
    stages: stagesBut(),
    by: 'anyone',
    offer,
    decide(state, { command: { sitter }, limits: { sitters } }) {
      const words = sitters.includes(sitter) && wordsOf(state, sitter);
      if (!words) return refuse(NOT_THEIRS);
      const parts = dealt(state, sitter, words, (state.portraits[sitter]?.deals ?? 0) + 1);
      return ok([{ type: 'portrait-dealt', sitter, parts }]);
    },
  },
  'change-portrait': {
    says: 'A player may change a portrait.',
    stages: stagesBut(),
    by: 'anyone',
    offer,
    decide: (_, { command, limits: { sitters } }) =>
      sitters.includes(command.sitter) ? ok([{ ...command, type: 'portrait-changed' }]) : refuse(NOT_THEIRS),
  },
};

export const portraitAppliers: Appliers<'portrait-dealt' | 'portrait-changed'> = {
  'portrait-dealt'({ portraits }, { sitter, parts }) {
    const kept = portraits[sitter];
    if (!kept) return;
    const showing = kept.showing === 'blank' ? 'printed' : kept.showing;
    portraits[sitter] = { ...kept, parts, showing, deals: kept.deals + 1, isChosen: true };
  },
  'portrait-changed'({ portraits }, { sitter, parts, showing }) {
    const kept = portraits[sitter];
    if (!kept) return;
    const chosen = Object.entries(parts).filter(([, choice]) => choice);
    kept.parts = { ...kept.parts, ...Object.fromEntries(chosen) };
    kept.isChosen ||= chosen.length > 0;
    kept.showing = showing ?? kept.showing;
  },
};
