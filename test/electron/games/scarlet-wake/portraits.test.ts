import { expect, onTestFinished, test } from 'vitest';
import { scarletWakePlaytest } from '../../../../electron/games/scarlet-wake/playtest.ts';
import { dealParts, differences, PLAINLY } from '../../../../electron/games/scarlet-wake/portraits/deal.ts';
import { createLibrary } from '../../../../electron/library/library.ts';
import { scratchStore } from '../../../../electron/store/store.ts';
import { chanceFrom } from '../../../../electron/table/chance.ts';
import { NO_SCENERY, sceneryChanges } from '../../../../electron/table/scenery.ts';
import { faceOf } from '../../../../shared/games/scarlet-wake/portraits/art/poses.ts';
import { TEXT_LIMITS } from '../../../../shared/games/scarlet-wake/text.ts';
import { ART_SIZE } from '../../../../shared/mural/art.ts';
import { applyChanges } from '../../../../shared/mural/changes.ts';
import { boundsOf, contoursOf } from '../../../../shared/mural/contours.ts';
import { encloses, overlaps, scaleOf } from '../../../../shared/mural/geometry.ts';
import { isInside } from '../../../../shared/mural/hit.ts';
import { blankSnapshot, muralFrom } from '../../../../shared/mural/mural.ts';
import { MAX_TITLE_LENGTH } from '../../../../shared/protocol/table.ts';
import { unwrap } from '../../../fixtures/client.ts';
import { ADA, BRAM, CLEO, Wake, WORDS } from '../../../fixtures/wake.ts';

const { game, evening } = scarletWakePlaytest;
const layout = { name: 'gallery', version: 1, seed: 7 };
const proposed = ({ state }, key: RegExp) => game.scenery(state, 'Salt').proposals.filter((one) => key.test(one.key));

function finished(seed: string, players: number) {
  const { chance } = chanceFrom(seed, 0);
  let state = game.start(game.setupSchema.parse({ ...evening.begin(players, chance).setup, layout }));
  while (!game.summary(state).finished) {
    const { seat, command } = evening.turn(state, chance);
    const circumstances = { seat, chance, sites: [], nameOf: (symbol) => symbol };
    state = unwrap(game.decide(state, game.commandSchema.parse(command), circumstances)).reduce(game.apply, state);
  }
  return state;
}

/** Only the marks whose keys match, since portraits are slow to draw. */
function muralOf(state, keys: RegExp, title = 'Salt') {
  const [store, mural, all] = [scratchStore(), muralFrom(blankSnapshot()), game.scenery(state, title)];
  onTestFinished(() => store.close());
  const some = { ...all, proposals: all.proposals.filter(({ key }) => keys.test(key)) };
  unwrap(applyChanges(mural, sceneryChanges(createLibrary(store), mural, NO_SCENERY, some, 0)));
  return mural;
}

const games = { 3: finished('three', 3), 6: finished('six', 6) };

test('36 portraits are plainly different, even of 36 nuns', () => {
  const words = { name: 'Sister Mercy', about: 'A nun with a knife', weapon: '', isPc: false };
  const dealt = [];
  for (let count = 0; count < 36; count++) dealt.push(dealParts(words, dealt, `nun ${count}`));
  expect(dealt[0]).toMatchObject({ hat: 'wimple', weapon: 'knife' });
  const ofSix = Object.values(game.view(games[6]).portraits).map(({ parts }) => parts);
  expect(ofSix).toHaveLength(6 + games[6].bosses.length);
  for (const all of [dealt, ofSix]) {
    const gaps = all.flatMap((one, index) => all.slice(0, index).map((other) => differences(one, other)));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(PLAINLY);
  }
});

test('a portrait follows the words until a player has a say in it, and is theirs alone to change', () => {
  const wake = new Wake({ layout });
  const scores = { style: 2, weapon: 2, luck: 2, grudge: 2 };
  const arm = (weapon) => wake.play(BRAM, { type: 'make-pc', name: 'Iron Moth', scores, words: { ...WORDS, weapon } });
  const parts = () => wake.view.portraits['pc 1'].parts;
  expect(proposed(wake, /:portrait$/)).toEqual([]);
  arm('A woodsman’s axe');
  expect([parts().weapon, proposed(wake, /:portrait$/).length]).toEqual(['axe', 1]);
  arm('A rifle');
  const first = parts();
  expect(first.weapon).toBe('rifle');

  wake.play(BRAM, { type: 'deal-portrait', sitter: 'pc 1' });
  const second = parts();
  expect(second.face).not.toBe(first.face);
  wake.play(BRAM, { type: 'change-portrait', sitter: 'pc 1', parts: { hat: 'crown' } });
  arm('A whip');
  expect(parts()).toEqual({ ...second, hat: 'crown' });
  expect(wake.refusal(CLEO, { type: 'deal-portrait', sitter: 'pc 1' })).toMatch(/only the portraits of their own/);

  wake.play(BRAM, { type: 'change-portrait', sitter: 'pc 1', showing: 'guide' });
  expect(proposed(wake, /:portrait$/)).toMatchObject([{ guide: true }]);
  wake.play(BRAM, { type: 'change-portrait', sitter: 'pc 1', showing: 'blank' });
  expect(proposed(wake, /:portrait$/)).toEqual([]);
});

