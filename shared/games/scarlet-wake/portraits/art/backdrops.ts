// Each covers the widest and the tallest picture, about the head.
import type { Daub } from '../../../../mural/sketch/pad.ts';
import { oval, times } from '../../../../mural/sketch/paths.ts';
import type { Parts } from '../parts.ts';
import {
  all,
  ash,
  at,
  bar,
  black,
  blood,
  both,
  type Cut,
  edge,
  FLAME,
  gouge,
  jitter,
  NOTHING,
  repeated,
  rubbed,
  scarlet,
  smoke,
  solid,
  star,
  white,
} from './cuts.ts';

interface Inks {
  ground: string;
  /** For a pattern, and for the one thing that stands out from it. */
  pattern: string;
  bold: string;
}

/** By place on the List, with a PC's first. Only a PC stands against red, and the night deepens towards the last Boss. */
const RANKS: (Inks & { cut: number })[] = [
  { ground: scarlet, pattern: blood, bold: black, cut: 3.6 },
  { ground: white, pattern: ash, bold: scarlet, cut: 4.4 },
  { ground: ash, pattern: white, bold: black, cut: 3.6 },
  { ground: smoke, pattern: black, bold: white, cut: 4 },
  { ground: black, pattern: smoke, bold: scarlet, cut: 4 },
  { ground: black, pattern: scarlet, bold: white, cut: 4.4 },
];

function polar(turn: number, reach: number): string {
  return `${(Math.sin(turn * 2 * Math.PI) * reach).toFixed(1)} ${(-40 - Math.cos(turn * 2 * Math.PI) * reach).toFixed(1)}`;
}

