import { protocol } from 'electron';
import { plainPage, readPage } from '../server/pages.ts';

export const SCHEME = 'app';
const HOST = 'seriphin';
export const APP_ADDRESS = `${SCHEME}://${HOST}/`;

/** Electron accepts this only before the app is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

/** Nothing is served until `ready`, so that a page never calls a host that is not there. */
export function serveScheme(bundle: string, ready: () => Promise<void>): void {
  protocol.handle(SCHEME, async (request) => {
    await ready();
    const { host, pathname } = new URL(request.url);
    const { body, ...init } = host === HOST ? await readPage(bundle, pathname) : plainPage(404, 'No such host.');
    return new Response(body, init);
  });
}