test('a Boss on two Lists that are not neighbours is one person in both frames', () => {
  const wake = new Wake({ layout }).begin({ sharers: [CLEO] });
  wake.play(ADA, { type: 'deal-portrait', sitter: `foe ${wake.boss(1, ADA).id}` });
  const [ada, bram, cleo] = proposed(wake, /^list:\d:1:portrait$/).map(({ figure }) => figure);
  expect(cleo).toEqual(ada);
  expect(bram).not.toEqual(ada);
  expect(proposed(wake, /:1:shared$/).map(({ key }) => key)).toEqual(['list:0:1:shared', 'list:2:1:shared']);
});

test('a game that was laid out as a grid is dealt none', () => {
  const wake = new Wake().makePcs();
  expect(wake.view.portraits).toEqual({});
  expect(wake.refusal(ADA, { type: 'deal-portrait', sitter: 'pc 0' })).toMatch(/no portraits/);
});

test('no slash or ring lies on a face', () => {
  const mural = muralOf(games[6], /^list:.*:fate$/);
  const portraits = proposed({ state: games[6] }, /^list:.*:portrait$/);
  expect(mural.marks.size).toBe(portraits.length);
  for (const fate of mural.marks.values()) {
    const { figure, spot } = portraits.find(({ key }) => key === fate.tie.key.replace('fate', 'portrait'));
    const { x, y, radius } = faceOf(figure.of);
    const features = Array.from({ length: 24 }, (_, step) => {
      const reach = radius * 0.8 * Math.sqrt(step / 23);
      return { x: spot.x + x + reach * Math.cos(step * 2.4), y: spot.y + y + reach * Math.sin(step * 2.4) };
    });
    const rings = contoursOf(fate, mural);
    expect(
      features.filter((point) => rings.some((ring) => isInside(point, [ring]) && isInside(point, rings))),
      fate.tie.label,
    ).toEqual([]);
  }
});

const WORDS_ON_IT = /^(title|outcome)$|:(caption|line|place|total|shared)$/;

test('names and killers are at least 10 px in a picture of 1,000 with six players', () => {
  const mural = muralOf(games[6], /:(caption|line)$/);
  const pixels = [...mural.marks.values()].map(({ at }) => (scaleOf(at) * ART_SIZE * 1_000) / mural.sheet.maxX);
  expect(Math.min(...pixels)).toBeGreaterThan(10);
});

test.each([3, 6])('with %i players and the longest texts, no words overprint or leave the paper', (players) => {
  const fillers = ['W', 'The Drowned Watchman of the North Road ', 'Ågjÿ Éþq ', 'i j '];
  let count = 0;
  const longest = (lead, length = TEXT_LIMITS.name) =>
    `${lead} ${fillers[(count++ % 7) % 4].repeat(length)}`.slice(0, length);
  const { pcs, bosses } = games[players];
  const state = {
    ...games[players],
    winners: [...pcs.keys()],
    pcs: pcs.map((pc, seat) => ({
      ...pc,
      name: longest(seat),
      words: { ...pc.words, weapon: longest('A', TEXT_LIMITS.description) },
    })),
    bosses: bosses.map((boss) => ({
      ...boss,
      name: longest(boss.id),
      retinue: longest('his', TEXT_LIMITS.description),
      fate: boss.id % 2 ? boss.fate : null,
    })),
  };
  const mural = muralOf(state, WORDS_ON_IT, longest('The', MAX_TITLE_LENGTH));
  const words = [...mural.marks.values()].map((mark) => ({ key: mark.tie.key, box: boundsOf(mark, mural) }));
  const faults = words.flatMap(({ key, box }, index) => [
    ...(encloses(mural.sheet, box) ? [] : [`${key} leaves the paper`]),
    ...words.slice(0, index).flatMap((other) => (overlaps(box, other.box) ? `${key} overprints ${other.key}` : [])),
  ]);
  expect(words.length).toBeGreaterThan(players * 10);
  expect(faults).toEqual([]);
});
