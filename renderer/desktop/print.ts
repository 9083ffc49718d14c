import { escapeXml } from '../../shared/mural/svg.ts';
import { toast } from '../ui/toasts.tsx';
import { saveFile } from './save-file.ts';

/** A page to print. `body` is HTML, in which its writer has escaped every player's text; pictures are `data:` addresses. */
export interface Printable {
  title: string;
  css: string;
  body: string;
}

export function dataAddress(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

async function embedded({ style, parentStyleSheet }: CSSFontFaceRule): Promise<string> {
  const [, path = ''] = /url\("([^"]*)"\)/.exec(style.getPropertyValue('src')) ?? [];
  const font = await (await fetch(new URL(path, parentStyleSheet?.href ?? location.href))).blob();
  const traits = ['font-family', 'font-style', 'font-weight', 'unicode-range'].map(
    (name) => `${name}: ${style.getPropertyValue(name)};`,
  );
  return `@font-face { ${traits.join(' ')} src: url("${await dataAddress(font)}"); }`;
}

/** The page with the app's fonts inside it: Cinzel, Alegreya and Alegreya Sans. */
async function wholePage({ title, css, body }: Printable): Promise<string> {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const fonts = await Promise.all(rules.filter((rule) => rule instanceof CSSFontFaceRule).map(embedded));
  const head = `<meta charset="utf-8"><title>${escapeXml(title)}</title><style>${fonts.join('\n')}\n${css}</style>`;
  return `<!doctype html><html lang="en"><head>${head}</head><body>${body}</body></html>`;
}

function printInBrowser(html: string): void {
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-same-origin', 'allow-modals');
  frame.className = 'visually-hidden';
  frame.srcdoc = html;
  frame.onload = async () => {
    await frame.contentDocument?.fonts.ready;
    window.addEventListener('pointerdown', () => frame.remove(), { once: true });
    frame.contentWindow?.print();
  };
  document.body.append(frame);
}

/** Saves a page as a PDF named for its title. A browser shows its own print dialog instead. */
export async function savePdf(page: Printable): Promise<void> {
  const html = await wholePage(page);
  if (!window.seriphin) return printInBrowser(html);
  const pdf = await window.seriphin.printPdf(html);
  if (pdf.ok) await saveFile(`${page.title}.pdf`, pdf.value);
  else toast(pdf.reason);
}
