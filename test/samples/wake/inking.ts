// The Wake's manner: flat black, white and red, cut with a brush. A face is drawn about the origin, eyes at y = -34.
import { pathToLines } from '../../../shared/mural/path-data.ts';
import { INKS } from '../../../shared/mural/pigments.ts';
import { at, box, brush, fill, joined, oval, pen, type Sketch, shape } from '../sketch.ts';

export const { black, white, scarlet, blood, smoke, ash } = INKS;

/** Half the sides of a panel, within its frame. */
export const PANEL = { x: 191, y: 166 };
export const TALL = { x: 191, y: 408 };
export const HERO = { x: 219, y: 164 };
type Reach = typeof PANEL;

export function solid(d: string, color: string = black): Sketch {
  return fill(d, color);
}

export function flick(d: string, size = 4, color: string = black): Sketch {
  return brush(d, size, color);
}

export function cut(d: string, color: string = white, size = 5, line: string = black): Sketch {
  return shape(d, color, size, line);
}

export function both(...sketch: Sketch[]): Sketch {
  return [sketch, at(0, 0, sketch, -1)];
}

/** The closed curve of a right half and its mirror image. `left` narrows the mirrored half, or folds it over. */
export function whole(half: string, left = 1): string {
  const points = pathToLines(half, 7).flat();
  const ring = [...points, ...points.toReversed().map(({ x, y }) => ({ x: -x * left, y }))];
  return `M${ring.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}z`;
}

export function ground({ x, y }: Reach, color: string): Sketch {
  return solid(box(-x, -y, 2 * x, 2 * y), color);
}

/** Wedges from a point out to the panel's edges. */
export function rays(reach: Reach, y: number, count: number, share: number, color: string): Sketch {
  const edge = (turn: number): string => {
    const [across, down] = [Math.cos(turn * 2 * Math.PI), Math.sin(turn * 2 * Math.PI)];
    const far = Math.min(reach.x / Math.abs(across), (reach.y - Math.sign(down) * y) / Math.abs(down));
    return `${(far * across).toFixed(1)} ${(y + far * down).toFixed(1)}`;
  };
  return solid(
    joined(count, (ray) => `M0 ${y} ${edge((ray + 0.3) / count)} ${edge((ray + 0.3 + share) / count)}z`),
    color,
  );
}

/** A tongue of flame 100 high, from the middle of its foot. */
export const FLAME =
  'M0 0C-30 0-36-30-22-52C-20-42-16-38-12-36C-18-62-4-82 8-100C6-74 22-66 22-48C26-52 28-58 28-62C42-34 32 0 0 0z';

export const JAWS = {
  fine: 'M0-112C38-112 58-86 58-44C58-6 40 34 14 52Q7 57 0 57',
  square: 'M0-116C44-116 64-88 64-46L66 6Q64 44 34 62Q18 68 0 68',
  gaunt: 'M0-116C36-116 56-92 56-52L58-18Q42 4 38 30Q26 72 0 74',
  round: 'M0-108C44-108 64-80 66-40Q86 0 72 32Q50 70 0 70',
} as const;

/** Lit from the left. */
export function head(jaw: string): Sketch {
  return [solid(whole(jaw), white), solid(whole(jaw, -0.66), ash), pen(whole(jaw), 5.5, black)];
}

export function ears(x: number): Sketch {
  return both(cut(`M${x - 4}-40C${x + 18}-58 ${x + 20}-14 ${x - 4} 0z`), flick(`M${x + 4}-34q7 6 0 20`, 3));
}

export function neck(half: number): Sketch {
  return [cut(whole(`M0 20H${half}Q${half - 2} 80 ${half + 22} 104L0 150`)), solid(`M${-half} 36Q0 96 ${half} 88V30z`)];
}

export function eyes(iris: string = black): Sketch {
  return both(
    solid('M11-29Q24-43 46-38Q36-22 11-29z', white),
    solid(oval(28, -33, 7), iris),
    solid('M8-27Q20-48 53-41L47-35Q24-41 8-27z'),
    flick('M13-27Q33-21 47-35', 2.5),
  );
}

export function shutEyes(): Sketch {
  return both(flick('M10-33Q28-18 48-35', 6), flick('M20-26l-3 8M30-24v9M40-27l4 8', 2.5));
}

export function scowl(weight: number, color: string = black): Sketch {
  return both(solid(`M5-42L9 ${-44 - weight}Q34 ${-56 - weight} 58-60Q32-54 5-42z`, color));
}

export const NOSES: Record<'small' | 'broad' | 'hooked', Sketch> = {
  small: [flick('M6-26Q8-10 12-2', 3), solid('M-9 2Q0 4 13-3Q8 10-9 2z')],
  broad: [solid('M6-36Q10-14 21 0Q20 10 8 10Q0 16-10 9Q2 8 11 1Q7-14 6-36z'), flick('M-13-8Q-25 4-13 9', 4)],
  hooked: [solid('M4-40Q22-14 16 10L0 26-14 10-2 17 8 6Q12-14 4-40z')],
};

export function lips(y: number, color: string): Sketch {
  return at(0, y, [solid(whole('M0-4Q6-11 20 0Q10 13 0 12'), color), flick('M-23 0Q-8 3 0 1Q8 3 23 0', 3)]);
}

export function grin(y: number, half: number): Sketch {
  const teeth = joined(
    7,
    (tooth) => `M${(tooth - 3) * half * 0.24} ${7 - Math.abs(tooth - 3) * 2}v${15 - Math.abs(tooth - 3) * 2}`,
  );
  return at(0, y, [cut(whole(`M0 6Q${half * 0.6} 6 ${half}-8Q${half * 0.7} 24 0 24`), white, 4.5), flick(teeth, 3)]);
}

/** Shoulders down to the foot of a panel. */
export function coat(half: number, color: string = black, line: string = black): Sketch {
  return cut(whole(`M0 128L34 74Q${half * 0.6} 92 ${half * 0.85} 104Q${half} 116 ${half + 6} 163H0`), color, 4, line);
}
