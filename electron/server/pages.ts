import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

export interface Page {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | string;
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  'media-src blob:',
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "connect-src 'self' blob: data:",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** The bundler's names are plain, so a path with an escape, a backslash or a leading dot is none of ours. */
const BUNDLED_PATH = /^(\/[\w-][\w.-]*)+$/;

/** The worker that reads scans and phones' photos. No other script may run WebAssembly. */
const DECODER = /^\/assets\/photo-worker-[\w-]+\.js$/;

function policyFor(path: string, socket?: string): string {
  if (DECODER.test(path)) return POLICY.replace("script-src 'self'", "$& 'wasm-unsafe-eval'");
  // To an older Safari, 'self' does not cover the page's own socket.
  return socket ? `${POLICY} ${socket}` : POLICY;
}

function page(status: number, type: string, body: Page['body'], policy = POLICY): Page {
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': policy,
    'X-Content-Type-Options': 'nosniff',
    // The address holds the key.
    'Referrer-Policy': 'no-referrer',
    'Cache-Control': 'no-cache',
  };
  return { status, headers, body };
}

export function plainPage(status: number, text: string): Page {
  return page(status, 'text/plain; charset=utf-8', `${text}\n`);
}

/** One file of the renderer's bundle, as both the window and a browser are given it. */
export async function readPage(bundle: string, pathname: string, socket?: string): Promise<Page> {
  const path = pathname === '/' ? '/index.html' : pathname;
  const type = TYPES[extname(path)];
  const body = type && BUNDLED_PATH.test(path) ? await readFile(join(bundle, path)).catch(() => null) : null;
  return type && body ? page(200, type, body, policyFor(path, socket)) : plainPage(404, 'Seriphin has no such page.');
}
