import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import axe from 'axe-core';
import { expect, type Page } from 'playwright/test';
import type { Size } from './app.ts';

/** A small laptop, the same at 200% zoom, and a tablet held upright. */
const SIZES: Record<string, Size> = {
  small: { width: 1280, height: 720 },
  zoomed: { width: 640, height: 360 },
  portrait: { width: 800, height: 1280 },
};

/** Runs in the page. */
function partsOf(selector: string) {
  const dialogs = [...document.querySelectorAll('.dialog, .popover')];
  return dialogs.length > 0 ? dialogs.slice(-1) : [...document.querySelectorAll(selector)];
}

/** Runs in the page. */
async function seriousFindings(parts: Element[]) {
  await document.fonts.ready;
  // Half-faded text would be taken for faint text.
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  const { violations } = await window.axe.run(parts, { resultTypes: ['violations'], preload: false, iframes: false });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    );
}

/** Runs in the page. */
async function layoutFaults(parts: Element[]) {
  await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
  // A popover follows its button, which a smaller window may have scrolled away.
  document.querySelector('[aria-haspopup][aria-expanded=true]')?.scrollIntoView({ block: 'nearest' });
  const SLACK = 2;
  /** Only a strip may scroll sideways, and a pane must have room to show what it scrolls. */
  const [TALLEST_STRIP, LEAST_PANE] = [130, 88];
  const CONTROL = 'button, input, textarea, select, summary, a[href]';
  const nameOf = (one: Element) =>
    `${one.localName}.${one.classList[0] ?? ''} "${(one.ariaLabel ?? one.textContent).slice(0, 30)}"`;
  const scrolls = (overflow: string) => overflow === 'auto' || overflow === 'scroll';

  /** The first box round it that hides a part of it, where no scrolling would bring that part into view. */
  function cutter(element: Element) {
    const box = element.getBoundingClientRect();
    const free = { x: false, y: false };
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp, maskImage } = getComputedStyle(outer);
      if (textOverflow === 'ellipsis' || webkitLineClamp !== 'none' || maskImage !== 'none') return null;
      const { left, right, top, bottom } = outer.getBoundingClientRect();
      free.x ||= scrolls(overflowX);
      free.y ||= scrolls(overflowY);
      if (!free.x && overflowX !== 'visible' && (box.left < left - SLACK || box.right > right + SLACK)) return outer;
      if (!free.y && overflowY !== 'visible' && (box.top < top - SLACK || box.bottom > bottom + SLACK)) return outer;
    }
    return null;
  }

  function faultOf(element: Element) {
    const { overflowX, overflowY, textOverflow } = getComputedStyle(element);
    const isTooWide = element.scrollWidth > element.clientWidth + SLACK;
    const isTooTall = element.scrollHeight > element.clientHeight + SLACK;
    if (isTooWide && scrolls(overflowX) && element.clientHeight > TALLEST_STRIP) return 'scrolls sideways';
    if (element.matches('textarea')) return null;
    if (isTooTall && scrolls(overflowY) && element.clientHeight < LEAST_PANE) return 'has no room';
    if (isTooWide && element.matches('button, h1, h2, h3, p') && textOverflow !== 'ellipsis') return 'spills over';
    const hasWords = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const outer = (hasWords || element.matches(CONTROL)) && cutter(element);
    return outer ? `is cut off by ${nameOf(outer)}` : null;
  }

  return parts
    .flatMap((part) => [part, ...part.querySelectorAll('*')])
    .filter((one) => one instanceof HTMLElement && one.checkVisibility() && !one.closest('.visually-hidden, .skin'))
    .flatMap((element) => {
      const fault = faultOf(element);
      return fault ? [`${nameOf(element)} ${fault}`] : [];
    });
}

/** Runs in the page. A mural that keeps its size is not painted again, which would take most of an audit's time. */
async function holdMural(isHeld: boolean) {
  await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
  const skin = document.querySelector<HTMLElement>('.skin');
  const { width, height } = skin && isHeld ? getComputedStyle(skin) : { width: '', height: '' };
  if (skin) Object.assign(skin.style, { width, height });
}

/**
 * Expects no serious or critical finding from axe, and nothing cut off or spilling over. The window is tried at each
 * of `SIZES`, and a browser's tab at its own. `SERIPHIN_SHOTS` names a folder for a screenshot of each.
 * It looks at the topmost dialog if there is one, and otherwise `within` a selector.
 */
export async function audit(page: Page, screen: string, within = 'html') {
  const parts = await page.evaluateHandle(partsOf, within);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  expect.soft(await parts.evaluate(seriousFindings), `axe on ${screen}`).toEqual([]);

  const folder = process.env.SERIPHIN_SHOTS;
  if (folder) await mkdir(folder, { recursive: true });
  const cdp = await page.context().newCDPSession(page);

  async function look(size: string) {
    if (folder) {
      await parts.evaluate(layoutFaults);
      await expect(page.locator('[aria-busy=true]:visible')).toHaveCount(0);
      await writeFile(join(folder, `${size} ${screen}.png`), (await cdp.send('Page.captureScreenshot')).data, 'base64');
    }
    await expect
      .configure({ soft: true })
      .poll(() => parts.evaluate(layoutFaults), { message: `${screen}, ${size}`, timeout: 5_000 })
      .toEqual([]);
  }

  if (page.viewportSize()) return look('device');
  if (!folder) await page.evaluate(holdMural, true);
  for (const [name, size] of Object.entries(SIZES)) {
    await cdp.send('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor: 0, mobile: false });
    await look(name);
  }
  await cdp.send('Emulation.clearDeviceMetricsOverride');
  await page.evaluate(holdMural, false);
}
