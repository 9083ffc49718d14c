import { describe, expect, test } from 'vitest';
import { setupSchema } from '../../../../shared/games/chronicles/commands.ts';
import { ADA, BRAM, CLEO, DOV, War } from '../../../fixtures/war.ts';

test.each([
  [{ players: ['A', 'B'] }, '3 to 5 players'],
  [{ players: [...'ABCDEF'] }, '3 to 5 players'],
  [{ players: ['A', ' a ', 'C'] }, 'same name'],
  [{ players: ['A', ' \n', 'C'] }, 'name is needed'],
  [{ players: ['A', 'B', 'C'.repeat(25)] }, 'at most 24'],
  [{ players: [...'ABC'], artist: 3 }, 'one of the players'],
])('the set-up %j is refused', (setup, reason) => {
  expect(setupSchema.safeParse(setup).error.issues[0].message).toContain(reason);
});

describe('the emblems', () => {
  test('eight cards pass clockwise from the artist, suit by suit, the Croen first', () => {
    const war = new War({ players: 3, artist: CLEO });
    const turns = [];
    while (war.view.stage === 'symbol') {
      turns.push(war.view.turn);
      war.act({ type: 'draw-symbol' }).act({ type: 'name-trait', text: 'Proud' });
    }
    expect(turns).toEqual([2, 0, 1, 2, 0, 1, 2, 0]);
    expect(war.view.traits.map(({ culture, glyph }) => `${culture} ${glyph.symbol.split(':')[0]}`)).toEqual(
      ['croen', 'iho'].flatMap((culture) => ['aspect', 'belief', 'rule', 'repute'].map((kind) => `${culture} ${kind}`)),
    );
    expect(war.view.turn).toBe(CLEO);
  });

  test('the two never share a symbol', () => {
    for (let seed = 0; seed < 40; seed++) {
      const { traits } = new War({ seed: String(seed) }).until('location').view;
      expect(new Set(traits.map(({ glyph }) => glyph.symbol)).size).toBe(8);
    }
  });

  test('a refusal says whose turn it is, or that it is not the time, and gives the rule', () => {
    const war = new War();
    expect(war.refusal(BRAM, { type: 'draw-symbol' })).toMatch(/^That is for Ada\. .*clockwise from the artist/);
    expect(war.refusal(ADA, { type: 'omen' })).toMatch(/^Not now\. The Enemy plays omens/);
    expect(war.refusal(7, { type: 'note', narration: 'Hello' })).toBe('Nobody sits in that seat.');
    expect(war.refusal(ADA, { type: 'cheat' })).toContain('no such command');
    war.act({ type: 'draw-symbol' });
    expect(war.refusal(ADA, { type: 'name-trait', text: 'x'.repeat(61) })).toContain('at most 60 characters');
  });
});

describe('the locations', () => {
  test('each takes a free slot, and one to be drawn lands as a ring to draw in', () => {
    const war = new War().until('location').act({ type: 'add-location', name: 'Ford', slot: 2, stamp: null });
    expect(war.view.seats[BRAM].may['add-location']).toEqual({ slots: [0, 1, 3] });
    expect(war.refusal(BRAM, { type: 'add-location', name: 'Fen', slot: 2, stamp: null })).toContain('free place');
    expect(war.scenery.proposals.find(({ site }) => site)).toMatchObject({ figure: { symbol: 'ring' }, guide: true });
  });

  test('their order is the mural’s when the first scene begins, and is fixed from then on', () => {
    const war = new War().until('ready');
    const moved = war.view.locations.map(({ id }) => id).reverse();
    expect(war.scenery.ordered).toBe(false);
    war.sites = moved;
    war.play(null, { type: 'begin' });
    war.sites = moved.toReversed();
    expect(war.until('skin').scenery).toMatchObject({ ordered: true, sites: moved.map((id) => ({ id })) });
  });
});

