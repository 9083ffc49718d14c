import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { randomTurn } from '../../electron/games/chronicles/random-player.ts';
import { chanceFrom } from '../../electron/table/chance.ts';
import { newId } from '../../shared/id.ts';
import { NEW_WAR } from '../fixtures/drawn-war.ts';
import { expect, line, test } from './harness/index.ts';
import { ring, studioOf } from './studio.ts';

/** Opens a war that has been played until `isFarEnough`, with every location stamped. */
async function openWar(app, isFarEnough, drawnByHand = false, layout = undefined) {
  const { id: campaign } = await app.call('campaigns.create', {
    ...NEW_WAR,
    setup: { ...NEW_WAR.setup, drawnByHand, layout },
  });
  const { chance } = chanceFrom('players', 0);
  for (;;) {
    const { step, view } = (await app.call('table.open', { campaign })).table;
    if (isFarEnough(view)) break;
    const { seat, command } = randomTurn(view, [null, 0, 1, 2], chance);
    const stamped = command.type === 'add-location' ? { ...command, stamp: 'icon:castle' } : command;
    await app.call('table.play', { campaign, id: newId(), step, seat, command: stamped });
  }
  const { step, view } = (await app.call('table.open', { campaign })).table;
  // The cards fall differently each time, and a scene may leave nobody dead.
  if (view.scenes[0]?.corpses.croen === 0) {
    const command = { type: 'set-corpses', scene: 1, culture: 'croen', corpses: 2 };
    await app.call('table.play', { campaign, id: newId(), step, seat: null, command });
  }
  await app.page.evaluate((campaign) => location.assign(`#/table/${campaign}`), campaign);
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  return { campaign, studio: studioOf(app) };
}

const originOf = ({ at }) => ({ x: at[4], y: at[5] });
const zoomOf = async (studio) => Number.parseInt(await studio.button(/Show the whole hide/).innerText(), 10);

test('a corpse is hidden, counted, brought back and redrawn, and no guide is exported', async ({ app }) => {
  const { campaign, studio } = await openWar(app, (view) => view.scene?.number === 2);
  const { button } = studio;
  const strip = app.page.getByRole('list', { name: 'The order of the war' });
  const corpse = (await studio.marks()).find(({ tie }) => tie.role);
  const family = async () =>
    (await studio.marks()).filter(({ tie }) => tie?.key === corpse.tie.key).map(({ kind, show }) => `${kind} ${show}`);
  const exportedCorpses = async () => {
    await app.cli('export', campaign, '--out', 'skin.svg');
    return (await readFile(join(app.folder, 'skin.svg'), 'utf8')).split(`aria-label="${corpse.tie.label}"`).length - 1;
  };
  const awarded = await exportedCorpses();
  await expect(strip).not.toContainText('drawn');

  await button('Select').click();
  await app.pen.tap(await studio.onPage(originOf(corpse)));
  await button('Hide').click();
  await expect(strip.getByRole('img', { name: `${awarded} awarded, ${awarded - 1} drawn` })).toBeVisible();
  await button('Layers').click();
  await button(`Show ${corpse.tie.label}`).click();
  await expect(strip).not.toContainText('drawn');
  await button('Close layers').click();
  await studio.settled();

  const whole = await zoomOf(studio);
  await app.pen.tap(await studio.onPage(originOf(corpse)));
  await button('Draw it myself').click();
  await expect.poll(() => zoomOf(studio)).toBeGreaterThan(whole * 4);
  expect(await exportedCorpses()).toBe(awarded - 1);
  await app.pen.stroke(ring({ x: 520, y: 400 }, 30, 8));
  await app.pen.stroke(line({ x: 550, y: 400 }, { x: 700, y: 410 }));
  await button('Done').click();
  expect(await family()).toEqual(['stamp hidden', 'stroke shown', 'stroke shown']);
  expect(await zoomOf(studio)).toBe(whole);
  expect((await studio.marks()).at(-1).color).toBe(corpse.color);
  await expect(button('Soot')).toHaveAttribute('aria-pressed', 'true');
  await expect(strip).not.toContainText('drawn');

  await strip.getByRole('button').nth(1).click();
  await expect.poll(() => zoomOf(studio)).toBeGreaterThan(whole);
});

test('a location carries its marks but cannot pass a neighbour, and the hide can be lengthened', async ({ app }) => {
  const { studio } = await openWar(app, (view) => view.scene?.number === 2, false, { name: 'road', version: 1 });
  const [first, second] = (await studio.stored()).sites.sort((a, b) => a.x - b.x);
  const grip = await studio.onPage(first);
  await app.pen.stroke(line({ x: grip.x - 30, y: grip.y + 30 }, { x: grip.x + 30, y: grip.y + 30 }));
  await app.pen.stroke(line({ x: grip.x, y: grip.y - 130 }, { x: grip.x + 30, y: grip.y - 130 }));
  const before = await studio.marks();

  await studio.button('Select').click();
  await app.pen.stroke(line(grip, await studio.onPage({ x: second.x + 300, y: second.y }), 4));
  await expect(app.page.getByRole('alert')).toContainText('cannot pass its neighbour');
  const { sites, marks } = await studio.stored();
  const { x } = sites.find(({ id }) => id === first.id);
  expect([x > second.x - 100, x < second.x]).toEqual([true, true]);
  const doodle = before.at(-2);
  for (const [index, mark] of before.entries()) {
    const isCarried = mark.tie?.site === first.id || mark === doodle;
    expect(marks[index].at[4] - mark.at[4]).toBeCloseTo(isCarried ? x - first.x : 0);
  }

  await studio.button('More room').click();
  await studio.button('Lengthen the hide').click();
  await studio.button('Spread the locations evenly').click();
  const spread = await studio.stored();
  const [left, middle, right] = spread.sites.map((site) => site.x).sort((a, b) => a - b);
  expect([spread.sheet.maxX - spread.sheet.minX, left < first.x]).toEqual([3_000, true]);
  expect(right - middle).toBeCloseTo(middle - left);
});

test('in a war drawn by hand, ink on a guide becomes its mark, and outlives an undo of the step', async ({ app }) => {
  const { studio } = await openWar(app, (view) => view.locations.length === 1, true);
  const { sites, marks } = await studio.stored();
  expect(new Set(marks.map(({ show }) => show))).toEqual(new Set(['guide']));
  const picture = marks.find(({ tie }) => tie.key.endsWith(':picture'));

  await app.pen.stroke(ring(await studio.onPage(sites[0]), 35, 10));
  await app.pen.stroke(ring(await studio.onPage({ x: 1_200, y: 1_200 }), 20, 10));
  const drawn = await studio.marks();
  expect(drawn.slice(-2).map(({ tie }) => tie?.key)).toEqual([picture.tie.key, undefined]);
  expect(drawn.find(({ id }) => id === picture.id).show).toBe('hidden');

  await studio.button('Undo step').click();
  await studio.button('Take it back').click();
  await expect.poll(async () => (await studio.stored()).sites).toEqual([]);
  expect((await studio.marks()).slice(-2)).toMatchObject([{ kind: 'stroke', tie: null }, { kind: 'stroke' }]);
  await studio.keys('Control+z', 'Control+z');
  expect((await studio.marks()).filter(({ kind }) => kind === 'stroke')).toEqual([]);
  await expect(app.page.getByText('Saved', { exact: true })).toBeVisible();
});
