// The land that runs under every terrain, in the sheet's own coordinates.

import type { Shape } from '../../../../../../shared/mural/art.ts';
import { lerp } from '../../../../../../shared/mural/geometry.ts';
import { dots, line, shape, weathered } from '../../../../../../shared/mural/sketch/draw.ts';
import { frame, newPad, type Pad } from '../../../../../../shared/mural/sketch/pad.ts';
import { leaf, type Spot, times } from '../../../../../../shared/mural/sketch/paths.ts';
import type { Work } from '../../../../../../shared/work.ts';
import { columnWidth, FRAME, LEVEL, MIDDLE } from '../plan.ts';
import { HAND } from './palette.ts';
import { shapingWithin } from './plot.ts';
import { downTo, rolling, strewn, tufts } from './props/lines.ts';
import { deep, pale, soft } from './props/paints.ts';

const [FROM, TO] = [FRAME.minX - 20, FRAME.maxX + 20];
const HEM = 16;

function distance(pad: Pad): void {
  const far = rolling(pad, FROM, TO, 742, 34, 120);
  shape(pad, downTo(far, FROM, LEVEL.ground), pale('water'));
  const near = rolling(pad, FROM, TO, 796, 26, 170);
  shape(pad, downTo(near, FROM, LEVEL.ground), { tint: 0.6, outline: 0 });
  shape(pad, downTo(rolling(pad, FROM, TO, 850, 16, 210), FROM, LEVEL.ground + 20), { tint: 0.46, outline: 0 });
}

function meadow(pad: Pad): void {
  const brow = rolling(pad, FROM, TO, LEVEL.ground, 4, 140);
  shape(pad, downTo(brow, FROM, LEVEL.register), { tint: 0.28, outline: 0 });
  line(pad, brow);
  const swell = rolling(pad, FROM, TO, 975, 18, 130);
  shape(pad, downTo(swell, FROM, LEVEL.register), { outline: 0 });
  line(pad, swell, { weight: 0.7 });
  const middle = frame(pad, { x: MIDDLE });
  tufts(middle, strewn(pad, MIDDLE - FRAME.minX, [940, 1_012], 110));
  dots(middle, strewn(pad, MIDDLE - FRAME.minX, [932, 1_006], 70), 4, deep('bone'));
}

/** A stitched hem, which closes the land and heads the register. */
function hem(pad: Pad): void {
  const top = LEVEL.register - 2;
  shape(pad, `M${FROM} ${top}H${TO}v${HEM}H${FROM}Z`, deep('bark', 1));
  dots(
    pad,
    times(92, (share): Spot => [lerp(FROM, TO, share), top + HEM / 2]),
    3.6,
    deep('sand'),
  );
}

/** A slim sprig between two columns of the register. */
function divider(pad: Pad): void {
  line(pad, 'M0 0V-270', soft('bark'));
  const leaves = times(9, (share, index) => leaf([0, -14 - share * 228], [index % 2 ? 13 : -13, -42 - share * 228], 9));
  shape(pad, leaves.join(''), deep('olive', 0));
  shape(pad, leaf([0, -266], [0, -298], 13), deep('gold', 0.5));
}

export function land({ seed, slots }: { seed: number; slots: number }): Work<Shape[]> {
  const pad = newPad(seed + 1, HAND);
  weathered(
    pad,
    () => {
      distance(pad);
      meadow(pad);
    },
    0.6,
  );
  hem(pad);
  for (let column = 1; column < slots; column++) {
    divider(frame(pad, { x: FRAME.minX + column * columnWidth(slots), y: FRAME.maxY - 20 }));
  }
  return shapingWithin(pad, FRAME);
}
