import { describe, expect, test } from 'vitest';
import { ADA, BRAM, CLEO, DOV, inFreePlay } from '../../../fixtures/war.ts';

/** Ada and Cleo battle, and Dov accedes. */
function battle(ada: string, cleo: string, enemy: string, doomed = [ADA]) {
  return inFreePlay()
    .until('atrocity')
    .stack({ 'hand:0': ada, 'hand:2': cleo, 'hand:1': enemy })
    .play(BRAM, { type: 'atrocity', doomed })
    .play(CLEO, { type: 'stand', battles: true })
    .play(DOV, { type: 'stand', battles: false });
}

const fates = (war) => war.view.seats.map(({ fate }) => fate);

test('the Enemy swaps once, blind, no more cards than lie on the emblem', () => {
  const war = inFreePlay().act({ type: 'omen' }).act({ type: 'close', agreed: true });
  war.stack({ 'hand:1': '2 3 4 5 6 7 8', emblem: 'A K' });
  expect(war.refusal(BRAM, { type: 'swap-attack', places: [0, 1, 2] })).toContain('only 2 cards');
  expect(war.refusal(BRAM, { type: 'swap-attack', places: [0, 0] })).toContain('each once');
  expect(war.refusal(BRAM, { type: 'swap-attack', places: [7] })).toContain('of the attack hand');
  war.play(BRAM, { type: 'swap-attack', places: [1] });
  expect(war.secrets(BRAM).attackHand.map(({ rank }) => rank)).toEqual([...'245678A']);
  expect(war.view.scene.onEmblem).toBe(0);
  expect(war.refusal(BRAM, { type: 'swap-attack', places: [0] })).toContain('once');
});

test('the atrocity kills the Scribe’s character, who must battle, and shows the Glyph of War', () => {
  const war = inFreePlay().until('atrocity').stack({ 'face:1': 'Q' });
  expect(war.refusal(BRAM, { type: 'atrocity', doomed: [CLEO] })).toContain('Scribe’s character must die');
  expect(war.refusal(BRAM, { type: 'atrocity', doomed: [ADA, BRAM] })).toContain('principal characters');
  expect(JSON.stringify([war.view, war.scenery])).not.toMatch(/war:Q/i);
  war.play(BRAM, { type: 'atrocity', doomed: [ADA] });
  expect(war.view.scene.record.atrocity).toEqual({ symbol: 'war:Q', name: 'WAR:Q' });
  expect(war.refusal(ADA, { type: 'stand', battles: false })).toContain('the Scribe must battle');
  expect(war.refusal(DOV, { type: 'stand', battles: true })).toContain('That is for Cleo');
});

describe('the battle', () => {
  test('won by the players puts the margin on the attackers, and gives no Loot', () => {
    const war = battle('A A', 'K K', '2 3 4 5 6 7 8', [ADA, CLEO, DOV]);
    expect(fates(war)).toEqual(['won', null, 'won', 'slain']);
    expect(war.view.dead).toEqual({ croen: 1, iho: 3 });
    expect(war.votes).toEqual([5, 3, 5, 4]);
    expect(war.refusal(BRAM, { type: 'name-loot', name: 'Salt', stamp: null })).toContain('just won the battle');
  });

  test('that ties goes to the Enemy, with the Votes and the Loot', () => {
    const war = battle('A 2', '3 4 5', '2 3 4 5 6 7 8');
    expect(fates(war)).toEqual(['escaped', null, 'fell', 'spared']);
    expect(war.view.dead).toEqual({ croen: 1, iho: 0 });
    expect(war.votes).toEqual([3, 7, 3, 4]);
    war.play(BRAM, { type: 'name-loot', name: 'Salt', stamp: 'icon:barrel' });
    expect(war.scenery.proposals.filter(({ key }) => key.includes('loot'))).toMatchObject([
      { figure: { symbol: 'icon:barrel' }, spot: { kind: 'near' } },
      { figure: { lettering: { text: 'Salt' } } },
    ]);
  });

  test('is escaped by rank, not by points, and never with no cards', () => {
    const war = battle('', 'Q', '2 3 4 5 6 7 K');
    expect(fates(war)).toEqual(['fell', null, 'fell', 'spared']);
    expect(war.view.dead).toEqual({ croen: 8, iho: 0 });
  });
});
