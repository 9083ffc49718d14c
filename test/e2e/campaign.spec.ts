import { BufferSource, Input, WEBM } from 'mediabunny';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { blot, pixelAt } from '../fixtures/blot.ts';
import { NEW_WAR, playDrawnWar } from '../fixtures/drawn-war.ts';
import { expect, line, test } from './harness/index.ts';
import { colorsOn, isNear, painted, visit } from './harness/page.ts';

test.use({ size: { width: 1280, height: 720 } });

const GREEN = { x: 300, y: 1_300, rgb: [0, 160, 0] };
/** On bare hide, outside the border. */
const GUIDE = { x: 2_290, y: 700 };
const ERASED = { x: 560, y: 1_300, rgb: [0, 0, 255] };

function patch(id, { x, y }, more) {
  return { op: 'add', mark: blot(id, x - 50, y - 50, 100, more) };
}

/** Decodes a video as a player does, and gives its frames at these times. */
async function framesOf(page, webm: Buffer, times: number[]) {
  const pictures = await page.evaluate(
    async ([bytes, times]) => {
      const video = document.createElement('video');
      const after = (event) => new Promise((resolve) => video.addEventListener(event, resolve, { once: true }));
      video.src = URL.createObjectURL(await (await fetch(`data:video/webm;base64,${bytes}`)).blob());
      await after('loadeddata');
      const canvas = Object.assign(document.createElement('canvas'), {
        width: video.videoWidth,
        height: video.videoHeight,
      });
      const pictures = [];
      for (const time of times) {
        video.currentTime = time;
        await Promise.all([after('seeked'), new Promise((resolve) => video.requestVideoFrameCallback(resolve))]);
        canvas.getContext('2d').drawImage(video, 0, 0);
        pictures.push(canvas.toDataURL());
      }
      return pictures;
    },
    [webm.toString('base64'), times],
  );
  return pictures.map((url) => PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')));
}

/** How many pixels of some rows are lettering on the dark band. */
function lettered({ data, width }: PNG, top: number, bottom: number) {
  return data.subarray(top * width * 4, bottom * width * 4).filter((value, index) => index % 4 === 0 && value > 90)
    .length;
}

test('a finished war is read, replayed, made a time-lapse and drawn on', async ({ app }) => {
  test.slow();
  const { page } = app;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const { id: campaign } = await app.call('campaigns.create', NEW_WAR);
  const draw = (id, ...changes) => app.call('mural.draw', { campaign, id, changes });
  await draw('early', patch('erased', ERASED, { color: '#0000ff' }), patch('guide', GUIDE, { show: 'guide' }));
  await playDrawnWar((name, params) => app.call(name, params), campaign);
  await draw('late', { op: 'remove', id: 'erased' }, patch('green', GREEN, { color: '#00a000', z: 2_000 }));
  const story = await app.call('campaigns.story', { campaign });
  await visit(page, 'table', campaign);
  await button('Story').click();
  const whole = await painted(page);

  await test.step('the book has both cultures, and the scenes in either order', async () => {
    for (const { name, traits } of story.sides) {
      await expect(page.getByRole('region', { name: `The ${name}` }).getByRole('definition')).toHaveText(
        traits.map(({ text }) => text),
      );
    }
    const headings = page.locator('.book-passage:has(.book-facts) h3 .book-eyebrow + span');
    await expect(headings).toHaveText(story.chapters.map(({ heading }) => heading));
    await button('Order of the war').click();
    await expect(headings).toHaveText(story.places.map(({ name }) => name));
  });

  await test.step('choosing a part dims what is not of it', async () => {
    const greenAfter = async (...names) => {
      for (const name of names) await button(name).click();
      return (await colorsOn(page, [GREEN]))[0];
    };
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const [red, green] = await greenAfter('Prologue', /Show the whole hide/);
    // Bare hide is far more red than green.
    expect([red > 150, red - green < 12]).toEqual([true, true]);
    expect(await greenAfter('End', /Show the whole hide/)).toEqual(GREEN.rgb);
    expect(await greenAfter('Prologue', 'Prologue')).toEqual(GREEN.rgb);
  });

  await test.step('a pen on the page only pans, even with its eraser end', async () => {
    await page.getByLabel('SKIN', { exact: true }).evaluate((skin) => {
      const event = (type, buttons) =>
        new PointerEvent(type, { pointerType: 'pen', buttons, pressure: 1, clientX: 112, clientY: 550 });
      skin.dispatchEvent(event('pointerdown', 32));
      skin.dispatchEvent(event('pointerup', 0));
    });
    await app.pen.stroke(line({ x: 400, y: 400 }, { x: 500, y: 400 }));
    await button(/Show the whole hide/).click();
    expect((await app.call('mural.log', { campaign, after: 0 })).at(-1).changes.at(-1).mark.id).toBe('green');
  });

  await test.step('the replay goes back to what was erased, and ends on the mural', async () => {
    const slider = page.getByRole('slider', { name: 'Replay' });
    await slider.fill('100');
    await expect.poll(() => colorsOn(page, [ERASED])).toEqual([ERASED.rgb]);
    await expect(page.locator('.book-passage')).toHaveCount(1);
    await button('Scene 2').click();
    await expect(page.locator('.book-passage')).toHaveCount(3);
    await slider.fill('970');
    await button('Play').click();
    await button('Replay').waitFor();
    const differing = async () =>
      pixelmatch((await painted(page)).data, whole.data, undefined, whole.width, whole.height);
    await expect.poll(differing).toBe(0);
  });

  await test.step('the time-lapse can be cancelled, and has the mural, captions and credit but no guide', async () => {
    await button('Time-lapse').click();
    await button('Make the time-lapse').click();
    await expect.poll(() => page.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
    await button('Cancel').click();
    await expect.poll(() => page.workers()).toEqual([]);
    for (const name of ['10 seconds', 'Small', 'Make the time-lapse']) await button(name).click();
    const webm = await app.save('war.webm', () =>
      page.getByRole('button', { name: 'Save WebM' }).click({ timeout: 60_000 }),
    );

    const input = new Input({ source: new BufferSource(webm), formats: [WEBM] });
    expect((await input.getPrimaryVideoTrack()).codec).toBe('vp9');
    expect(await input.computeDuration()).toBeCloseTo(13, 0);
    expect(await input.getMetadataTags()).toMatchObject({
      title: NEW_WAR.title,
      comment: expect.stringContaining('CC BY'),
    });

    const frames = await framesOf(page, webm, [2, 7, 12.9]);
    const at = (frame, { x, y }) => pixelAt(frame, Math.round(x / 3), Math.round(y / 3));
    expect(frames.map((frame) => isNear(at(frame, ERASED), ERASED.rgb))).toEqual([true, true, false]);
    expect(frames.map((frame) => isNear(at(frame, GREEN), GREEN.rgb))).toEqual([false, false, true]);
    const [guided] = await colorsOn(page, [GUIDE]);
    for (const frame of frames) {
      expect(at(frame, GUIDE)[1]).toBeGreaterThan(guided[1] + 25);
      expect(lettered(frame, 525, 553)).toBeGreaterThan(200);
      expect(lettered(frame, 595, 611)).toBeGreaterThan(200);
    }
    await button('Close').click();
  });

  await test.step('a browser with no encoder is told so', async () => {
    await page.evaluate(() => delete window.VideoEncoder);
    await button('Time-lapse').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot encode VP9');
    await expect(button('Make the time-lapse')).toBeDisabled();
    await button('Close').click();
  });

  await test.step('it can still be drawn on', async () => {
    await button('Draw on it').click();
    await button('Story').waitFor();
    await painted(page);
    await app.pen.stroke(line({ x: 400, y: 400 }, { x: 500, y: 420 }));
    const last = async () => (await app.call('mural.log', { campaign, after: 0 })).at(-1).changes[0];
    await expect.poll(last).toMatchObject({ op: 'add', mark: { kind: 'stroke' } });
  });
});

test('a crowded mural is scrubbed by its previews, which then give way to the mural itself', async ({ app }) => {
  const { page } = app;
  const { id: campaign } = await app.call('campaigns.create', { title: 'Crowd', game: 'blank', setup: null });
  const spots = Array.from({ length: 600 }, (_, index) => ({
    x: 300 + (index % 30) * 60,
    y: 200 + Math.floor(index / 30) * 60,
  }));
  const requests = spots.map(({ x, y }, index) => {
    const changes = [{ op: 'add', mark: blot(`b${index}`, x - 25, y - 25, 50) }];
    return JSON.stringify({ ref: 2e9 + index, call: 'mural.draw', params: { campaign, id: `g${index}`, changes } });
  });
  await page.evaluate((requests) => requests.forEach(window.seriphin.send), requests);
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('preview-worker'));
  await visit(page, 'campaign', campaign);
  await started;
  await expect.poll(() => page.workers(), { timeout: 60_000 }).toEqual([]);
  await painted(page);

  // Notes whether the upper canvas is covered, for a preview comes and goes in a moment.
  const upper = page.getByLabel('SKIN', { exact: true }).locator('canvas').nth(1);
  const coverage = await upper.evaluateHandle((canvas) => {
    const seen = [0];
    const look = () => {
      const alpha = canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
      if (alpha !== seen.at(-1)) seen.push(alpha);
      requestAnimationFrame(look);
    };
    look();
    return seen;
  });
  await page.getByRole('slider', { name: 'Replay' }).fill('504');
  await expect.poll(() => coverage.jsonValue()).toEqual([0, 255, 0]);
  const inked = (await colorsOn(page, spots)).filter((color) => isNear(color, [255, 0, 0]));
  expect(inked).toHaveLength(303);
});
