import { expect, test } from 'vitest';
import { chronicles } from '../../../../electron/games/chronicles/chronicles.ts';
import { idSchema } from '../../../../shared/id.ts';
import { ADA, BRAM, CLEO, inFreePlay, War } from '../../../fixtures/war.ts';

const correct = (correction) => ({ type: 'correct', correction }) as const;

test('only the Enemy has secrets, and the omens are not among them', () => {
  const war = inFreePlay();
  expect(war.secrets(BRAM)).toEqual({ glyphOfWar: war.state.piles['face:1'][0], attackHand: [], nominee: null });
  expect(war.until('atrocity').secrets(ADA)).toEqual({ glyphOfWar: null, attackHand: [], nominee: null });
});

test('a corrected text leaves no trace of the old one in the view, the chronicle or the SKIN', () => {
  const war = new War().until('over');
  const { seats, traits, locations, characters, scenes } = war.view;
  const looted = scenes.find(({ loot }) => loot);
  for (const [old, which] of [
    [seats[CLEO].name, { of: 'player', seat: CLEO }],
    [traits[0].text, { of: 'trait', culture: 'croen', suit: 'clubs' }],
    [locations[1].name, { of: 'location', site: locations[1].id }],
    [characters[0], { of: 'character', character: 0 }],
    [looted.loot.name, { of: 'loot', scene: looted.number }],
  ]) {
    war.play(null, correct({ ...which, text: `New ${which.of}` }));
    expect(JSON.stringify([war.view, war.scenery])).not.toContain(old);
    expect(JSON.stringify(war.view.chronicle)).toContain(`New ${which.of}`);
  }
});

test('a correction of what is not there, or to a name that is taken, is refused', () => {
  const war = new War().act({ type: 'draw-symbol' });
  expect(war.refusal(null, correct({ of: 'trait', culture: 'croen', suit: 'clubs', text: 'x' }))).toContain(
    'no such trait',
  );
  expect(war.refusal(null, correct({ of: 'character', character: 0, text: 'x' }))).toContain('no such character');
  expect(war.refusal(null, correct({ of: 'narration', line: 9, text: 'x' }))).toContain('no such narration');
  expect(war.refusal(null, correct({ of: 'player', seat: ADA, text: 'bram' }))).toContain('already called');
});

test('narration can be added to a line later, and an undo’s note changes no line’s id', () => {
  const war = inFreePlay();
  const omen = war.view.chronicle.at(-1);
  war.state = chronicles.noteUndo(war.state, [{ type: 'pushed', seat: ADA, target: CLEO, cards: 1, narration: '' }]);
  war
    .play(ADA, { type: 'note', narration: 'Rain.' })
    .play(null, correct({ of: 'narration', line: omen.id, text: 'Crows.' }));
  expect(war.view.chronicle.slice(-3)).toMatchObject([
    { id: omen.id, kind: 'omen', scene: 1, narration: 'Crows.' },
    { id: null, kind: 'undo', play: 'Undone: Ada pushes.' },
    { id: omen.id + 1, kind: 'note', narration: 'Rain.' },
  ]);
});

test('an override changes the score and the SKIN, and is written in the chronicle', () => {
  const war = inFreePlay();
  expect(war.refusal(null, { type: 'set-corpses', scene: 1, culture: 'iho', corpses: 1 })).toContain(
    'before the first battle',
  );
  expect(war.refusal(null, { type: 'set-votes', seat: ADA, votes: -1 })).toContain('below 0');
  expect(war.refusal(ADA, { type: 'set-votes', seat: ADA, votes: 9 })).toContain('whole table');
  war.play(null, { type: 'set-votes', seat: ADA, votes: 9, narration: 'For the song' });
  expect(war.view.chronicle.at(-1)).toMatchObject({
    narration: 'For the song',
    play: 'The table changes Ada’s Votes from 3 to 9.',
  });
  war.until('ballot').play(null, { type: 'set-corpses', scene: 1, culture: 'iho', corpses: 20 });
  expect(war.view.dead.iho).toBe(20);
  expect(war.view.chronicle.at(-1).kind).toBe('override');
  expect(war.scenery.proposals.filter(({ role }) => role === 'corpse:iho')).toHaveLength(20);
});

test('the story of a whole war names no player', () => {
  const { chronicle } = inFreePlay().play(ADA, { type: 'push', target: CLEO, cards: 1 }).until('over').view;
  const story = chronicle.map((line) => line.story).join(' ');
  expect(story).toContain('win the war and take Seriphin');
  expect(story).not.toMatch(/Ada|Bram|Cleo|Dov|Vote/);
});

test('every proposal has a key of its own, and is a guide in a war drawn by hand', () => {
  const { proposals } = new War({ players: 5, drawnByHand: true }).until('over').scenery;
  expect(new Set(proposals.map(({ key }) => idSchema.parse(key))).size).toBe(proposals.length);
  expect(proposals.filter(({ guide }) => !guide)).toEqual([]);
});
