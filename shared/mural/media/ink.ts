import { lerp } from '../geometry.ts';
import { noiseAt } from '../grain/noise.ts';
import { bandsOf, ramp } from '../ink/bands.ts';
import { leanOf, type Medium } from './medium.ts';

/** A reed pen: a dense line whose edge follows the tooth, and which runs dry when it is light or laid on its side. */
export const INK: Medium = {
  opacity: 1,
  widest: 2.25,
  widestAtEase: 1.12,
  bleed: 0.17,
  stride: 1.2,
  width(touch) {
    const { pressure, fromStart, toEnd, phase } = touch;
    const waver = 1 + 0.11 * noiseAt(fromStart / 3, phase, 1);
    // A dab has no room to taper.
    const tail = lerp(1, 0.6 + 0.4 * ramp(toEnd, 0, 2.5), ramp(fromStart, 1, 4));
    return (0.3 + 0.7 * pressure) * waver * tail * (1 + leanOf(touch));
  },
  load: (touch) => touch.pressure * (1 - 0.75 * leanOf(touch)),
  coats: ({ spine, tolerance, opacity }) => [
    { rings: bandsOf(spine, tolerance, ({ radius }) => radius + Math.min(0.6, radius * 0.15)), grain: 'half', opacity },
    {
      rings: bandsOf(spine, tolerance, ({ radius, load }) => radius * (0.3 + 0.56 * ramp(load, 0.05, 0.42))),
      grain: 'dense',
      opacity,
    },
  ],
};
