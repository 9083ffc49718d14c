import { once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../../electron/server/server.ts';
import { unwrap } from '../../fixtures/client.ts';
import { emptyFolder } from '../../fixtures/home.ts';
import { dial, openTable } from '../../fixtures/lan.ts';
import { damaged, runs } from '../../fixtures/mangle.ts';

function handshake(host: string) {
  const headers = ['Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13'];
  const lines = ['GET /socket?key=k HTTP/1.1', `Host: ${host}`, ...headers, `Sec-WebSocket-Key: ${'A'.repeat(22)}==`];
  return Buffer.from(`${lines.join('\r\n')}\r\n\r\n`);
}

/** A short frame whose mask changes nothing. `first` holds its flags and its kind. */
function frame(first: number, payload: Uint8Array) {
  return Buffer.concat([Buffer.of(first, 0x80 | payload.length, 0, 0, 0, 0), payload]);
}

const ping = Buffer.from(JSON.stringify({ ref: 1, call: 'ping', params: {} }));
const frames = fc.oneof(
  damaged(frame(0x81, ping)),
  fc.tuple(fc.nat(255), damaged(ping)).map((parts) => frame(...parts)),
  fc.tuple(fc.constantFrom(0x01, 0x80, 0x81, 0x82, 0x88, 0x89), fc.uint8Array()).map((parts) => frame(...parts)),
  // It claims to be longer than any limit.
  fc.constant(Buffer.of(0x81, 0xff, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0)),
);

test.each(['devices', 'the host’s browser'])(
  'the server for %s outlasts mangled handshakes and frames',
  async (whom) => {
    const table = await openTable();
    const server = unwrap(await startServer(table.host, { renderer: emptyFolder(), port: 0, key: 'k' }));
    onTestFinished(server.close);
    const port = Number(whom === 'devices' ? table.port : new URL(server.address).port);
    const host = `127.0.0.1:${port}`;
    const before = table.store.db.serialize();

    const openings = fc.oneof(fc.constant(handshake(host)), damaged(handshake(host)));
    const property = fc.asyncProperty(openings, fc.array(frames, { maxLength: 3 }), async (opening, rest) => {
      const stream = connect(port, '127.0.0.1');
      await once(stream, 'connect');
      stream
        .on('error', () => stream.destroy())
        .resume()
        .end(Buffer.concat([opening, ...rest]));
      await new Promise((resolve) => stream.on('close', resolve));
    });
    await fc.assert(property, runs(60));

    const device = await dial(port, { path: '/socket?key=k', headers: { host, origin: `http://${host}` } });
    expect(await device.call('ping')).toEqual({ ok: true, value: null });
    expect(table.store.db.serialize().equals(before)).toBe(true);
  },
);
