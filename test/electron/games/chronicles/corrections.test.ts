import { expect, test } from 'vitest';
import { chronicles } from '../../../../electron/games/chronicles/chronicles.ts';
import { advance, positionAfter } from '../../../../electron/table/position.ts';
import { ADA, atWar, BRAM, CLEO, DOV, inFreePlay, War } from '../../../fixtures/war.ts';

const correct = (correction) => ({ type: 'correct', correction }) as const;

test('the note of an undone step takes a name that is corrected later', () => {
  const { state } = inFreePlay();
  const step = (event) => ({ kind: 'step', events: [event], counter: 0 }) as const;
  const log = [
    step({ type: 'omen-told', seat: BRAM, narration: '' }),
    { kind: 'retraction' } as const,
    step({ type: 'corrected', correction: { of: 'player', seat: BRAM, text: 'Bran' } }),
  ];
  const game = { ...chronicles, start: () => state };
  const end = log.reduce((position, entry) => advance(game, position, entry), positionAfter(game, null, []));
  expect(chronicles.view(end.state).chronicle.at(-1).play).toBe('Undone: Bran plays an omen.');
});

test.each([
  [{ of: 'player', seat: ADA }, 'A player’s name is needed.'],
  [{ of: 'trait', culture: 'croen', suit: 'clubs' }, 'A Trait is needed.'],
  [{ of: 'location', site: 'site-0' }, 'A name is needed.'],
  [{ of: 'loot', scene: 1 }, 'A name for the Loot is needed.'],
])('a blank correction of %j is refused in plain words', (which, reason) => {
  expect(new War().refusal(null, correct({ ...which, text: ' ' }))).toBe(reason);
});

test('a forgotten Loot is added to a real-cards scene, and to no dealt scene', () => {
  const war = new War({ mode: 'real-cards' }).until('outcome');
  const corpses = { croen: 4, iho: 0 };
  war.act({
    type: 'enter-outcome',
    culture: 'croen',
    site: 'site-0',
    glyphOfWar: '7',
    theme: 'heart',
    corpses,
    loot: null,
  });
  for (const text of ['The bel', 'The bell']) war.act(correct({ of: 'loot', scene: 1, text }));
  expect(war.view.chronicle.filter(({ kind }) => kind === 'loot')).toMatchObject([
    { scene: 1, story: 'The Iho gain: The bell' },
  ]);
  expect(war.scenery.proposals.map(({ label }) => label)).toContain('Loot: The bell');
  expect(war.refusal(null, correct({ of: 'loot', scene: 2, text: 'Salt' }))).toContain('no such loot');
  expect(inFreePlay().refusal(null, correct({ of: 'loot', scene: 1, text: 'Salt' }))).toContain('no such loot');
});

test('the battle’s line gives the corpses as overridden', () => {
  const war = inFreePlay().until('ballot');
  for (const [culture, corpses] of [
    ['croen', 77],
    ['iho', 88],
  ] as const) {
    war.play(null, { type: 'set-corpses', scene: 1, culture, corpses });
  }
  expect(war.view.chronicle.find(({ kind }) => kind === 'battle').play).toContain('Corpses: 77 Croen, 88 Iho.');
});

test('Votes overridden before sides are taken change the Scribe, who breaks the tie', () => {
  const war = atWar([9, 5, 3, 2], { croen: 0, iho: 0 }).setVotes(0);
  expect(war.view.war.order).toEqual([BRAM, CLEO, DOV, ADA]);
  expect(war.view.seats.map(({ role }) => role)).toEqual([null, 'scribe', null, null]);
  war.act({ type: 'take-side', culture: 'croen', suit: 'clubs' });
  for (const suit of ['clubs', 'hearts', 'spades'] as const) war.act({ type: 'take-side', culture: 'iho', suit });
  expect(war.view).toMatchObject({ stage: 'victor', turn: BRAM });
});

test('whoever has taken a side keeps their place through an override', () => {
  const war = atWar([9, 5, 3, 2], { croen: 0, iho: 0 }).act({ type: 'take-side', culture: 'croen', suit: 'clubs' });
  expect(war.setVotes(0, 5, 3, 20).view.war.order).toEqual([ADA, DOV, BRAM, CLEO]);
});

test('a beaten push is marked in the story, and can be retold after play has gone on', () => {
  const war = inFreePlay().stack({ 'hand:0': '2 3', 'hand:2': 'A A' });
  war.play(ADA, { type: 'push', target: CLEO, cards: 1, narration: 'She flees.' });
  war.act({ type: 'reject', cards: 1 }).act({ type: 'showdown' });
  war.play(ADA, { type: 'push', target: DOV, cards: 1, narration: 'He sings.' }).act({ type: 'accept' });
  const [{ line, character, defender }, ...others] = war.view.beatenPushes;
  expect([defender, others]).toEqual([CLEO, []]);
  const accepted = war.view.chronicle.at(-1).id;
  expect(war.refusal(null, correct({ of: 'retelling', line: accepted, text: 'No.' }))).toContain('no such retelling');

  war.play(CLEO, correct({ of: 'retelling', line, text: 'She bars the door.' }));
  expect(chronicles.story(war.state).chapters[0].lines.slice(-3)).toMatchObject([
    { lead: 'Beaten push', story: `${character} will not be moved, so this never happens:`, narration: 'She flees.' },
    { lead: 'Instead', narration: 'She bars the door.', play: 'Retold by Cleo.' },
    { lead: 'Push', narration: 'He sings.' },
  ]);
});
