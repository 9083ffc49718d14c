/** docs/security.md states these. */
export const LIMITS = {
  /** Bytes in one message from a device that is not admitted. */
  strangerMessage: 2048,
  sockets: { all: 64, perAddress: 16 },
  /** Sockets, and the connections that fetch the page. */
  streams: { all: 256, perAddress: 96 },
  knocks: 12,
  devices: 24,
  /** Points that a connection starts with and can save up, and how many it gains. */
  rate: {
    admitted: { most: 4000, perSecond: 200 },
    outside: { most: 40, perSecond: 2 },
  },
  /** A message costs a point more for each of these. */
  charactersPerPoint: 16_384,
  /** Bytes that may wait for a slow reader, beyond the largest message that it was sent. */
  unread: 32 * 1024 * 1024,
  heartbeatMs: 5000,
  /** Heartbeats that a device may miss, and that a stranger may stay for without knocking. */
  silentBeats: 3,
  strangerBeats: 60,
  /** How long strokes are still taken from a device that has learnt that the pen has passed on. */
  graceMs: 60_000,
};
