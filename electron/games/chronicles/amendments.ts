import type { Correction } from '../../../shared/games/chronicles/commands.ts';
import { lootPicture } from '../../../shared/games/chronicles/pictures.ts';
import { PARTS } from '../../../shared/games/chronicles/view.ts';
import { isSameName } from '../../../shared/games/common/text.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { counted } from '../../../shared/words.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import { beatenPushesOf } from './chronicle.ts';
import type { Appliers, Rules } from './phase.ts';
import { findLocation, findScene, findTrait, playerAt, type State } from './state.ts';

const ALWAYS = Object.values(PARTS).flat();
const BEFORE_THE_TALLY = ALWAYS.slice(0, ALWAYS.indexOf('victor'));

/** A way to write over the text that a correction names, if the war has such a text. */
function findText(state: State, correction: Correction): (() => void) | undefined {
  const { text } = correction;
  const writer = (holder: object | null | undefined, key: string | number): (() => void) | undefined =>
    holder ? () => Object.assign(holder, { [key]: text }) : undefined;
  switch (correction.of) {
    case 'player':
      return writer(state.players[correction.seat], 'name');
    case 'trait': {
      const trait = findTrait(state, correction.culture, correction.suit);
      return trait?.text ? writer(trait, 'text') : undefined;
    }
    case 'location':
      return writer(findLocation(state, correction.site), 'name');
    case 'character':
      return correction.character in state.characters ? writer(state.characters, correction.character) : undefined;
    case 'loot': {
      const scene = findScene(state, correction.scene);
      if (scene?.loot || state.mode !== 'real-cards') return writer(scene?.loot, 'name');
      // With real cards only the table knows who won, and it may have forgotten to enter the Loot.
      return scene && (() => Object.assign(scene, { loot: { name: text, stamp: lootPicture(text) } }));
    }
    case 'retelling': {
      const isBeaten = beatenPushesOf(state).some(({ line }) => line === correction.line);
      return isBeaten ? writer(state.retellings, correction.line) : undefined;
    }
    case 'narration': {
      const entry = state.chronicle.find(({ id }) => id === correction.line);
      return writer(entry, 'narration');
    }
  }
}

/** Players and characters are told apart by name. */
function namesBeside(state: State, correction: Correction): string[] {
  if (correction.of === 'player') return state.players.toSpliced(correction.seat, 1).map(({ name }) => name);
  return correction.of === 'character' ? state.characters.toSpliced(correction.character, 1) : [];
}

export const amendmentRules: Rules<'note' | 'correct' | 'set-votes' | 'set-corpses'> = {
  note: {
    says: 'Anyone may add a line to the chronicle.',
    stages: ALWAYS,
    by: 'anyone',
    offer: noLimits,
    decide: (_, { command: { narration } }) => ok([{ type: 'noted', narration }]),
  },
  correct: {
    says: 'Anyone may correct a text.',
    stages: ALWAYS,
    by: 'anyone',
    offer: noLimits,
    decide(state, { command: { correction } }) {
      if (!findText(state, correction)) return refuse(`The war has no such ${correction.of} to correct.`);
      if (namesBeside(state, correction).some((name) => isSameName(name, correction.text))) {
        return refuse(`Another ${correction.of} is already called ${correction.text}.`);
      }
      return ok([{ type: 'corrected', correction }]);
    },
  },
  'set-votes': {
    says: 'The table may override Votes until the war is tallied.',
    stages: BEFORE_THE_TALLY,
    by: 'table',
    offer: ({ mode }) =>
      mode === 'real-cards' ? refuse('With real cards the table keeps its own Votes.') : noLimits(),
    decide(state, { command: { seat, votes, narration } }) {
      const player = state.players[seat];
      if (!player) return refuse('Nobody sits in that seat.');
      if (player.votes === votes) return refuse(`${player.name} already has ${counted(votes, 'Vote')}.`);
      return ok([{ type: 'votes-set', seat, from: player.votes, to: votes, narration }]);
    },
  },
  'set-corpses': {
    says: 'The table may override a scene’s corpses until the war is tallied.',
    stages: BEFORE_THE_TALLY,
    by: 'table',
    offer(state) {
      const scenes = state.scenes.filter(({ corpses }) => corpses).map(({ number }) => number);
      return scenes.length > 0 ? ok({ scenes }) : refuse('There are no corpses to override before the first battle.');
    },
    decide(state, { command: { scene, culture, corpses, narration } }) {
      const from = findScene(state, scene)?.corpses?.[culture];
      if (from === undefined) return refuse(`Scene ${scene} has had no battle.`);
      if (from === corpses) return refuse(`Scene ${scene} already has ${counted(corpses, 'such corpse')}.`);
      return ok([{ type: 'corpses-set', scene, culture, from, to: corpses, narration }]);
    },
  },
};

export const amendmentAppliers: Appliers<'corrected' | 'votes-set' | 'corpses-set'> = {
  corrected(state, { correction }) {
    ensure(findText(state, correction), 'such text')();
  },
  'votes-set'(state, { seat, to }) {
    playerAt(state, seat).votes = to;
  },
  'corpses-set'(state, { scene, culture, to }) {
    ensure(findScene(state, scene)?.corpses, 'such battle')[culture] = to;
  },
};
