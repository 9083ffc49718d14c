import { type Point, translation } from '../../../shared/mural/geometry.ts';
import { around, cut, fill, type Ink, moved, paired, stroke, strokeThrough, swell, times, warped } from './pen.ts';

/** The great gate is left bare for the victor's Aspect. */
const GATE = { x: 0, y: 14 };
const GROUND = 44;

/** What a building hides, and what it shows. */
interface Building {
  body: Ink;
  ink: Ink;
}

/** An outline that is heavier on the right and below, as a nib leaves it. */
function outlined(body: Ink, weight: number): Ink {
  return cut(swell(body, weight / 2), moved(swell(body, -weight / 2), translation(-weight * 0.22, -weight * 0.1)));
}

function building(d: string, weight: number, ...details: Ink[]): Building {
  const body = fill(d);
  return { body, ink: [...outlined(body, weight), ...details.flat()] };
}

/** Path data that runs right from `left` along the tops of `count` merlons. */
function battlement(left: number, right: number, top: number, count: number, depth: number): string {
  const gap = (right - left) / (count * 2.4 - 1);
  return `L${left} ${top}${times(count, () => `h${gap * 1.4}`).join(`v${depth}h${gap}v${-depth}`)}`;
}

function slit(x: number, y: number, width: number, height: number): Ink {
  return fill(
    `M${x - width / 2} ${y + height}V${y + width * 0.7}q0 ${-width * 0.45} ${width / 2} ${-width * 0.7}q${width / 2} ${width * 0.25} ${width / 2} ${width * 0.7}V${y + height}Z`,
  );
}

/** Short strokes down the shaded side of a wall. */
function shading(right: number, top: number, bottom: number, reach: number, lean = 0): Ink {
  const count = Math.floor((bottom - top) / 1.7);
  return times(count, (row) => {
    const length = reach * (0.75 + 0.25 * Math.sin(row * 2.3));
    return stroke(`M${right + (lean * row) / count} ${top + row * 1.7}l${-length} .7`, 0.6, 0.15);
  }).flat();
}

/** A few stones that stand for a whole wall of them. */
function stones(x: number, y: number): Ink {
  return stroke(
    `M${x - 2.4} ${y}h4M${x - 1.4} ${y + 1.9}h4.2M${x - 0.2} ${y}v1.9M${x + 1.2} ${y + 1.9}v1.6`,
    0.3,
    0.55,
    0.3,
  );
}

function pennant(x: number, top: number): Ink {
  return [
    ...stroke(`M${x} ${top + 0.3}v6`, 0.6),
    ...fill(`M${x} ${top + 0.4}c2.4-1 3.6 1.6 7.4 .5c-2.6 3-4.6 .8-7.4 2.6Z`),
  ];
}

function spire(x: number, half: number, eaves: number, height: number): Building {
  const flare = half + 1.6;
  const roof = fill(
    `M${x - flare} ${eaves}q${flare * 0.7} ${-height * 0.4} ${flare} ${-height}q${flare * 0.3} ${height * 0.6} ${flare} ${height}q${-flare} 1.4 ${-flare * 2} 0Z`,
  );
  const gleam = stroke(
    `M${x - flare * 0.5} ${eaves - 1}Q${x - flare * 0.24} ${eaves - height * 0.3} ${x - 0.4} ${eaves - height * 0.6}`,
    0.8,
    0.15,
  );
  const tower = building(
    `M${x - half} ${eaves}h${half * 2}v24h${-half * 2}Z`,
    0.95,
    slit(x - 0.3, eaves + 2.4, 1.7, 3.8),
    shading(x + half, eaves + 1.6, eaves + 12, half * 0.55),
  );
  return { body: [...tower.body, ...roof], ink: [...tower.ink, ...cut(roof, gleam)] };
}

function house(x: number, eaves: number): Building {
  return building(
    `M${x - 4} ${eaves}l4-4.4l4 4.4v14h-8Z`,
    0.8,
    stroke(`M${x} ${eaves - 4.6}l-4.8 5M${x} ${eaves - 4.6}l4.8 5`, 1.6, 1.2),
    slit(x, eaves - 0.6, 1.4, 2.6),
  );
}

