import { expect, test } from 'vitest';
import { chronicles } from '../../../../electron/games/chronicles/chronicles.ts';
import { NO_STORY } from '../../../../shared/protocol/story.ts';
import { connect, unwrap } from '../../../fixtures/client.ts';
import { startHost } from '../../../fixtures/home.ts';
import { ADA, CLEO, inFreePlay, War } from '../../../fixtures/war.ts';

test('a finished war is told in chapters that know their place, caption and dead', () => {
  const war = new War().until('skin').act({ type: 'remember', narration: 'As a wet year.' }).until('over');
  const { chapters, places, sides, outcome, epilogue } = chronicles.story(war.state);
  expect(chapters.map(({ number }) => number)).toEqual([1, 2, 3, 4]);
  expect(chapters[0].caption).toBe('As a wet year.');
  for (const { place, site, heading } of chapters) expect(places[place - 1]).toMatchObject({ site, name: heading });
  for (const { name, standing, traits } of sides) {
    const tolls = chapters.flatMap(({ signs }) => signs).filter(({ text }) => text.endsWith(`${name} dead`));
    expect(standing).toContain(`${tolls.reduce((sum, { text }) => sum + Number.parseInt(text, 10), 0)} dead`);
    expect(traits).toHaveLength(4);
  }
  expect(outcome.heading).toBe(`The ${chronicles.summary(war.state).victor} prevail`);
  const told = [...chapters.flatMap(({ lines }) => lines), ...epilogue].map(({ story }) => story).join();
  expect(told).not.toMatch(/\b(Ada|Bram|Cleo|Dov|Votes)\b/);
});

test('the story does not depend on hidden cards or a secret ballot', () => {
  const war = inFreePlay();
  expect(chronicles.story({ ...war.state, piles: {} })).toEqual(chronicles.story(war.state));
  const before = chronicles.story(war.until('ballot').state);
  expect(chronicles.story(war.play(ADA, { type: 'nominate', nominee: CLEO }).state)).toEqual(before);
});

test('a story is read without opening the table', () => {
  const client = connect(startHost().host);
  const { id } = unwrap(client.call('campaigns.create', { title: 'Salt', game: 'blank', setup: null }));
  expect(unwrap(client.call('campaigns.story', { campaign: id }))).toEqual(NO_STORY);
});
