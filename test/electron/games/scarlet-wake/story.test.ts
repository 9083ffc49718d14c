import { expect, test } from 'vitest';
import { scarletWake } from '../../../../electron/games/scarlet-wake/scarlet-wake.ts';
import { bookmarkOf } from '../../../../electron/table/bookmarks.ts';
import { USUAL_OPTIONS } from '../../../../shared/games/scarlet-wake/setup.ts';
import { ADA, BRAM, CLEO, Wake } from '../../../fixtures/wake.ts';

const { story, bookmark } = scarletWake;

test('a chapter ends with a Boss’s fall and the killer’s Snippet, and every bookmark stays true', () => {
  const wake = new Wake();
  const states = [];
  const play = wake.play.bind(wake);
  wake.play = (...step) => {
    states.push(wake.state);
    return play(...step);
  };
  wake.begin();
  expect(story(wake.state).chapters).toMatchObject([{ heading: 'The hunt goes on', site: null }]);
  wake.seek().signal('bring-it-on').roll(24, 5).split().signal('bring-it-on').roll(24, 5).split();
  wake.act({ type: 'end-scene', narration: 'The bell is still swinging.' }).scene(BRAM);
  wake.until(({ bosses }) => bosses.filter(({ fate }) => fate).length === 2);

  const { chapters, places } = story(wake.state);
  expect(chapters[0]).toMatchObject({
    heading: 'Brass Abbot 0',
    setting: 'scenes 1 to 3',
    gist: 'The bell is still swinging.',
  });
  expect(places.find(({ site }) => site === chapters[0].site).description).toEqual([
    'Struck through in red: killed by Pale Heron.',
  ]);
  expect(chapters[1].setting).toMatch(/^scenes 4 to/);
  expect(states.map(bookmark)).toEqual(states.map((state) => bookmarkOf(story(state))));
  const told = chapters.flatMap(({ lines }) => lines.map((line) => line.story)).join();
  expect(told).not.toMatch(/\b(Ada|Bram|Cleo|Fuel|Karma)\b/);
});

test('neither the story nor the mural depends on a secret ballot or a reward not yet shown', () => {
  const shown = (nominees: number[], trait?: string) => {
    const wake = new Wake({ options: { ...USUAL_OPTIONS, troubleshooting: true } }).begin();
    wake.act({ type: 'end-scene' }).play(null, { type: 'end-evening' });
    for (const [seat, nominee] of nominees.entries()) wake.play(seat, { type: 'ballot', nominee });
    if (trait) wake.play(ADA, { type: 'choose-reward', reward: { seat: ADA, trait } });
    return [story(wake.state), scarletWake.scenery(wake.state, 'Salt'), scarletWake.summary(wake.state)];
  };
  expect(shown([BRAM, CLEO])).toEqual(shown([CLEO, ADA]));
  expect(shown([BRAM, CLEO, ADA], 'style')).toEqual(shown([CLEO, ADA, BRAM], 'luck'));
});
