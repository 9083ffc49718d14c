// Living things and boats. Each stands on its origin and faces right.
import { arch, at, brush, fill, joined, oval, pen, type Sketch, shape, times } from '../sketch.ts';
import { bone, gold, leaf, pine, plaster, red, slate, soot, straw, tile, timber, woad } from './paints.ts';

export function bird(color: string = soot): Sketch {
  return brush('M0 0C-4 -9 -12 -12 -22 -7M0 0C5 -11 13 -15 24 -12', 4.5, color);
}

export function bee(): Sketch {
  return [
    shape('M2 -4C-12 -22 2 -24 2 -4C8 -24 18 -16 2 -4z', bone, 1.6),
    shape(oval(0, 0, 10, 6), gold, 1.8),
    fill(`M-5 -5h3v10h-3zM1 -6h3v12h-3z${oval(11, -1, 4)}`),
  ];
}

export function eel(color: string): Sketch {
  const body =
    'M-70 2C-52 -20 -36 -16 -20 -4C-6 6 4 4 16 -6C32 -19 50 -16 66 -6L72 0L60 0L68 5C50 6 40 -8 24 5C6 20 -10 17 -26 4C-40 -7 -52 -10 -70 2z';
  return [shape(body, color, 2), fill(oval(57, -5, 2)), pen('M48 -8q-4 4 -2 8', 1.6)];
}

export function cypress(): Sketch {
  return [
    shape('M0 0C-18 -6 -14 -44 1 -84C12 -46 20 -8 0 0z', pine, 2.4),
    brush('M-2 -12C-7 -26 -5 -42 -1 -58', 4, leaf),
  ];
}

export function orchardTree(fruit: string): Sketch {
  const crown =
    'M-16 -20c-18 2 -22 -18 -10 -24c-4 -16 12 -24 20 -18c8 -10 28 -4 26 10c16 4 14 26 0 28c-6 10 -28 10 -36 4z';
  return [
    shape(crown, leaf, 2.4),
    shape('M-5 0L-2 -22L-12 -36L0 -28L10 -40L3 -22L5 0z', timber, 1.6),
    fill(oval(-18, -32, 3.4) + oval(-12, -50, 3.4) + oval(6, -53, 3.4) + oval(19, -35, 3.4) + oval(-2, -41, 3), fruit),
  ];
}

function marcher(color: string): Sketch {
  return [
    pen('M-4 -26L-9 -13L-18 -3L-12 0M4 -26L12 -14L11 -1L18 -1', 5),
    shape('M-6 -58H7L9 -42L14 -24H-14L-8 -42z', color, 2),
    shape(oval(2, -65, 7), plaster, 2),
    pen('M3 -53L13 -44L23 -49', 4.5),
  ];
}

/** With an eel-spear and a round shield. */
export function croenSoldier(): Sketch {
  return [
    marcher(slate),
    shape('M10 -68C8 -80 -8 -78 -16 -66L-8 -66L-7 -57L0 -67z', woad, 1.8),
    pen('M19 -8L28 -98M21 -96C19 -80 34 -79 35 -95', 2.6),
    shape(oval(-6, -42, 12), bone, 2),
    fill('M-4 -51a9 9 0 1 0 6 15a8 8 0 0 1 -6 -15z', woad),
  ];
}

/** With a helmet like a hive, and a shield like a cell of it. */
export function ihoSoldier(): Sketch {
  return [
    marcher(tile),
    shape('M-7 -67C-8 -88 11 -88 11 -67z', straw, 1.8),
    pen('M19 -8L28 -98', 2.6),
    fill('M28 -98L4 -95L14 -90L6 -84L27 -84z', red),
    shape('M-6 -56l11 7v14l-11 7l-11 -7v-14z', gold, 2),
    fill(oval(-6, -42, 4), red),
  ];
}

export function horse(color: string): Sketch {
  const body =
    'M-38 -46C-30 -54 -10 -48 8 -50C16 -62 22 -74 34 -78L36 -86L41 -77L56 -60L52 -54L38 -60C34 -52 34 -44 30 -36L44 -28L40 -12L35 -13L37 -24L22 -28L20 0L14 0L12 -27C0 -24 -10 -26 -18 -29L-22 -16L-14 0L-20 0L-30 -16L-29 -24L-40 -14L-44 0L-50 0L-46 -18L-40 -28C-43 -34 -43 -41 -38 -46z';
  return [
    brush('M-38 -46C-56 -52 -50 -30 -64 -20', 9),
    shape(body, color, 2.2),
    brush('M35 -79C20 -78 14 -62 4 -52', 7),
    fill(oval(42, -69, 1.8)),
  ];
}

export function wheel(radius: number, spokes: number, size: number): Sketch {
  const spoke = pen(`M${-radius} 0H${radius}`, size * 0.7);
  return [times(spokes, (index) => at(0, 0, spoke, 1, (180 * index) / spokes + 10)), pen(oval(0, 0, radius), size)];
}

export function warship(color: string): Sketch {
  return [
    pen('M0 -10V-128M-66 -30L0 -120L68 -32', 1.8),
    fill('M0 -130l30 5l-30 8z', color),
    fill('M-38 -108H38C50 -84 50 -62 40 -40C14 -48 -12 -48 -36 -40C-28 -62 -28 -84 -38 -108z', bone),
    fill(
      'M-24 -108h14C0 -84 0 -62 -6 -46L-21 -44C-14 -62 -14 -84 -24 -108zM6 -108h15C32 -84 32 -62 25 -44L10 -46C16 -62 16 -84 6 -108z',
      color,
    ),
    pen('M-38 -108H38C50 -84 50 -62 40 -40C14 -48 -12 -48 -36 -40C-28 -62 -28 -84 -38 -108z', 2.6),
    fill(joined(5, (index) => oval(index * 19 - 38, -28, 5) + arch(index * 19 - 38, -10, 13, 13))),
    shape('M-72 -44C-64 -14 -50 -13 0 -13C50 -13 64 -14 74 -48C82 -10 60 10 36 10H-36C-60 10 -80 -8 -72 -44z', timber),
    pen('M-62 -10C-40 -1 40 -1 64 -12', 3, straw),
    pen(
      joined(5, (index) => `M${index * 19 - 36} -6l-14 27`),
      2.4,
    ),
  ];
}

export function punt(): Sketch {
  return [
    pen('M-32 16L-2 -62M-16 -8L-14 -22M-8 -8L-12 -22M-13 -36L-8 -46', 3),
    shape('M-17 -40h9l4 21h-17z', woad, 1.6),
    fill(oval(-14, -46, 5) + oval(14, -26, 4.5) + arch(14, -6, 14, 16) + oval(28, -20, 3.5) + arch(28, -6, 10, 11)),
    shape('M-48 -14C-20 -6 20 -6 50 -16C40 4 30 4 0 4S-40 4 -48 -14z', straw, 2.4),
  ];
}

export function sheep(): Sketch {
  return [
    pen('M-8 -6V2M7 -6V2', 2.6),
    shape('M-12 -6q-8 -6 0 -11q4 -7 10 -3q8 -5 12 2q8 5 1 11q-4 5 -10 2q-8 4 -13 -1z', bone, 1.6),
    fill(oval(15, -16, 5, 4)),
  ];
}

/** Someone seen from far off, with both arms up. */
export function bystander(color: string): Sketch {
  return [
    pen('M-10 -32L-4 -21H4L11 -32M-5 1L-2 -10H2L6 1', 2.8),
    shape('M-4 -23h8l3 16h-14z', color, 1.6),
    shape(oval(0, -28, 4.5), plaster, 1.6),
  ];
}
