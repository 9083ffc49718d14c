import { Resvg } from '@resvg/resvg-js';
import { PNG } from 'pngjs';
import { Group, PLACES, TITLE, TRAITS } from './group.ts';
import { type App, announced, expect, line, test } from './harness/index.ts';
import { studioOf } from './studio.ts';

const SHEET = { width: 2400, height: 1560 };
const CARD = /^(\d+|jack|queen|king|ace) of /;
/** Where the first of four locations stands. */
const SITE = { x: 413, y: 860 };

/** Strokes on the sheet, each a run of corners. */
const TOWER = [
  [
    [-50, 95],
    [-40, -45],
    [-60, -45],
    [-60, -90],
    [60, -90],
    [60, -45],
    [40, -45],
    [50, 95],
    [-50, 95],
  ],
  [
    [-15, 95],
    [-15, 45],
    [0, 30],
    [15, 45],
    [15, 95],
  ],
].map((corners) => corners.map(([x, y]) => [SITE.x + x, SITE.y + y]));
const BIRDS = [
  [
    [1400, 560],
    [1430, 545],
    [1450, 575],
    [1470, 545],
    [1500, 560],
  ],
  [
    [900, 570],
    [925, 555],
    [945, 585],
    [965, 555],
    [990, 570],
  ],
];

function skinOf(app: App) {
  return app.page.getByLabel('SKIN', { exact: true });
}

/** Gives the function from the sheet to the page, while the whole hide is in view. */
async function projection(app: App) {
  const box = await skinOf(app).boundingBox();
  const scale = Math.min(box.width / (SHEET.width + 16), box.height / (SHEET.height + 16));
  return ([x, y]: number[]) => ({
    x: box.x + box.width / 2 + (x - SHEET.width / 2) * scale,
    y: box.y + box.height / 2 + (y - SHEET.height / 2) * scale,
    pressure: 0.8,
  });
}

async function draw(app: App, corners: number[][]) {
  const points = corners.map(await projection(app));
  await app.pen.stroke(points.slice(1).flatMap((to, from) => line(points[from], to, 4)));
}

async function share(app: App, format: 'PNG' | 'SVG') {
  const { page } = app;
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const file = await app.save(`war.${format.toLowerCase()}`, () =>
    page.getByRole('button', { name: `Save ${format}` }).click(),
  );
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  return file;
}

/** Whether a picture of the whole sheet has soot at this point, give or take the pen's smoothing. */
function isInked(png: PNG, [x, y]: number[]) {
  const scale = png.width / SHEET.width;
  const near = (middle: number) => Array.from({ length: 21 }, (_, step) => Math.round((middle + step - 10) * scale));
  return near(y).some((row) => near(x).some((column) => png.data[(row * png.width + column) * 4] < 90));
}

function middleOf([[x1, y1], [x2, y2]]: number[][]) {
  return [(x1 + x2) / 2, (y1 + y2) / 2];
}

