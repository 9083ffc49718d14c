import { randomUUID } from 'node:crypto';
import { BrowserWindow, session } from 'electron';
import { z } from 'zod';
import { messageOf, ok, parse, type Result, refuse } from '../../shared/result.ts';
import { SAFE_PREFERENCES } from './lockdown.ts';
import { SCHEME } from './scheme.ts';

const PARTITION = 'print';
const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:",
};
const pageSchema = z.string().max(200_000_000, 'A page to print is at most 200 MB');

/** By address. A `data:` address could not hold a page with pictures. */
const pages = new Map<string, string>();

function servePages(): void {
  const { protocol } = session.fromPartition(PARTITION);
  if (protocol.isProtocolHandled(SCHEME)) return;
  protocol.handle(SCHEME, ({ url }) => new Response(pages.get(url), { headers: HEADERS }));
}

/** Prints a page in a hidden window. The page's own `@page` rule sets the paper. */
export async function printPdf(request: unknown): Promise<Result<Uint8Array>> {
  const html = parse(pageSchema, request, 'That page');
  if (!html.ok) return html;
  servePages();
  const address = `${SCHEME}://print/${randomUUID()}`;
  pages.set(address, html.value);
  const webPreferences = { ...SAFE_PREFERENCES, partition: PARTITION, javascript: false };
  const window = new BrowserWindow({ show: false, webPreferences });
  try {
    await window.loadURL(address);
    const options = { printBackground: true, preferCSSPageSize: true, generateTaggedPDF: true };
    return ok(await window.webContents.printToPDF({ ...options, generateDocumentOutline: true }));
  } catch (error) {
    return refuse(`The PDF could not be made: ${messageOf(error)}.`);
  } finally {
    pages.delete(address);
    window.destroy();
  }
}
