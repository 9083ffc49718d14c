import { expect, onTestFinished, test } from 'vitest';
import { chroniclesPlaytest } from '../../../electron/games/chronicles/playtest.ts';
import type { State } from '../../../electron/games/chronicles/state.ts';
import { createLibrary } from '../../../electron/library/library.ts';
import { scratchStore } from '../../../electron/store/store.ts';
import { chanceFrom } from '../../../electron/table/chance.ts';
import { NO_SCENERY, sceneryChanges } from '../../../electron/table/scenery.ts';
import { OVERRIDE_LIMITS, TEXT_LIMITS } from '../../../shared/games/chronicles/commands.ts';
import { ART_SIZE } from '../../../shared/mural/art.ts';
import { applyChanges } from '../../../shared/mural/changes.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { encloses, grow, overlaps, scaleOf } from '../../../shared/mural/geometry.ts';
import { blankSnapshot, type Mural, muralFrom } from '../../../shared/mural/mural.ts';
import type { Proposal } from '../../../shared/mural/scenery.ts';
import { MAX_NAME_LENGTH } from '../../../shared/protocol/library.ts';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol/table.ts';
import { unwrap } from '../../fixtures/client.ts';

const { game, evening } = chroniclesPlaytest;
const FILLERS = ['W', 'The Drowned Watchtower of the North Road ', 'Ågjÿ Éþq ', 'i j ', 'Щит и меч '];
const LIMITS = {
  'name-trait': ['text', TEXT_LIMITS.trait],
  'add-location': ['name', TEXT_LIMITS.name],
  introduce: ['name', TEXT_LIMITS.name],
  'name-loot': ['name', TEXT_LIMITS.loot],
};
/** The hide's edge dips this far into the sheet. */
const EDGE = 100;

/** Words, glyphs, pictures and the dead, but not what they stand on. An emblem's ring has the rest of it inside. */
function isSign({ key, figure, role }: Proposal): boolean {
  return ('lettering' in figure || 'symbol' in figure || role !== undefined) && !/^emblem:.*:spades$/.test(key);
}

/** A war and its mural's signs. With `isWordy`, every text is as long as it may be. */
function startWar(seed: string, players: number, isWordy: boolean) {
  const store = scratchStore();
  onTestFinished(() => store.close());
  const [library, mural, { chance }] = [createLibrary(store), muralFrom(blankSnapshot()), chanceFrom(seed, 0)];
  const longest = (length: number) =>
    `${chance(1e4)}${FILLERS[chance(FILLERS.length)].repeat(length)}`.slice(0, length);
  const begun = evening.begin(players, chance);
  const title = isWordy ? longest(MAX_TITLE_LENGTH) : begun.title;
  const nameOf = (symbol: string) => (isWordy ? longest(MAX_NAME_LENGTH) : library.symbol(symbol).name);
  const setup = game.setupSchema.parse({ ...begun.setup, layout: { name: 'frieze', version: 1, seed: chance(1e9) } });
  let [scenery, step] = [NO_SCENERY, 0];

  function show(state: State): State {
    const all = game.scenery(state, title);
    const next = { ...all, proposals: all.proposals.filter(isSign) };
    applyChanges(mural, sceneryChanges(library, mural, scenery, next, step++));
    scenery = next;
    return state;
  }

  function playOut(afterStep = () => {}): State {
    let state = show(game.start(setup));
    while (!game.summary(state).finished) {
      const { seat, command } = evening.turn(state, chance);
      const [field, limit] = (isWordy && LIMITS[command.type]) || [];
      const worded = game.commandSchema.parse({ ...command, ...(field && { [field]: longest(limit) }) });
      const sites = scenery.sites.map(({ id }) => id);
      state = show(unwrap(game.decide(state, worded, { seat, chance, sites, nameOf })).reduce(game.apply, state));
      afterStep();
    }
    return state;
  }
  return { mural, show, playOut };
}

