const MAX_STEM_BYTES = 200;
const FORBIDDEN = /[\p{Cc}\p{Bidi_Control}<>:"/\\|?*]+/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Makes a name that came from a player's title into one file name that every system accepts. */
export function safeFileName(name: string): string {
  const extension = /\.[a-z0-9]{1,10}$/i.exec(name)?.[0] ?? '';
  const plain = name.slice(0, name.length - extension.length).replace(FORBIDDEN, ' ');
  // encodeInto stops before a character that does not fit.
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(MAX_STEM_BYTES));
  const stem =
    plain
      .slice(0, read)
      .replace(/^[\s.]+|[\s.]+$/g, '')
      .replace(/\s+/g, ' ') || 'Untitled';
  return `${WINDOWS_DEVICE.test(stem) ? '_' : ''}${stem}${extension}`;
}
