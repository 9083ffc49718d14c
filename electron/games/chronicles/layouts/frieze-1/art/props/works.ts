// Things that people make. Each has its foot at the origin.
import { dots, line, shade, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { frame, type Pad, pick } from '../../../../../../../shared/mural/sketch/pad.ts';
import { limb, oval, type Path, type Spot, times } from '../../../../../../../shared/mural/sketch/paths.ts';
import { scallops } from './lines.ts';
import { deep, pale, SHADOW, soft } from './paints.ts';

export function ship(pad: Pad): void {
  line(pad, 'M0-10V-112', { weight: 1.2, blunt: true });
  const cloth = 'M-30-98H30Q42-66 30-36Q0-44-30-36Q-20-66-30-98Z';
  const sail = shape(pad, cloth, deep('bone', 0));
  shape(pad, 'M-19-99q10 32 0 64h13q10-32 0-64ZM7-99q10 32 0 64h13q10-32 0-64Z', { ...deep('clay', 0), inside: sail });
  line(pad, cloth);
  shape(pad, 'M0-112l20 4l-20 6Z', deep('gold', 0.6));
  shape(pad, 'M-48-44Q-44-22-26-22H26Q44-22 48-46Q60-4 24 2H-24Q-58-4-48-44Z', deep('bark'));
  dots(
    pad,
    times(5, (share): Spot => [share * 56 - 28, -12]),
    4.4,
    deep('gold'),
  );
}

export function bridge(pad: Pad): void {
  const arches = 'H52Q52-26 38-26T24 0H17Q17-38 0-38T-17 0H-24Q-24-26-38-26T-52 0';
  shape(pad, `M-66 0V-32Q0-76 66-32V0${arches}Z`, pale('clay', 1));
  line(pad, 'M-66-26Q0-66 66-26', { weight: 0.6 });
}

/** It is 60 wide. */
export function house(pad: Pad, height: number): void {
  const wall = shape(pad, `M-30 0V${-height}H30V0Z`, pick(pad, [deep('bone'), deep('sand'), pale('clay', 0.9)]));
  shade(pad, `M16 0V${-height}H32V0Z`, { ...SHADOW, inside: wall });
  const windows = times(Math.max(1, Math.floor((height - 10) / 40)), (_, floor) =>
    [-18, 6].map((x) => `M${x} ${30 - height + floor * 40}v-12q5.500-9 11 0v12Z`).join(''),
  );
  shape(pad, windows.join(''), deep('bark', 0));
  const roof = pick(pad, [
    'M-37 2L0-42L37 2Z',
    'M-37 2L-22-28H22L37 2Z',
    'M-37 2L0-42L37 2Z',
    'M-32 0C-38-30-8-34 0-50C8-34 38-30 32 0Z',
  ]);
  shape(frame(pad, { y: -height }), roof, pick(pad, [deep('clay'), deep('clay'), soft('clay'), deep('water')]));
}

export function haystack(pad: Pad): void {
  line(pad, 'M0-90V-116', { weight: 1.2 });
  const body = shape(pad, 'M-42 0C-52-56-22-84 0-100C22-84 52-56 42 0Q0 6-42 0Z', deep('gold'));
  shade(pad, 'M0-100Q34-50 16 6H60V-100Z', { ...SHADOW, inside: body });
  line(pad, `${scallops(-30, 30, -68, -5, 15)}${scallops(-42, 42, -36, -5, 17)}`, { weight: 0.7 });
}

/** A sloping timber or rope, as a solid. */
export function beam(pad: Pad, path: Path, width: number): void {
  shape(pad, limb(path, width), deep('bark', 0.8));
}

/** About its middle, and 100 tall. */
export function skull(pad: Pad): void {
  shape(pad, 'M-24 24C-62 6-44-50 0-50S62 6 24 24V46H-24Z', deep('bone'));
  shape(pad, `${oval([-17, -4], 12, 13)}${oval([17, -4], 12, 13)}M0 10l7 14h-14Z`, deep('char', 0));
  line(pad, 'M-9 32V46M9 32V46', { weight: 0.7, blunt: true });
}
