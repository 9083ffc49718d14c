import assert from 'node:assert/strict';
import { join } from 'node:path';
import { scarletWakePlaytest } from '../../electron/games/scarlet-wake/playtest.ts';
import { chanceFrom } from '../../electron/table/chance.ts';
import { completed } from '../../electron/table/setup.ts';
import { USUAL_OPTIONS } from '../../shared/games/scarlet-wake/setup.ts';
import { POINTS } from '../../shared/games/scarlet-wake/traits.ts';
import { newId } from '../../shared/id.ts';
import { App } from '../e2e/harness/app.ts';
import { arrive } from './crowd.ts';
import { figure, judge, median, type Report } from './report.ts';
import { note, type Samples, settle, usage, WINDOW } from './window.ts';

const STEPS = [100, 2_000];
/** Steps differ, so each figure is of this many about the one named. */
const SPAN = 100;
const SEED = 'long game';
const PLAYERS = ['Ana', 'Bob', 'Cleo', 'Dev', 'Eve', 'Fay'].map((name) => ({ name, points: POINTS.usual }));
const NEW_GAME = { title: 'Bench', game: 'scarlet-wake', setup: { players: PLAYERS, options: USUAL_OPTIONS } };
const ROWS = [
  { key: 'time', name: 'A step, to its answer in the window', unit: ' ms' },
  { key: 'cpu', name: 'CPU of all processes for a step (mean)', unit: ' ms' },
  { key: 'bytes', name: 'Bytes sent to a phone', unit: '' },
];

/** Runs in the page. The answer comes behind the step's notices, so the window has taken those in. */
function timeStep(params) {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    window.onAnswer = ({ ok, reason }) => (ok ? resolve(performance.now() - start) : reject(new Error(reason)));
    seriphin.send(JSON.stringify({ ref: -1, call: 'table.play', params }));
  });
}

/** The turns of a random game that is long enough, which not every one is. */
function rehearsed() {
  const { game, randomTurn } = scarletWakePlaytest;
  for (let tries = 0; tries < 100; tries++) {
    const [dice, players] = [chanceFrom(SEED, 0).chance, chanceFrom(`players ${tries}`, 0).chance];
    const turns = [];
    let state = game.start(completed(game, game.setupSchema.parse(NEW_GAME.setup), SEED));
    while (!game.summary(state).finished) {
      const turn = randomTurn(state, players);
      if (turns.push(turn) > STEPS[1] + SPAN) return turns;
      const circumstances = { seat: turn.seat, chance: dice, sites: [], nameOf: String };
      const events = game.decide(state, game.commandSchema.parse(turn.command), circumstances);
      assert(events.ok, events.reason);
      state = events.value.reduce((sofar, event) => game.apply(sofar, event), state);
    }
  }
  assert.fail('No game was long enough.');
}

/** Plays up to `from`, and then opens the game in the window and on a phone. Gives what plays the next step. */
async function sitDown(app: App, turns: object[], from: number) {
  app.env.SERIPHIN_SEED = SEED;
  const page = await app.launch();
  const { id: campaign } = await app.call('campaigns.create', NEW_GAME);
  await page.evaluate(() => {
    seriphin.listen((text) => text.startsWith('{"ref":-1,') && onAnswer(JSON.parse(text).result));
  });
  let step = 0;
  const play = () => page.evaluate(timeStep, { campaign, id: newId(), step, ...turns[step++] });
  while (step < from) await play();
  await page.evaluate((id) => location.assign(`#/table/${id}`), campaign);
  const phone = await arrive(app, new URL((await app.call('invite.open', { campaign })).open.url), campaign);
  await settle(app);
  return async () => {
    const before = await phone.received();
    const time = await play();
    return { time, bytes: (await phone.received()) - before };
  };
}

/** Two windows play one game of Scarlet Wake by turns, early in it and late. */
export async function longGame(folder: string): Promise<Report> {
  const apps = STEPS.map((step) => new App(join(folder, `wake-${step}`), [], WINDOW));
  const turns = rehearsed();
  const samples = STEPS.map((): Samples => ({}));
  try {
    const tables = [];
    for (const [index, app] of apps.entries()) tables.push(await sitDown(app, turns, STEPS[index] - SPAN / 2));
    const before = await Promise.all(apps.map(usage));
    for (let count = 0; count < SPAN; count++)
      for (const index of count % 2 ? [1, 0] : [0, 1]) note(samples[index], await tables[index]());
    for (const [index, app] of apps.entries())
      note(samples[index], { cpu: ((await usage(app)).all.cpu - before[index].all.cpu) / SPAN });
  } finally {
    for (const app of apps) if (app.isRunning) await app.quit();
  }
  const heads = STEPS.map((step) => `Step ${step.toLocaleString('en')}`);
  const report = { title: 'A long Scarlet Wake', rows: [['Median', ...heads, 'Ratio', 'Target']], misses: [] };
  for (const { key, name, unit } of ROWS) {
    const [early, late] = samples.map((each) => median(each[key]));
    report.rows.push([
      name,
      figure(early, unit),
      figure(late, unit),
      ...judge(report, name, late / early, { most: 1.5 }),
    ]);
  }
  return report;
}
