import { expect, test } from 'vitest';
import { chronicles } from '../../../../electron/games/chronicles/chronicles.ts';
import { ADA, War } from '../../../fixtures/war.ts';

const newWar = () => new War({ players: 3, mode: 'real-cards' });

function outcome(site: string, more = {}) {
  const corpses = { croen: 4, iho: 1 };
  return {
    type: 'enter-outcome',
    culture: 'croen',
    site,
    glyphOfWar: '7',
    theme: 'heart',
    corpses,
    loot: null,
    ...more,
  } as const;
}

/** With 12 Croen dead and 3 Iho. */
function atVotes() {
  const war = newWar().until('outcome');
  for (const { id } of war.view.locations) war.act(outcome(id));
  return war;
}

test('emblem cards are picked and never drawn, and none is picked twice', () => {
  const war = newWar();
  expect(war.refusal(ADA, { type: 'draw-symbol' })).toMatch(/Not now/);
  for (const rank of ['7', '8', '2', '5'] as const) {
    war.act({ type: 'pick-symbol', rank });
    expect(war.step.revealed).toBe(false);
    war.act({ type: 'name-trait', text: 'Stubborn' });
  }
  expect(war.view.traits.map(({ glyph }) => glyph.symbol)).toEqual(['aspect:7', 'belief:8', 'rule:2', 'repute:5']);
  expect(war.view.seats[war.view.turn].may['pick-symbol'].ranks).not.toContain('7');
  expect(war.refusal(war.view.turn, { type: 'pick-symbol', rank: '7' })).toMatch(/7 of clubs is already/);
  expect(new War().refusal(ADA, { type: 'pick-symbol', rank: '7' })).toMatch(/Not now/);
});

test('an outcome reaches the mural and the story, under its own scene', () => {
  const war = newWar().until('outcome');
  const [, { id: site, name }] = war.view.locations;
  war.act({ type: 'note', narration: 'It rained.' });
  war.act(outcome(site, { loot: { name: 'The bel', stamp: null }, narration: 'As a wet night.' }));
  war.act({ type: 'correct', correction: { of: 'loot', scene: 1, text: 'The bell' } });
  war.act({ type: 'set-corpses', scene: 1, culture: 'iho', corpses: 2 });

  const labels = war.scenery.proposals.filter((proposal) => proposal.site === site).map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(['Glyph of War: WAR:7', 'Theme: PURPOSE:HEART', 'Loot: The bell']));
  expect(labels.filter((label) => label.endsWith('corpse'))).toHaveLength(6);
  const [chapter] = chronicles.story(war.state).chapters;
  expect(chapter).toMatchObject({ heading: name, caption: 'As a wet night.' });
  expect(chapter.facts).toContainEqual({ label: 'Loot', text: 'The bell, to the Iho' });
  expect(chapter.lines[0].narration).toBe('It rained.');
  expect(chronicles.summary(war.state).progress).toBe('Scene 2 of 3');
});

test('an outcome that cannot be is refused', () => {
  const war = newWar().until('outcome').act(outcome('site-0'));
  expect(war.refusal(null, outcome('site-0'))).toMatch(/hosts one scene/);
  expect(war.refusal(null, outcome('nowhere'))).toMatch(/not on the SKIN/);
  expect(war.refusal(null, outcome('site-1', { corpses: { croen: 100, iho: 0 } }))).toMatch(/above 99/);
  expect(war.refusal(null, { type: 'enter-votes', votes: { croen: 1, iho: 2 } })).toMatch(/after the last scene/);
  expect(war.refusal(null, { type: 'set-votes', seat: ADA, votes: 9 })).toMatch(/keeps its own Votes/);
});

test('the side with fewer dead adds the difference, and its Aspect takes the city', () => {
  const war = atVotes().act({ type: 'enter-votes', votes: { croen: 20, iho: 12 } });
  expect(war.view.chronicle.at(-1).play).toBe('Croen: 20. Iho: 12 + 9 for fewer dead = 21.');
  expect(war.scenery.proposals.at(-1)).toMatchObject({
    key: 'victor',
    figure: { symbol: war.view.traits[4].glyph.symbol },
  });
  war.act({ type: 'conclude', narration: 'The bell never rang again.' });
  expect(chronicles.summary(war.state)).toMatchObject({ finished: true, victor: 'Iho' });
  expect(chronicles.story(war.state).epilogue.at(-1).narration).toBe('The bell never rang again.');
});

test('the table settles a tie', () => {
  const war = atVotes().act({ type: 'enter-votes', votes: { croen: 21, iho: 12 } });
  expect(war.view.war.victor).toBeNull();
  war.play(null, { type: 'settle-tie', culture: 'croen' });
  expect(war.view.war.victor).toBe('croen');
  expect(war.view.chronicle.at(-1).play).toMatch(/The table broke the tie/);
});
