// A head from the side. Half of a full face reads as a profile, so it wears the same parts within another outline.
import type { Parts } from '../parts.ts';
import { against, all, at, type Cut, edge, edged, gouge, NOTHING, own, rubbed, solid, within } from './cuts.ts';
import { EYES, MOUTHS, SMOKES } from './faces.ts';
import { BEARDS, DYES, HAIR } from './hair.ts';
import { HATS } from './hats.ts';
import { LIGHTS } from './lights.ts';

/** From the brow, by the nose and the lips, to the corner of the jaw. */
const LINES: Record<Parts['face'], string> = {
  fine: 'Q54-46 51-36Q56-16 69-4Q68 3 55 7L55 15 61 23 54 29 58 36 50 43Q56 60 38 60Q8 48-10 22',
  sharp: 'L55-46 51-36 76 0 55 8 55 16 61 23 54 29 58 36 49 44 56 60 42 64-8 28',
  soft: 'Q55-48 51-34Q54-20 66-8Q70 4 56 7L57 14 63 22 56 29 61 37 52 44Q54 62 32 62Q0 56-14 26',
  square: 'L58-48 51-37 74 0 56 9 58 24 54 29 57 35 51 43 59 52 56 68 36 70-14 42',
  gaunt: 'L57-48 50-38Q80-22 77 10L55 7 56 24 50 29 53 35 46 44 60 66 46 74-10 34',
  heavy: 'L56-48 51-36Q60-20 73-8Q76 8 57 10L60 24 55 29 60 36 53 44Q64 58 46 66Q40 86 6 78Q-26 64-26 30',
  long: 'L55-48 51-37 78 4 55 10 57 24 52 29 55 35 49 46Q58 76 38 76L-10 40',
  old: 'L56-48 50-38Q76-24 75 8L55 8 54 24 48 29 52 35 47 44Q66 58 48 68Q10 62-12 34',
  battered: 'L61-48 52-38 64-26 62-18 73-2 57 10 60 24 55 29 63 34 56 44 64 54 58 70 30 72-20 44',
};
const CHEEK = gouge('M58 0q-9-5-9 5M44 4Q30 16 32 40M-2-8Q18-6 24 12', 3.6);
const EAR = all(edged('M-8-40C-30-56-40-20-14 2Q-6 0-8-12z', own), gouge('M-14-34Q-28-36-16-12', 4));
const SWEPT = 'M30-96Q-10-112-54-76M18-80Q-20-88-60-50M4-60Q-30-64-58-26M-36-36Q-46-20-48 0';
const SHORT = 'M46-92Q30-126-10-124C-80-120-86-40-48 18L-32-6Q-40-52-10-48L-4-22H6L10-58Q26-66 24-84z';
const FALLING = 'M48-88Q34-130-10-128C-90-124-90-30-84 44Q-40 62 4 36Q-12-4 4-46Q30-58 48-88z';

const LONG: Parts['hair'][] = ['bob', 'waves', 'long', 'curls', 'locks'];
const SHORN: Parts['hair'][] = ['crop', 'crest'];

function sideHair(hair: Parts['hair']): Cut {
  if (hair === 'bald') return NOTHING;
  if (hair === 'tufts') return at({ x: 22 }, within('M-200-200H0V99H-200z', HAIR.tufts.front));
  if (SHORN.includes(hair)) return at({ scale: 0.96 }, rubbed(SHORT, 'half'));
  if (!LONG.includes(hair)) return edged(SHORT, own, gouge(SWEPT, 3.6, against));
  return edged(FALLING, own, gouge('M26-96Q-30-70-14 30M4-108Q-52-76-36 40M-24-112Q-72-70-60 38', 4, against));
}

/** What is on the middle of a full face, moved to the front of this one. */
function forward(stretch: number, ...cuts: Cut[]): Cut {
  return at({ x: 54, stretch }, ...cuts);
}

export function profileOf(parts: Parts, mask: { paint?: Cut; worn?: Cut }): { back: Cut; front: Cut } {
  const [hat, hair, beard] = [HATS[parts.hat], HAIR[parts.hair], BEARDS[parts.beard]];
  const outline = `M-46 16C-82-30-72-118-6-118Q46-118 50-66${LINES[parts.face]}z`;
  const dyed = (...cuts: Cut[]): Cut => at({ color: DYES[parts.dye] }, ...cuts);
  const half = (reach: number, cut: Cut = NOTHING): Cut => within(`M-200-200H${reach}V300H-200z`, cut);
  const combed = (...cuts: Cut[]): Cut => dyed(hat.hides ? within('M-200-70H200V300H-200z', ...cuts) : all(...cuts));
  const crown = within('M-200-200H200V-84H40L-30-100-58-60V300H-200z', at({ x: -8 }, hair.front));
  return {
    back: all(
      combed(within('M-200-200H200V-80H20V300H-200z', at({ x: -24, stretch: 0.86 }, hair.back ?? NOTHING))),
      at({ x: -10 }, hat.back ?? NOTHING),
    ),
    front: all(
      solid(
        outline,
        own,
        at(
          { x: 34, stretch: 1.1 },
          half(parts.light === 'half' ? -2 : -16, parts.light === 'slats' ? NOTHING : LIGHTS[parts.light]),
        ),
        solid('M-99-130H-30V90H-99z'),
        forward(1, at({ flip: true }, mask.paint ?? NOTHING)),
        CHEEK,
        forward(0.8, half(0, EYES[parts.eyes])),
        at({ x: 58 }, MOUTHS[parts.mouth]),
      ),
      edge(outline, 5),
      dyed(forward(1.1, half(6, beard.under), half(7, beard.over))),
      forward(0.9, half(14, at({ flip: true }, mask.worn ?? NOTHING))),
      at({ x: 36, y: 2 }, SMOKES[parts.mouth] ?? NOTHING),
      combed(sideHair(parts.hair)),
      LONG.includes(parts.hair) ? NOTHING : EAR,
      hat.hides || parts.hair === 'tufts' ? NOTHING : dyed(crown),
      at({ x: -6 }, hat.front),
    ),
  };
}
