// Each has its foot at the origin, and is about 100 tall.
import { dots, line, shade, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import type { Pad } from '../../../../../../../shared/mural/sketch/pad.ts';
import { leaf, limb, lobed, oval, type Spot, times } from '../../../../../../../shared/mural/sketch/paths.ts';
import { PALETTE } from '../palette.ts';
import { deep, SHADOW, soft } from './paints.ts';

export function bush(pad: Pad, paint = deep('pine')): void {
  const body = shape(pad, lobed([0, -42], 70, 48, 9, pad.random), paint);
  shade(pad, oval([24, 0], 70, 34), { ...SHADOW, inside: body });
  const sprigs = times(5, (share, index) => {
    const [x, y] = [share * 84 - 42, index % 2 ? -52 : -28];
    return leaf([x * 0.8, y], [x * 1.1, y - 24], 11);
  });
  shape(pad, sprigs.join(''), soft('olive', 0));
}

/** A tall tree whose crown is high enough to leave the ground beneath it clear. */
export function broadleaf(pad: Pad, paint = deep('pine')): void {
  const sway = pad.random(-3, 3);
  shape(pad, `M-6 0Q-2-4 ${sway - 2.4}-28L-9-52H-6L${sway}-40L6-54H9L${sway + 2.4}-28Q2-4 6 0Z`, deep('bark'));
  const crown = shape(pad, lobed([0, -71], 21, 29, 11, pad.random), paint);
  shade(pad, oval([13, -52], 18, 26), { ...SHADOW, inside: crown });
  const leaves = [-54, -64, -74, -84].flatMap((y, row) =>
    times(row % 3 ? 3 : 2, (share) => {
      const x = (share - 0.5) * (row % 3 ? 21 : 12);
      return leaf([x * 0.8, y + 2], [x * 1.2, y - 7], 4);
    }),
  );
  shape(pad, leaves.join(''), paint.color === PALETTE.pine ? soft('olive', 0) : deep('pine', 0));
}

/** The outline of a fir, for near or far. */
export function firAt(x: number, y: number, height: number): Spot[] {
  const edge = (side: number): Spot[] =>
    [0.12, 0.32, 0.52, 0.72].flatMap((up): Spot[] => [
      [x + side * height * 0.22 * (1.05 - up), y - height * up],
      [x + side * height * 0.12 * (0.9 - up), y - height * (up + 0.19)],
    ]);
  return [...edge(-1), [x, y - height], ...edge(1).reverse()];
}

export function conifer(pad: Pad): void {
  shape(pad, 'M-3 0L-2-16H2L3 0Z', deep('bark'));
  const body = shape(pad, firAt(0, 0, 100), deep('pine'));
  shape(pad, 'M0-100V0H-30V-100Z', { ...soft('pine', 0), inside: body });
  line(pad, firAt(0, 0, 100).slice(0, 9), { weight: 0.9, blunt: true });
}

export function cypress(pad: Pad): void {
  shape(pad, 'M-2 0V-14H2V0Z', deep('bark'));
  shape(pad, `M0-9C-19-12-11-66 ${pad.random(-3, 3)}-100C11-66 19-12 0-9Z`, deep('pine'));
  line(
    pad,
    times(
      5,
      (share) => `M${share * 2 - 6} ${-28 - share * 42}L0 ${-20 - share * 44}L${6 - share * 2} ${-28 - share * 42}`,
    ).join(''),
    soft('olive'),
  );
}

export function palm(pad: Pad): void {
  const lean = pad.random(-7, 7);
  shape(pad, limb(`M0-2Q${-lean}-44 ${lean}-82`, 7, 4.5, 3.6), soft('bark'));
  line(
    pad,
    times(7, (share) => `M${lean * (share * share * 1.7 - share * 1.1) - 2.4} ${-10 - share * 58}h5`).join(''),
    { weight: 0.7 },
  );
  const tips: Spot[] = [
    [-20, 20],
    [20, 20],
    [-29, 3],
    [29, 3],
    [-20, -14],
    [20, -14],
    [2, -19],
  ];
  tips.forEach(([x, y], index) => {
    shape(
      pad,
      leaf([lean, -82], [lean + x, y - 82], 6.5, x < 0 ? 5 : -5),
      index % 4 < 2 ? deep('pine') : deep('olive'),
    );
  });
  dots(
    pad,
    [
      [lean - 2.5, -78],
      [lean + 2.5, -77],
    ],
    2.4,
    deep('clay'),
  );
}

export function deadTree(pad: Pad): void {
  const boughs =
    'L-5-40L-19-56L-27-57L-19-60L-22-76L-15-61L-3-52L-5-72L-12-88L-2-76L4-100L3-70L4-56L14-68L15-86L18-70L28-76L17-63L5-42';
  shape(pad, `M-10 0Q-3-8-4-24${boughs}Q3-8 10 0Z`, deep('char', 0.6));
}

export function toadstool(pad: Pad, paint = deep('clay')): void {
  shape(pad, 'M-14 0L-9-56H9L14 0Z', deep('bone', 0.7));
  shape(pad, 'M-50-50C-44-112 44-112 50-50Q0-40-50-50Z', paint);
  dots(
    pad,
    [
      [-24, -64],
      [0, -80],
      [23, -63],
    ],
    8,
    deep('bone'),
  );
}

/** Ears of grain on their stalks, drawn all at once. */
export function wheat(pad: Pad, feet: Spot[], height: number): void {
  const stalks = feet.map(([x, y]) => ({
    x,
    y,
    top: y - height * pad.random(0.85, 1.1),
    lean: pad.random(0, 0.14) * height,
  }));
  line(
    pad,
    stalks.map(({ x, y, top, lean }) => `M${x} ${y}Q${x} ${(y + top) / 2} ${x + lean * 0.6} ${top + 24}`).join(''),
    deep('bark'),
  );
  shape(
    pad,
    stalks.map(({ x, top, lean }) => leaf([x + lean * 0.5, top + 34], [x + lean, top], 12)).join(''),
    soft('gold', 0.6),
  );
}
