import { expect, test } from 'vitest';
import { artSchema } from '../../../shared/mural/art.ts';
import { isInside } from '../../../shared/mural/hit.ts';
import { pathToRings } from '../../../shared/mural/path-data.ts';
import { dots, hatch, line, shade, shape, wash } from '../../../shared/mural/sketch/draw.ts';
import { toArt } from '../../../shared/mural/sketch/finish.ts';
import { frame, newPad } from '../../../shared/mural/sketch/pad.ts';
import { curve, leaf, limb, lobed, oval, spiral } from '../../../shared/mural/sketch/paths.ts';

const paintedAt = ({ shapes }, x, y) => shapes.filter(({ d }) => isInside({ x, y }, pathToRings(d, 1)));

function garden(seed, count) {
  const pad = newPad(seed);
  for (let index = 0; index < count; index++) {
    const own = frame(pad, { x: index * 30, flip: index % 2 === 0, turn: index });
    wash(own, oval([0, 0], 40, 10));
    shape(own, limb('M0 0Q9-20 0-40', 9, 4), { color: '#6b4423' });
    const crown = shape(own, lobed([0, -60], 30, 26, 7, pad.random), { tint: 0.3 });
    hatch(own, crown);
    shade(own, leaf([0, -30], [9, -90], 20), { inside: crown });
    line(
      own,
      spiral([0, -60], 12, 1.5) +
        curve([
          [0, 0],
          [9, 4],
          [20, 0],
        ]),
    );
    dots(own, [[9, -70]], 2);
  }
  return toArt(pad);
}

test('a sketch is valid art that follows its seed, and forty figures need no more paths than one', () => {
  expect(artSchema.safeParse({ id: 'garden', ...garden(1, 3) }).success).toBe(true);
  expect(garden(1, 3)).toEqual(garden(1, 3));
  expect(garden(2, 3)).not.toEqual(garden(1, 3));
  expect(garden(1, 40).shapes.length).toBe(garden(1, 1).shapes.length);
});

test('a shape hides the lines and colours behind it, and flipped ones cut no hole in their like', () => {
  const pad = newPad(1, { weight: 6 });
  shape(pad, oval([0, 0], 60), { color: '#96281b' });
  for (const flip of [true, false]) line(frame(pad, { flip }), 'M-200 0H200');
  shape(pad, oval([0, 0], 30), { tint: 0.5 });
  const art = toArt(pad);
  expect(paintedAt(art, 0, 0)).toMatchObject([{ tint: 0.5 }]);
  expect(paintedAt(art, 0, 45)).toMatchObject([{ color: '#96281b' }]);
  expect([-2, 0, 2].flatMap((y) => paintedAt(art, 100, y))[0]).toMatchObject({ color: '#2b1a12' });
});