const BACKDROPS: Record<Parts['backdrop'], (inks: Inks) => Cut> = {
  rays: ({ pattern, bold }) =>
    all(
      solid(
        repeated(16, (i) => `M0-40L${polar(i / 16, 480)} ${polar((i + 0.5) / 16, 480)}z`),
        pattern,
      ),
      gouge(
        repeated(16, (i) => `M${polar((i + 0.75) / 16, 130)}L${polar((i + 0.75) / 16, 340)}`),
        4,
        bold,
      ),
    ),
  moon: ({ ground, pattern, bold }) =>
    all(
      solid(oval([-14, -44], 150), pattern),
      solid(oval([-14, -44], 128), bold),
      gouge('M-290-90H-70M-250-66H-110M60 10H300M110 32H270M90-130H260', 15, ground),
      gouge('M-280-110H-150M150-10H290M160-150H280', 7, pattern),
    ),
  rings: ({ pattern, bold }) =>
    all(...times(5, (_, i) => edge(oval([0, -40], 116 + i * 44), i ? 20 : 12, i ? pattern : bold))),
  blinds: ({ pattern, bold }) =>
    all(
      solid(
        repeated(13, (i) => `M-320 ${i * 46 - 220}l640-110v25l-640 110z`),
        pattern,
      ),
      bar('M-170-300V300', 4, bold),
    ),
  city: ({ ground, pattern, bold }) => {
    const top = (i: number): number => jitter(i) * 56 - 56;
    return all(
      solid(oval([-132, -124], 40), bold),
      solid(
        repeated(11, (i) => `M${i * 54 - 300} 400V${top(i)}h14v-14h8v-${(i % 3) * 16}h5v${(i % 3) * 16}h8v14h15V400z`),
        pattern,
      ),
      solid(
        repeated(132, (n) =>
          jitter(n) > -0.3
            ? `M${(n % 11) * 54 - 290 + (n % 2) * 19} ${top(n % 11) + 14 + Math.floor(n / 11) * 20}h10v12h-10z`
            : '',
        ),
        ground,
      ),
    );
  },
  rain: ({ pattern, bold }) =>
    all(
      gouge(
        repeated(70, (i) => `M${(i % 24) * 26 - 280} ${Math.floor(i / 24) * 140 - 260 + jitter(i) * 60}l-36 120`),
        6,
        pattern,
      ),
      solid('M-120-260L-176-110-146-116-196 20-110-146-142-140-80-260z', bold),
    ),
  flames: ({ pattern, bold }) =>
    all(
      ...times(6, (_, i) =>
        at(
          { x: i * 100 - 250, y: 190, scale: 3.5 + jitter(i) * 0.7, stretch: 0.6, flip: i % 2 === 0 },
          solid(FLAME, pattern),
        ),
      ),
      ...times(5, (_, i) =>
        at({ x: i * 104 - 190, y: 180, scale: 2.1 + jitter(i + 2) * 0.4, stretch: 0.6 }, solid(FLAME, bold)),
      ),
    ),
  waves: ({ ground, pattern, bold }) =>
    all(
      solid(oval([-128, -106], 46), bold),
      ...times(6, (_, row) => {
        const swell = `M${(row % 2) * 45 - 400} ${row * 38 - 50}${repeated(9, () => 'q45 44 90 0')}`;
        return all(solid(`${swell}v90H-400z`, pattern), at({ y: 10 }, bar(swell, 7, ground)));
      }),
    ),
  window: ({ ground, pattern, bold }) => {
    const arch = 'M-112 300V-60Q-112-160 0-214Q112-160 112-60V300z';
    const leads = bar(
      repeated(18, (i) => `M${i * 40 - 480}-240l400 540M${i * 40 - 200}-240l-400 540`),
      4,
      ground,
    );
    return all(
      solid(arch, pattern, leads),
      edge(arch, 9, bold),
      both(solid('M150 300V-40Q150-90 184-116Q218-90 218-40V300z', pattern, leads)),
    );
  },
  bars: ({ pattern, bold }) =>
    all(
      bar(
        repeated(13, (i) => `M${i * 48 - 288}-300V400`),
        17,
        pattern,
      ),
      bar('M-320-112H320M-320 54H320', 12, bold),
    ),
  bricks: ({ pattern, bold }) =>
    all(
      solid(
        repeated(130, (n) =>
          jitter(n) > -0.75
            ? `M${(n % 9) * 72 - 330 + (Math.floor(n / 9) % 2) * 36} ${Math.floor(n / 9) * 34 - 260}h65v27h-65z`
            : '',
        ),
        pattern,
      ),
      ...times(3, (_, i) => solid(star([-150 + jitter(i) * 24, i * 52 - 110], 16, 7, 7), bold)),
    ),
  diamonds: ({ pattern, bold }) =>
    all(
      solid(
        repeated(45, (n) => `M${(n % 9) * 72 - 288} ${Math.floor(n / 9) * 112 - 290}l36 56-36 56-36-56z`),
        pattern,
      ),
      solid(
        repeated(45, (n) => oval([(n % 9) * 72 - 252, Math.floor(n / 9) * 112 - 178], 6)),
        bold,
      ),
    ),
  web: ({ pattern, bold }) =>
    all(
      bar(
        repeated(14, (i) => `M0-40L${polar(i / 14, 420)}`),
        5,
        pattern,
      ),
      gouge(
        repeated(70, (n) => {
          const [i, reach] = [n % 14, 116 + Math.floor(n / 14) * 42];
          return `M${polar(i / 14, reach)}Q${polar((i + 0.5) / 14, reach * 0.88)} ${polar((i + 1) / 14, reach)}`;
        }),
        4,
        bold,
      ),
    ),
  trees: ({ pattern, bold }) =>
    all(
      solid(oval([-120, -90], 62), bold),
      ...times(8, (_, i) =>
        at(
          { x: i * 76 - 270, turn: jitter(i) * 5, y: jitter(i + 4) * 40, flip: i % 2 === 0 },
          solid('M-16 400L-8-20-44-84-48-140-36-90-6-56-4-330H4L8-110 40-160 46-210 48-154 10-78 16 400z', pattern),
        ),
      ),
    ),
  curtains: ({ ground, pattern, bold }) =>
    both(
      solid(
        'M20-280Q60-90 170 10L150 400H320V-280z',
        pattern,
        gouge(
          'M70-240Q100-90 186 6M130-240Q140-100 200 4M200-240Q196-100 214 0M186 30L176 300M210 30L216 300',
          10,
          ground,
        ),
      ),
      bar('M160 16L300 0', 13, bold),
    ),
  spotlight: ({ pattern, bold }) =>
    all(
      rubbed('M-130-300H60L330 300H-290z', 'half', pattern),
      solid('M-90-300H20L220 300H-200z', pattern),
      gouge('M-120-220L-230 160M70-220L260 160', 6, bold),
    ),
};

/** The slant of each one's ruling, in degrees. Those that are lines already have none. */
const SLANTS: Partial<Record<Parts['backdrop'], number>> = {
  rays: 0,
  moon: 0,
  rings: 0,
  city: 0,
  waves: 0,
  bricks: -35,
  diamonds: -57,
  spotlight: 72,
  flames: 80,
  trees: 84,
  curtains: 90,
  window: 90,
};
const PITCH = 12;

/** A pattern is ruled through with the ground's ink, as widely as its rank's `cut`. What lies over it is left whole. */
export function backdropOf(backdrop: Parts['backdrop'], place: number): Cut {
  const { cut, ...inks } = RANKS[place] ?? { ground: black, pattern: black, bold: black, cut: 0 };
  const turn = SLANTS[backdrop];
  const lines = repeated(62, (i) => `M-380 ${(i - 31) * PITCH}Q0 ${(i - 32) * PITCH} 380 ${(i - 31) * PITCH}`);
  const ruling = turn === undefined ? NOTHING : at({ turn, y: 60 }, bar(lines, cut, inks.ground));
  return (pad) => {
    const daubs: Daub[] = [];
    BACKDROPS[backdrop](inks)({ ...pad, daubs });
    const ruled = daubs.findLastIndex(({ paint }) => paint.color === inks.pattern) + 1;
    solid('M-400-400H400V700H-400z', inks.ground)(pad);
    pad.daubs.push(...daubs.slice(0, ruled));
    ruling(pad);
    pad.daubs.push(...daubs.slice(ruled));
  };
}