function faultsOf(mural: Mural): string[] {
  const signs = [...mural.marks.values()].map((mark) => ({ key: mark.tie.key, box: boundsOf(mark, mural) }));
  return signs.flatMap(({ key, box }, index) => [
    ...(encloses(grow(mural.sheet, -EDGE), box) ? [] : [`${key} leaves the hide`]),
    ...signs.slice(0, index).flatMap((other) => (overlaps(box, other.box) ? `${key} overprints ${other.key}` : [])),
  ]);
}

test.each([3, 4, 5])('with %i players and the longest texts, nothing overprints at any step', (players) => {
  for (const seed of ['a', 'b']) {
    const { mural, playOut } = startWar(seed + players, players, true);
    playOut(() => expect(faultsOf(mural), seed).toEqual([]));
  }
});

test.each([3, 5])('with %i players, every toll is laid out in full and apart', (players) => {
  const { mural, playOut, show } = startWar('tolls', players, false);
  const state = playOut();
  for (const tolls of [
    [0, 1, 2, 7, 13],
    [30, 19, OVERRIDE_LIMITS.corpses, 24, 4],
  ]) {
    const scenes = state.scenes.map((scene, index) => {
      const croen = scene.culture === 'croen' ? Math.ceil(tolls[index] * 0.7) : Math.floor(tolls[index] * 0.3);
      return { ...scene, corpses: { croen, iho: tolls[index] - croen } };
    });
    show({ ...state, scenes });
    const dead = [...mural.marks.values()].filter(({ tie }) => tie.role?.startsWith('corpse:'));
    const at = (site: string) => dead.filter(({ tie }) => tie.site === site);
    expect(scenes.map(({ site }) => at(site).length)).toEqual(tolls.slice(0, players));
    expect(faultsOf(mural)).toEqual([]);
    for (const { site, corpses } of scenes) {
      const lengths = (isNamed: boolean) =>
        at(site).flatMap((mark) => (mark.tie.label.endsWith(' corpse') === isNamed ? [] : scaleOf(mark.at) * ART_SIZE));
      expect(Math.min(...lengths(true))).toBeGreaterThan(Math.max(0, ...lengths(false)));
      // 20 px long in a picture of 1,000.
      if (corpses.croen + corpses.iho <= 30) expect(Math.min(...lengths(false))).toBeGreaterThan(48);
    }
  }
});

test('the words of an ordinary evening of five are at least 7 px in a picture of 1,000, and its glyphs’ names 10', () => {
  const { mural, playOut } = startWar('evening', 5, false);
  playOut();
  const texts = [...mural.marks.values()].filter(({ kind }) => kind === 'text');
  expect(texts.length).toBeGreaterThan(30);
  for (const { at, tie } of texts) {
    const pixels = (scaleOf(at) * ART_SIZE * 1_000) / mural.sheet.maxX;
    expect(pixels, tie.key).toBeGreaterThan(/(war|theme)-name/.test(tie.key) ? 10 : 7);
  }
});

test('a failed attack says so, and two like places get different pictures', () => {
  const state = startWar('failed', 3, false).playOut();
  const names = ['Widow’s Ford', 'Lantern Bridge', 'Ashby'];
  const locations = state.locations.map((one, place) => ({ ...one, name: names[place], stamp: null }));
  const scenes = state.scenes.map((scene, place) => ({
    ...scene,
    culture: 'croen',
    loot: null,
    corpses: place === 0 ? { croen: 0, iho: 4 } : { croen: 4, iho: 0 },
  }));
  const { proposals } = game.scenery({ ...state, locations, scenes }, 'Salt');
  const figureOf = (key) => proposals.find((one) => one.key === key).figure;
  const captions = scenes.map(({ site }) => figureOf(`${site}:war-name`).lettering.text);
  expect(captions.map((text) => /beaten\soff/.test(text))).toEqual([true, false, false]);
  const pictures = locations.map(({ id }) => figureOf(`${id}:picture`).symbol);
  expect([new Set(pictures).size, pictures[1]]).toEqual([3, 'picture:bridge']);
});