describe('a scene’s set-up', () => {
  test('the Enemy has no purpose, and none is chosen twice', () => {
    const war = new War().until('purpose').play(ADA, { type: 'choose-purpose', purpose: 'crown' });
    expect(war.refusal(BRAM, { type: 'choose-purpose', purpose: 'heart' })).toContain('That is for Cleo');
    expect(war.refusal(CLEO, { type: 'choose-purpose', purpose: 'crown' })).toContain('twice');
  });

  test.each([
    [3, [6, 5, 6]],
    [4, [4, 5, 4, 4]],
    [5, [3, 5, 3, 3, 3]],
  ])('%i players share 12 push cards, and the Enemy has 5 omens', (players, held) => {
    expect(new War({ players }).until('frame').held).toEqual(held);
  });

  test('a swap costs a Vote each time, the Enemy’s too, until the push cards are dealt', () => {
    const war = new War().until('swap');
    const seen = [war.secrets(BRAM).glyphOfWar];
    for (let swaps = 0; swaps < 3; swaps++) seen.push(war.play(BRAM, { type: 'swap-card' }).secrets(BRAM).glyphOfWar);
    expect(new Set(seen.map((card) => JSON.stringify(card))).size).toBe(4);
    expect(war.votes).toEqual([3, 0, 3, 3]);
    expect(war.view.seats[BRAM].card).toBe('hidden');
    expect(war.refusal(BRAM, { type: 'swap-card' })).toContain('Bram has none');
    expect(war.play(null, { type: 'deal' }).refusal(ADA, { type: 'swap-card' })).toContain('until the push cards');
  });

  test('swaps that empty the deck refill it from the discards', () => {
    const war = new War().until('swap').setVotes(90);
    for (let swaps = 0; swaps < 90; swaps++) war.play(ADA, { type: 'swap-card' });
    expect(war.play(null, { type: 'deal' }).held).toEqual([4, 5, 4, 4]);
  });

  test('a character card is read as the Trait of its suit, its parity and its status', () => {
    const war = new War().until('frame').stack({ 'face:0': 'A', 'face:2': 'J', 'face:3': '2' });
    const { seats, traits } = war.act({ type: 'frame', culture: 'iho', site: 'site-0' }).view;
    expect([ADA, CLEO, DOV].map((seat) => seats[seat].reading)).toMatchObject([
      { parity: 'even', status: 'highest' },
      { parity: 'odd', status: 'middle' },
      { parity: 'even', status: 'lowest' },
    ]);
    const trait = traits.find(({ culture, card }) => culture === 'iho' && card.suit === seats[ADA].card.suit);
    expect(seats[ADA].reading.trait).toBe(trait.text);
  });

  test('roles move clockwise, and each location hosts one scene', () => {
    const war = new War().until('skin').act({ type: 'remember' }).until('frame');
    expect(war.view.seats.map(({ role }) => role)).toEqual(['other', 'scribe', 'enemy', 'other']);
    expect(war.refusal(BRAM, { type: 'frame', culture: 'iho', site: war.view.scenes[0].site })).toContain('one scene');
  });

  test.each([
    ['later', 2, true],
    ['earlier', 0, false],
  ])('a character who died may return %s in the war', (_, place, warned) => {
    const war = new War().until('frame');
    const { locations } = war.view;
    war.act({ type: 'frame', culture: 'croen', site: locations[1].id });
    for (const name of ['The smith', 'The widow']) war.act({ type: 'introduce', name });
    expect(war.refusal(DOV, { type: 'introduce', name: 'the widow' })).toContain('already in this scene');
    war
      .until('atrocity')
      .act({ type: 'atrocity', doomed: [ADA, CLEO] })
      .act({ type: 'stand', battles: false });
    war.until('frame').act({ type: 'frame', culture: 'croen', site: locations[place].id });

    const diedAt = warned ? locations[1].name : null;
    expect(war.view.seats[BRAM].may.introduce.earlier).toContainEqual({ name: 'The widow', diedAt });
    expect(war.act({ type: 'introduce', name: 'the Widow' }).view.characters).toHaveLength(3);
    expect(war.view.seats[BRAM].character).toBe('The widow');
  });
});
