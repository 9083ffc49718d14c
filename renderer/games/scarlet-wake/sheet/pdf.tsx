import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { View } from '../../../../shared/games/scarlet-wake/view.ts';
import { savePdf } from '../../../desktop/print.ts';
import solidCss from '../dice/solid.css?inline';
import { CharacterSheet } from './character-sheet.tsx';
import sheetCss from './sheet.css?inline';

const BORROWED = ['--scarlet', '--pitch', '--heading', '--story', '--controls'];
const TYPE_PX = { usual: 16, small: 11, least: 5 };

/** As wide as Letter and as tall as A4, so that it prints on either at full size. */
const PAGE_CSS = `
@page { size: 279mm 210mm; margin: 9mm; }
body { margin: 0; }
.page { --bone: #fff; width: 261mm; height: 191mm; break-inside: avoid; print-color-adjust: exact; }
.page > .pc-sheet { min-height: 100%; }
.page .pc-sheet-halves { padding: 0.9em 0 0; }
.crowded .pc-sheet-notes { white-space: normal; }`;

function pageOf(view: View, seat: number, title: string): HTMLElement {
  const drawn = document.createElement('div');
  const root = createRoot(drawn);
  flushSync(() => root.render(<CharacterSheet view={view} seat={seat} title={title} />));
  const page = document.createElement('div');
  page.className = 'page';
  page.append(...drawn.cloneNode(true).childNodes);
  root.unmount();
  return page;
}

/** Sets the type smaller until the sheet fits its page, and gives whether it does. */
function shrink(page: HTMLElement, least: number): boolean {
  for (let size = TYPE_PX.usual; size >= least; size -= 0.5) {
    page.style.fontSize = `${size}px`;
    if (page.scrollHeight <= page.clientHeight) return true;
  }
  return false;
}

/** Notes lose their line breaks before the type gets hard to read. */
function fit(page: HTMLElement): void {
  page.classList.remove('crowded');
  if (shrink(page, TYPE_PX.small)) return;
  page.classList.add('crowded');
  shrink(page, TYPE_PX.least);
}

/** Lays the pages out unseen, under the printed styles alone. */
async function fitAll(pages: HTMLElement[], css: string): Promise<void> {
  const bench = Object.assign(document.createElement('div'), { className: 'visually-hidden', inert: true });
  bench.style.whiteSpace = 'normal';
  const styles = new CSSStyleSheet();
  styles.replaceSync(css);
  const shadow = bench.attachShadow({ mode: 'open' });
  shadow.adoptedStyleSheets = [styles];
  shadow.append(...pages);
  document.body.append(bench);
  // The first fitting makes the fonts load.
  pages.forEach(fit);
  await document.fonts.ready;
  pages.forEach(fit);
  bench.remove();
}

/** Saves the sheets of these seats, a page each. `title` is the game's, and `whose` ends the file's name. */
export async function saveSheets(view: View, seats: number[], title: string, whose: string): Promise<void> {
  const theme = getComputedStyle(document.documentElement);
  const borrowed = BORROWED.map((name) => `${name}: ${theme.getPropertyValue(name)};`).join(' ');
  const css = `:root { ${borrowed} }\n${solidCss}${sheetCss}${PAGE_CSS}`;
  const pages = seats.map((seat) => pageOf(view, seat, title));
  await fitAll(pages, css);
  await savePdf({ title: `${title} - ${whose}`, css, body: pages.map((page) => page.outerHTML).join('') });
}