test('four friends play a whole war by keyboard, lose power in mid-scene, and export the SKIN', async ({ app }) => {
  test.setTimeout(300_000);
  const group = new Group(app);
  Object.assign(group, { byKeyboard: true, auditsAs: 'war' });
  const cardsOnPage = () => app.page.getByRole('img', { name: CARD, includeHidden: true });

  await group.newWar();
  await group.see('Ada draws a card');
  const beforeScenes = await skinOf(app).boundingBox();

  await test.step('the emblems, and a location drawn with the pen', async () => {
    await group.emblems();
    await group.locations();
    for (const stroke of TOWER) await draw(app, stroke);
    expect(await skinOf(app).boundingBox()).toEqual(beforeScenes);
    await group.tap('Begin the first scene');
    await group.see('Ada chooses a purpose');
  });
  await group.purposes();
  // The seats take their full height now, and from here on the canvas never moves.
  const canvas = await skinOf(app).boundingBox();
  expect(canvas.height).toBeLessThan(beforeScenes.height);

  await test.step('the Glyph of War is in the page only while it is asked for', async () => {
    await group.tap('Bram: Swap for 1 Vote');
    await expect(group.seat('Bram')).toContainText('2 Votes');
    // Three character cards, each in the panel and at its seat.
    await expect(cardsOnPage()).toHaveCount(6);
    await group.tap(/^Show the Glyph of War/);
    await expect(cardsOnPage()).toHaveCount(7);
    await group.tap(/^Close the curtain/);
    await expect(cardsOnPage()).toHaveCount(6);

    const hold = await group.seat('Bram').getByRole('button').boundingBox();
    await app.pen.down({ x: hold.x + 20, y: hold.y + 20 });
    await expect(cardsOnPage()).toHaveCount(7);
    await app.pen.up();
    await expect(cardsOnPage()).toHaveCount(6);
    await group.setScene('Croen', ['The ferryman', 'The envoy', 'The widow']);
  });

  await test.step('a rejected push takes four taps', async () => {
    group.taps = 0;
    await group.push('Cleo', 'Dov', '1 card');
    await group.tap('Reject with 2 cards');
    await group.tap('Turn the cards over');
    const result = group.prompt.getByRole('group', { name: /^(Cleo|Dov) wins, \d to \d$/ });
    await expect(result.getByRole('img', { name: CARD })).toHaveCount(3);
    expect(group.taps).toBe(4);
    await group.audit('A push’s result');
    expect((await group.votes('Cleo')) + (await group.votes('Dov'))).toBe(3 + 3 + 2);
  });

  await test.step('a new prompt does not break the stroke under the pen', async () => {
    const points = BIRDS[0].map(await projection(app));
    await group.push('Ada', 'Cleo', '1 card');
    await app.pen.down(points[0]);
    await app.pen.move(...line(points[0], points[1]));
    await group.button('Reject with 4 cards, for 1 Vote').dispatchEvent('click');
    await expect(announced(app.page)).toContainText('Now: The showdown');
    await expect(group.prompt.locator(':focus')).toHaveCount(0);
    await app.pen.move(...points.slice(2).flatMap((to, from) => line(points[from + 1], to)));
    await app.pen.up();
  });

  await test.step('a kill in the middle of a bribe loses nothing', async () => {
    await group.tap('Bribe Ada with 1 card');
    await group.see('Ada is offered a bribe');
    const everything = () =>
      Promise.all(
        [group.prompt, group.chronicle, ...group.names.map((name) => group.seat(name))].map((part) => part.innerText()),
      );
    const before = await everything();
    await app.kill();
    await app.relaunch();
    await group.tap(app.page.getByRole('link', { name: new RegExp(TITLE) }).first());
    await group.see('Ada is offered a bribe');
    await expect.poll(everything).toEqual(before);
    await group.tap('Take the bribe');
    await expect(group.prompt).toContainText('holds 3 omens');
  });

  await test.step('the blind swap, the battle and a secret ballot', async () => {
    await group.close();
    await expect(cardsOnPage()).toHaveCount(3);
    await group.tap(/^Show the attack hand/);
    const hand = group.prompt.getByRole('group', { name: 'The attack hand' }).getByRole('button');
    await expect(hand).toHaveCount(9);
    await group.tap(hand.first());
    await group.audit('The attack hand');
    await group.tap('Swap 1 card');
    await group.see('Bram tells the atrocity');
    await expect(cardsOnPage()).toHaveCount(3);
    await group.battle('Accede', 'The ferry');
    const votes = await group.votes('Ada');
    await group.ballot('Pass it round');
    expect(await group.votes('Ada')).toBe(votes + 4);
    await draw(app, BIRDS[1]);
    await group.endScene('As the night of no herons.');
    await expect(group.chronicle).toContainText('As the night of no herons.');
  });

  await test.step('three more scenes and the war scene', async () => {
    for (const [culture, ...cast] of [
      ['Iho', 'The seer', 'The drover', 'The smith'],
      ['Croen', 'The pilot', 'The envoy', 'The cook'],
      ['Iho', 'The queen', 'The herald', 'The seer'],
    ]) {
      await group.quietScene(culture, cast, `The fear of the ${culture}`);
      await group.endScene();
    }
    await group.warScene();
    expect(await skinOf(app).boundingBox()).toEqual(canvas);
  });

  await test.step('both exports hold the war and the ink', async () => {
    const svg = (await share(app, 'SVG')).toString();
    const labelled = (label: string) => svg.split(`aria-label="${label}"`).length - 1;
    for (const words of [TITLE, ...TRAITS, ...PLACES.slice(0, 4), 'The victor’s Aspect'])
      expect(labelled(words), words).toBeGreaterThan(0);
    expect([svg.match(/aria-label="Glyph of War/g).length, svg.match(/aria-label="Theme/g).length]).toEqual([4, 4]);
    for (const culture of ['Croen', 'Iho']) {
      const corpses = svg.split(`aria-label="${culture} corpse`).length - 1;
      await expect(group.prompt).toContainText(`${culture} ${corpses} dead`);
    }
    const { marks } = await studioOf(app).stored();
    expect(marks.filter(({ kind }) => kind === 'stroke')).toHaveLength(TOWER.length + BIRDS.length);
    const drawn = [middleOf(TOWER[0]), ...BIRDS.flatMap((bird) => [middleOf(bird), middleOf(bird.slice(-2))])];
    const vectors = PNG.sync.read(new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng());
    expect(drawn.filter((point) => !isInked(vectors, point))).toEqual([]);

    const png = PNG.sync.read(await share(app, 'PNG'));
    expect(png.width / png.height).toBeCloseTo(SHEET.width / SHEET.height, 2);
    expect(drawn.filter((point) => !isInked(png, point))).toEqual([]);
    expect(isInked(png, [SITE.x, SITE.y - 65])).toBe(false);
  });
});