function keep(): Building {
  const walls = `M-10 0V-25l-1.6-1.8${battlement(-11.6, 11.6, -31, 5, 1.9)}V-26.8L10-25V0Z`;
  return building(walls, 1.05, ...[-5, 0, 5].map((x) => slit(x, -24.4, 1.9, 4)), stroke('M-11-26.4H11', 0.3, 0.6, 0.5));
}

function gateTower(x: number): Building {
  const head = `l-1.8-2.6${battlement(x - 7.8, x + 7.8, -21, 3, 2.6)}V-14.6l-1.8 2.6`;
  return building(
    `M${x - 7} ${GROUND}L${x - 6} -12${head}L${x + 7} ${GROUND}Z`,
    1.35,
    stroke(`M${x - 7.4} -14.8h14.8M${x - 6.4} 14q6.4 1.6 12.8 0`, 0.5, 0.8, 0.6),
    ...times(4, (corbel) => stroke(`M${x - 4.2 + corbel * 2.8} -14.4v2`, 1.1, 0.6)),
    slit(x - 0.4, -7, 2.6, 6.4),
    slit(x - 0.4, 19.5, 2.2, 5.6),
    stones(x - 1.6, 5),
    stones(x - 1.6, 33),
    shading(x + 6, -10.6, GROUND - 1, 3.2, 1),
  );
}

function outerWall(left: number, open: number): Building {
  const walls = `M${left} ${GROUND}${battlement(left, left + 13, 11, 3, 2.2)}V${GROUND}Z`;
  return building(walls, 1.15, stroke(`M${left} 16.4h13`, 0.5), stones(open, 23), stones(open, 35));
}

function gatehouse(): Building {
  const arch = (radius: number): Point[] => [
    { x: -radius, y: GROUND },
    ...times(41, (step) => around(GATE, radius, Math.PI * (1 + step / 40))),
    { x: radius, y: GROUND },
  ];
  const [inner, outer] = [22, 25.8];
  const joints = times(18, (joint) =>
    strokeThrough(
      [inner, outer].map((radius) => around(GATE, radius, Math.PI * (1 + joint / 17))),
      0.7,
      0.45,
    ),
  );
  return building(
    `M-28 ${GROUND}${battlement(-28, 28, -17.4, 9, 2.3)}V${GROUND}Z`,
    1.2,
    strokeThrough(arch(inner), 1.5, 1.1, 1.5, 1.1, 1.6),
    strokeThrough(arch(outer).slice(1, -1), 0.5, 0.8, 0.5),
    ...joints,
    ...times(5, (course) => paired(stroke(`M${inner} ${19 + course * 5}H${outer + 1}`, 0.7, 0.45))),
    stones(-20, -10),
    stones(19.6, -10.4),
  );
}

function unsteady({ x, y }: Point): Point {
  return {
    x: x + 0.3 * Math.sin(y * 0.19 + x * 0.11) + 0.1 * Math.sin(y * 0.83 + x * 1.3),
    y: y + 0.32 * Math.sin(x * 0.21 + y * 0.07) + 0.1 * Math.sin(x * 0.9 + y * 1.1),
  };
}

export function city(): Ink {
  const farthestFirst = [
    spire(0, 4.2, -37.4, 8.4),
    house(-22.6, -22.6),
    house(23.4, -22),
    spire(-16, 3.4, -28.4, 10),
    spire(17.4, 3.4, -26.6, 9),
    keep(),
    spire(-43.6, 2.8, 1, 9),
    spire(43.2, 2.8, 3, 8),
    outerWall(-48.4, -44.4),
    outerWall(35.4, 44),
    gatehouse(),
    gateTower(-33),
    gateTower(33),
  ];
  const buildings = farthestFirst.flatMap(({ ink }, index) =>
    cut(ink, ...farthestFirst.slice(index + 1).map(({ body }) => body)),
  );
  const ground = [
    ...stroke(`M-49.6 ${GROUND + 0.2}H49.6`, 0.6, 2, 1.6, 2.1, 0.6),
    ...stroke('M-19 46.8H19M-12 49.4H12M-43 47H-27M28 47H41', 0.3, 1, 0.3),
  ];
  return warped([buildings, ground, pennant(0, -50), pennant(-16, -43)].flat(), unsteady);
}
