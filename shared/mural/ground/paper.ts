import { type Box, centreOf, cornersOf, distance, grow, heightOf, lerp, type Point, widthOf } from '../geometry.ts';
import { INKS } from '../pigments.ts';
import { scatter } from '../scatter.ts';
import type { Ground } from './ground.ts';
import { pair } from './hide-look.ts';

/** It is nearer to the sheet's edge than a hide ever is, so what lies on a hide lies on paper. */
const INSET = 34;
const DECKLE = { step: 22, depth: 4 };
const FIBRES = 260;

/** A rectangle with the soft, uneven edge of hand-made paper. */
function paperOutline(sheet: Box): string {
  const pick = scatter(7);
  const corners = cornersOf(grow(sheet, -INSET));
  const points = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const steps = Math.round(distance(from, to) / DECKLE.step);
    return Array.from({ length: steps }, (_, step): Point => {
      const stray = (): number => pick(-1, 1) * pick(0, DECKLE.depth);
      return { x: lerp(from.x, to.x, step / steps) + stray(), y: lerp(from.y, to.y, step / steps) + stray() };
    });
  });
  return `M${points.map(pair).join(' ')}z`;
}

/** One side of the two folds of a poster that has been carried in a pocket. A negative width is the other side. */
function folds(sheet: Box, width: number): string {
  const paper = grow(sheet, -INSET - DECKLE.depth);
  const { x, y } = centreOf(paper);
  const down = `M${x} ${paper.minY}h${width}v${heightOf(paper)}h${-width}z`;
  return `${down}M${paper.minX} ${y}h${widthOf(paper)}v${width}h${-widthOf(paper)}z`;
}

function fibres(sheet: Box): string {
  const pick = scatter(13);
  const { minX, minY, maxX, maxY } = grow(sheet, -2 * INSET);
  return Array.from({ length: FIBRES }, () => {
    const [x, y] = [pick(-16, 16), pick(-16, 16)];
    const bend = (by: number): Point => ({ x: x / 2 + y * by, y: y / 2 - x * by });
    const [out, back] = [bend(0.5), bend(0.3)];
    const start = pair({ x: pick(minX, maxX), y: pick(minY, maxY) });
    return `M${start}q${pair(out)} ${pair({ x, y })} ${pair({ x: back.x - x, y: back.y - y })} ${pair({ x: -x, y: -y })}z`;
  }).join('');
}

export const PAPER: Ground = {
  label: 'Paper',
  ink: INKS.black,
  card: INKS.white,
  outline: paperOutline,
  coats: (sheet) => [
    { d: paperOutline(sheet), color: INKS.white, opacity: 1 },
    { d: folds(sheet, 26), color: INKS.smoke, opacity: 0.02 },
    { d: folds(sheet, 9), color: INKS.smoke, opacity: 0.025 },
    { d: folds(sheet, 2), color: INKS.smoke, opacity: 0.07 },
    { d: folds(sheet, -3), color: '#ffffff', opacity: 0.6 },
    { d: fibres(sheet), color: INKS.smoke, opacity: 0.16 },
  ],
};
