import { once } from 'node:events';
import { createServer, type IncomingMessage, request } from 'node:http';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';

/** Null for any other name. */
function tableOf(message: IncomingMessage) {
  const match = /^(?:\w+:\/\/)?table\.test:(\d+)(.*)$/.exec(message.url);
  return match && { host: '127.0.0.1', port: Number(match[1]), path: match[2] };
}

/** A browser drops its connections as it pleases. */
const letGo = () => {};

/**
 * A proxy to which `table.test` is loopback, and which refuses every other name. A page under that name is no secure
 * context, as on a real network, and WebKit has no setting that maps a name.
 */
export async function openLan() {
  const server = createServer((asked, answer) => {
    const table = tableOf(asked);
    if (!table) return answer.destroy();
    const onward = request({ ...table, method: asked.method, headers: asked.headers }, (given) => {
      pipeline(given, answer.writeHead(given.statusCode, given.headers)).catch(letGo);
    });
    asked.pipe(onward).on('error', () => answer.destroy());
  });
  server.on('connect', (asked, browser: Duplex) => {
    const table = tableOf(asked);
    if (!table) return browser.destroy();
    browser.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(browser, connect(table.port, table.host), browser).catch(letGo);
  });
  // WebKit asks for a socket as it asks for a page.
  server.on('upgrade', (asked, browser: Duplex) => {
    const table = tableOf(asked);
    if (!table) return browser.destroy();
    const host = connect(table.port, table.host);
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    host.write(`GET ${table.path} HTTP/1.1\r\n${headers.join('')}\r\n`);
    pipeline(browser, host, browser).catch(letGo);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { proxy: `127.0.0.1:${server.address().port}`, close: () => server.close() };
}