test('three friends correct a name, override a score and undo a slip', async ({ app }) => {
  const { page } = app;
  const group = new Group(app, ['Ada', 'Bram', 'Cleo']);
  await group.newWar();
  await group.tap('Draw a card');
  await group.write('The Croen Aspect', 'Rivr folk');
  await group.tap('Write it on the SKIN');
  await group.see('Bram draws a card');

  await group.tap(group.button('Write or correct this line', group.chronicle));
  await group.chronicle.getByRole('textbox', { name: 'This line’s narration' }).fill('<b>Born</b> on barges.');
  await group.tap(group.button('Done', group.chronicle));
  await expect(group.chronicle.getByRole('paragraph').filter({ hasText: '<b>Born</b> on barges.' })).toBeVisible();

  const dialog = page.getByRole('dialog', { name: 'Corrections' });
  await group.tap(group.button('Corrections…', group.chronicle));
  await dialog.getByRole('textbox', { name: 'Croen Aspect' }).fill('River folk');
  await group.tap(group.button('Correct Croen Aspect', dialog));
  await expect(group.button('Correct Croen Aspect', dialog)).toBeHidden();
  await group.tap(group.button('Votes and corpses', dialog));
  await group.tap(group.button('Cleo’s Votes: more', dialog));
  await group.tap(group.button('Override Cleo’s Votes', dialog));
  await group.tap(group.button('Close', dialog));
  await expect(group.chronicle).toContainText('River folk');
  await expect(group.chronicle).toContainText('The table changes Cleo’s Votes from 3 to 4.');

  await group.tap(page.getByRole('button', { name: 'Undo step' }));
  await group.tap(page.getByRole('button', { name: /^Undo only: / }));
  await expect(group.seat('Cleo')).toContainText('3 Votes');
  await expect(group.chronicle).toContainText('Undone: Cleo has their Votes overridden.');
});
