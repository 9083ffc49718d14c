import type { ReactElement } from 'react';
import { encode } from 'uqr';

/** The blank margin that a reader needs, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ text }: { text: string }): ReactElement {
  const { data, size } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr-code" role="img" aria-label="QR code" viewBox={`0 0 ${size} ${size}`}>
      <path d={modules.join('')} shapeRendering="crispEdges" />
    </svg>
  );
}
