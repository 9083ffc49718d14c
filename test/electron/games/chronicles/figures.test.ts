// The worked examples of the rulebook, with its slips of arithmetic put right.
import { expect, test } from 'vitest';
import { ADA, atWar, BRAM, CLEO, DOV, inFreePlay, War } from '../../../fixtures/war.ts';

function rejectedPush() {
  return inFreePlay()
    .stack({ 'hand:2': 'A 6 8 K', 'hand:3': '3 Q 5 5' })
    .play(CLEO, { type: 'push', target: DOV, cards: 1 })
    .play(DOV, { type: 'reject', cards: 2 });
}

function bribedPush() {
  return rejectedPush()
    .play(BRAM, { type: 'bribe', to: DOV, cards: 1 })
    .play(DOV, { type: 'answer-bribe', taken: true });
}

test('push: an ace ties with a 3 and a queen, and the pusher gains 2', () => {
  const war = rejectedPush().play(BRAM, { type: 'showdown' });
  expect(war.view.scene.results.push.showdown).toMatchObject({
    pusher: { total: 3 },
    defender: { total: 3 },
    winner: CLEO,
  });
  expect(war.votes).toEqual([3, 3, 5, 3]);
  expect(war.held).toEqual([4, 4, 3, 2]);
});

test('bribe: one omen makes it 3 to 4, and the defender gains 2', () => {
  const war = bribedPush();
  expect(war.view.scene.results.push.showdown).toMatchObject({
    pusher: { total: 3 },
    defender: { total: 4 },
    winner: DOV,
  });
  expect(war.votes).toEqual([3, 3, 3, 5]);
  expect([war.held[BRAM], war.view.scene.onEmblem]).toEqual([3, 2]);
});

test('close: after one more omen the attack hand is 8, with 3 on the emblem to swap', () => {
  const war = bribedPush().play(BRAM, { type: 'omen' }).play(BRAM, { type: 'close', agreed: true });
  expect(war.secrets(BRAM).attackHand).toHaveLength(8);
  expect(war.view.seats[BRAM].may['swap-attack']).toEqual({ held: 8, most: 3 });
});

test('battle: 9 to 12 leaves 4 Croen corpses, and the king escapes', () => {
  const war = inFreePlay()
    .until('atrocity')
    .stack({ 'hand:0': '2 4 9 J', 'hand:2': '6 8 K', 'hand:1': '3 8 9 10 J J Q K' })
    .play(BRAM, { type: 'atrocity', doomed: [ADA, CLEO] })
    .play(CLEO, { type: 'stand', battles: true })
    .play(DOV, { type: 'stand', battles: false });
  expect(war.view.scene.results.battle.battle).toMatchObject({ total: 9, enemy: { total: 12 }, margin: 3 });
  expect(war.view.dead).toEqual({ croen: 4, iho: 0 });
  expect(war.view.seats.map(({ fate }) => fate)).toEqual(['fell', null, 'escaped', 'spared']);
  expect(war.votes).toEqual([3, 7, 3, 4]);
  expect(war.scenery.proposals.filter(({ role }) => role === 'corpse:croen')).toHaveLength(4);
});

test('theme: the Crown’s holder gains 4, the three who named it 1, and the Crown is drawn', () => {
  const war = new War().until('purpose');
  for (const purpose of ['people', 'heart', 'crown'] as const) war.act({ type: 'choose-purpose', purpose });
  war
    .until('ballot')
    .setVotes(0, 0, 0, 0)
    .play(null, { type: 'point', nominees: [DOV, DOV, DOV, CLEO] });
  expect(war.votes).toEqual([1, 1, 1, 4]);
  const symbols = war.scenery.proposals.map(({ figure }) => figure.symbol);
  expect(symbols.filter((symbol) => symbol?.startsWith('purpose:'))).toEqual(['purpose:crown']);
});

test('war: 32 against 23 and 12 for the dead, so the Iho win with 35', () => {
  const war = atWar([18, 12, 11, 14], { croen: 19, iho: 7 })
    .play(ADA, { type: 'take-side', culture: 'croen', suit: 'clubs' })
    .play(DOV, { type: 'take-side', culture: 'croen', suit: 'diamonds' })
    .play(BRAM, { type: 'take-side', culture: 'iho', suit: 'spades' })
    .play(CLEO, { type: 'take-side', culture: 'iho', suit: 'hearts' });
  expect(war.view.war).toMatchObject({
    tally: { croen: { bonus: 0, total: 32 }, iho: { bonus: 12, total: 35 } },
    victor: 'iho',
  });
  expect(war.view.chronicle.at(-1).play).toBe('Croen: 18 + 14 = 32. Iho: 12 + 11 + 12 for fewer dead = 35.');
});
