import { describe, expect, test } from 'vitest';
import { ADA, BRAM, CLEO, DOV, inFreePlay } from '../../../fixtures/war.ts';

const push = (target: number, cards: number) => ({ type: 'push', target, cards }) as const;
const reject = (cards: number) => ({ type: 'reject', cards }) as const;
const bribe = (to: number, cards: number) => ({ type: 'bribe', to, cards }) as const;
const answer = (taken: boolean) => ({ type: 'answer-bribe', taken }) as const;

describe('a push', () => {
  test('that is accepted earns 1 Vote, and its cards are never seen', () => {
    const war = inFreePlay().play(ADA, push(CLEO, 2)).play(CLEO, { type: 'accept' });
    expect([war.votes, war.held]).toEqual([
      [4, 3, 3, 3],
      [2, 4, 4, 4],
    ]);
    expect(war.view.scene.results.push.showdown).toBeNull();
    expect(war.step.revealed).toBe(false);
  });

  test('lays a card at least, at another player’s character, one push at a time', () => {
    const war = inFreePlay();
    expect(war.refusal(ADA, push(CLEO, 0))).toContain('at least one card');
    expect(war.refusal(ADA, push(BRAM, 1))).toContain('cannot be pushed');
    expect(war.refusal(ADA, push(ADA, 1))).toContain('another player');
    expect(war.refusal(null, push(ADA, 1))).toContain('for one player');
    war.play(ADA, push(CLEO, 1));
    expect(war.refusal(DOV, push(ADA, 1))).toContain('one push at a time');
    expect(war.refusal(CLEO, reject(0))).toContain('at least one card');
    expect(war.refusal(BRAM, { type: 'omen' })).toContain('never during a push');
  });

  test('buys cards past those held at 1 Vote each, and so does a rejection', () => {
    const war = inFreePlay();
    expect(war.view.seats[ADA].may.push).toEqual({ held: 4, most: 7, price: 1, targets: [CLEO, DOV] });
    expect(war.refusal(ADA, push(CLEO, 8))).toBe('Ada would have to buy 4 cards for 4 Votes, and has 3.');
    war.play(ADA, push(CLEO, 7)).play(CLEO, reject(5));
    expect(war.votes).toEqual([0, 3, 2, 3]);
    const { pusher, defender } = war.act({ type: 'showdown' }).view.scene.results.push.showdown;
    expect([pusher.cards.length, defender.cards.length]).toEqual([7, 5]);
  });

  test('cannot be rejected with no cards and no Votes', () => {
    const war = inFreePlay().stack({ 'hand:2': '' }).setVotes(3, 3, 0).play(ADA, push(CLEO, 1));
    expect(war.view.seats[CLEO].may.reject).toBeUndefined();
    expect(war.refusal(CLEO, reject(1))).toContain('and has 0');
  });

  test('cannot buy more than the deck and the discards hold together', () => {
    const war = inFreePlay().play(DOV, push(ADA, 2)).play(ADA, { type: 'accept' }).setVotes(99);
    expect(war.refusal(ADA, push(CLEO, 38))).toContain('only 33 cards');
    expect(war.play(ADA, push(CLEO, 37)).state.piles['laid:0']).toHaveLength(37);
  });

  test('by the Enemy spends omens, buys none, and allows no bribe', () => {
    const war = inFreePlay();
    expect(war.refusal(BRAM, push(ADA, 5))).toBe('The Enemy cannot buy omens.');
    war.play(BRAM, push(ADA, 1)).play(ADA, reject(1));
    expect(war.view).toMatchObject({ stage: 'free-play', scene: { onEmblem: 1 } });
  });
});

describe('a bribe', () => {
  const rejected = () =>
    inFreePlay().stack({ 'hand:0': 'A A', 'hand:2': '2' }).play(ADA, push(CLEO, 2)).play(CLEO, reject(1));

  test('comes only after a rejection', () => {
    expect(inFreePlay().play(ADA, push(CLEO, 1)).refusal(BRAM, bribe(CLEO, 1))).toContain('between the rejection');
  });

  test('is offered once to each side, and the cards turn when both have refused', () => {
    const war = rejected();
    expect(war.refusal(BRAM, bribe(DOV, 1))).toContain('nobody else');
    expect(war.refusal(BRAM, bribe(ADA, 5))).toContain('only 4 omens');
    war.play(BRAM, bribe(ADA, 2)).play(ADA, answer(false));
    expect(war.refusal(BRAM, bribe(ADA, 3))).toContain('one bribe');
    war.play(BRAM, bribe(CLEO, 1)).play(CLEO, answer(false));
    expect([war.view.stage, war.held[BRAM]]).toEqual(['free-play', 4]);
  });

  test.each([
    [ADA, true],
    [CLEO, false],
  ])('taken by seat %i goes to the emblem, and is told only if they win', (seat, told) => {
    const war = rejected()
      .play(BRAM, { ...bribe(seat, 2), narration: 'A bell rings.' })
      .play(seat, answer(true));
    expect(war.view.scene).toMatchObject({ onEmblem: 3, results: { push: { showdown: { winner: ADA } } } });
    expect(war.view.chronicle.some(({ narration }) => narration === 'A bell rings.')).toBe(told);
  });
});

describe('the attack starts', () => {
  test('with the last omen', () => {
    const war = inFreePlay();
    for (let omens = 0; omens < 4; omens++) war.play(BRAM, { type: 'omen' });
    expect(war.view.seats[BRAM].may['swap-attack']).toEqual({ held: 7, most: 5 });
  });

  test('once a push or a bribe that took the last omen is settled', () => {
    const pushed = inFreePlay().play(BRAM, push(ADA, 4));
    expect(pushed.view.stage).toBe('pushed');
    expect(pushed.play(ADA, { type: 'accept' }).view.stage).toBe('attack-hand');
    const bribed = inFreePlay().play(ADA, push(CLEO, 1)).play(CLEO, reject(1)).play(BRAM, bribe(ADA, 4));
    expect(bribed.play(ADA, answer(true)).view.stage).toBe('attack-hand');
  });

  test('early only with the table’s word', () => {
    expect(inFreePlay().refusal(BRAM, { type: 'close', agreed: false })).toContain('nobody wants to push');
  });
});
