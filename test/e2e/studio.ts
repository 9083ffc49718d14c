import { test as base, expect } from './harness/index.ts';

/** The open mural as an artist meets it: what is on the screen, and what the host has stored. */
export function studioOf(app) {
  const skin = () => app.page.getByRole('application', { name: 'SKIN' });
  const button = (name) => app.page.getByRole('button', { name, exact: true });

  async function settled() {
    await app.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await expect(skin()).toHaveAttribute('aria-busy', 'false');
  }

  async function stored() {
    await settled();
    await expect(app.page.getByText(/^(Saved|Draft kept)$/)).toBeAttached();
    return (await app.call('table.open', { campaign: app.page.url().split('/').at(-1) })).mural;
  }

  /** The finished mural's pixels along a line of the page, as [red, green, blue]. */
  async function pixels(points) {
    await settled();
    return skin().evaluate((element, points) => {
      const canvas = element.querySelector('canvas');
      const { left, top, width } = canvas.getBoundingClientRect();
      const ratio = canvas.width / width;
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
      copy.drawImage(canvas, 0, 0);
      return points.map(({ x, y }) =>
        [...copy.getImageData((x - left) * ratio, (y - top) * ratio, 1, 1).data].slice(0, 3),
      );
    }, points);
  }

  const inked = async (...points) => (await pixels(points)).map(([, green]) => green < 130);

  return {
    skin,
    button,
    settled,
    stored,
    pixels,
    inked,
    marks: async () => (await stored()).marks,
    /** How many pixels of ink an upright line through a point crosses. */
    thickness: async ({ x, y }) =>
      (await inked(...Array.from({ length: 81 }, (_, step) => ({ x, y: y + step - 40 })))).filter(Boolean).length,
    /** Where a point of the sheet is on the page, while the whole hide is in view. */
    async onPage({ x, y }) {
      const [{ sheet }, box] = [await stored(), await skin().boundingBox()];
      const scale = Math.min(box.width / (sheet.maxX - sheet.minX + 16), box.height / (sheet.maxY - sheet.minY + 16));
      return {
        x: box.x + box.width / 2 + (x - (sheet.minX + sheet.maxX) / 2) * scale,
        y: box.y + box.height / 2 + (y - (sheet.minY + sheet.maxY) / 2) * scale,
      };
    },
    /** For what Chromium's input cannot say: the eraser end, a lost release, coalesced samples. */
    dispatch: (...events) =>
      skin().evaluate((element, events) => {
        const eventOf = ({ type, x, y, coalesced = [], ...rest }) =>
          new PointerEvent(type, {
            pointerType: 'pen',
            pointerId: 77,
            bubbles: true,
            pressure: 0.5,
            clientX: x,
            clientY: y,
            coalescedEvents: coalesced.map((inner) => eventOf({ type, ...inner })),
            ...rest,
          });
        for (const event of events) element.dispatchEvent(eventOf(event));
      }, events),
    /** Takes a medium from the picker, while a painting tool is in hand. */
    async takeBrush(name) {
      await app.page.getByRole('group', { name: 'Tools' }).getByRole('button', { pressed: true }).click();
      await app.page.getByRole('group', { name: 'Brushes' }).getByRole('button', { name, exact: true }).click();
      await app.page.keyboard.press('Escape');
    },
    async keys(...keys) {
      for (const key of keys) await app.page.keyboard.press(key);
    },
  };
}

/** A test that starts on a Blank SKIN. */
export const test = base.extend({
  studio: async ({ app }, use) => {
    const studio = studioOf(app);
    await studio.button('Blank SKIN').click();
    await studio.settled();
    await use(studio);
  },
});

export function ring(centre, radius, count, more = {}) {
  return Array.from({ length: count + 1 }, (_, step) => {
    const angle = (2 * Math.PI * step) / count;
    return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle), ...more };
  });
}
