// Where the window cannot open, `npm start` serves the whole app to whatever browser the system has.
import { expect } from '../e2e/harness/index.ts';
import { isNear } from '../e2e/harness/page.ts';
import { QUARTERS } from '../fixtures/photos.ts';
import { PHONE_HEIC, quarteredPdf } from '../fixtures/scans.ts';
import { test } from './fixture.ts';
import { ENGINE_NAMES } from './webdriver.ts';

/** Runs in the page. WebDriver cannot drag a file in. */
function dropFile(bytes: number[]) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], 'scan'));
  dispatchEvent(new DragEvent('drop', { dataTransfer }));
}

/** Runs in the page. */
function topLeftOf(picture: HTMLCanvasElement) {
  const context = document.createElement('canvas').getContext('2d');
  context.drawImage(picture, 0, 0, 40, 40);
  return [...context.getImageData(10, 10, 1, 1).data];
}

for (const engine of ENGINE_NAMES) {
  test.describe(engine, () => {
    test.use({ engine });

    test('takes a HEIC and a PDF upright, and makes a picture for phpBB', async ({ server, other }) => {
      test.slow();
      await other.goto(server.address);
      await other.find('li img');
      for (const bytes of [PHONE_HEIC, quarteredPdf(90)]) {
        await other.evaluate(dropFile, [...bytes]);
        const photo = await other.find('canvas', 'The mural on paper');
        await expect.poll(async () => isNear(await other.evaluate(topLeftOf, photo), QUARTERS[2])).toBe(true);
        await other.tap('Close');
      }

      await other.evaluate(() => location.assign('#/campaign/sample'));
      await other.tap('Share');
      await other.tap('phpBB');
      await other.find('[role="dialog"] [role="status"]', /JPEG · (1,[4-9]|2,\d)\d\d × .* px · [\d.]+ KiB/);
    });
  });
}
