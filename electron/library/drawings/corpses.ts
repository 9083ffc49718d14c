import { cut, disc, fill, type Ink, join, over, stroke } from './pen.ts';

/** Small enough to vanish at a distance, where the head must stay one solid spot. */
function deadEye(x: number, y: number): Ink {
  return stroke(`M${x - 2} ${y - 2}l4 4M${x + 2} ${y - 2}l-4 4`, 1.5);
}

/** Seen from the side: on their back, one knee raised, under an arrow. */
export function croenCorpse(): Ink {
  const head = cut(join(disc(10, 43, 10), fill('M7.6 33.6L12.2 30.4Q13.2 30 13.4 31L14 35Z')), deadEye(7.6, 39.6));
  const trunk = fill('M22 43C22 34 28 31 36 32C44 33 48 37 58 37L60 53H29Q22 53 22 43Z');
  const raisedLeg = join(stroke('M55 43L68 23', 14, 10), stroke('M68 23L84 47', 10, 6.6));
  const leg = join(
    stroke('M56 46.4L94 49.6', 13.4, 10.4, 6.8),
    fill('M90 47Q94 43 95.4 36.6Q98.4 34 100 37.4L98.4 50Q97.6 53 94 53Z'),
  );
  const arm = join(stroke('M29 43L35 60', 9.4, 7.4), stroke('M35 60L52 62', 7.4, 5), stroke('M54 62L59 61', 6.6, 4.6));
  const arrow = join(stroke('M37 35L41.4 10', 3.4), fill('M40 18L34.4 10.6L36.2 0L42 7L49.8 2.4L48 13Z'));
  const body = join(trunk, arrow, leg, raisedLeg, arm);
  return [...head, ...cut(body, stroke('M33.6 41.6L37.4 53.4', 0.3, 1.5))];
}

/** Seen from above: sprawled in a flared tunic, limbs flung out, the head fallen to one side. */
export function ihoCorpse(): Ink {
  const head = cut(disc(89.4, 35, 10.8), deadEye(91.6, 31), deadEye(89.4, 39.4));
  const tunic = fill('M72 19Q80 29 72 40L55 37.6L37 44Q32 30 38 16L56 22Z');
  const arms = join(
    stroke('M70 23L76 8', 9.4, 7.2),
    stroke('M76 8L91 4', 7.2, 5),
    stroke('M92.6 3.8L97 5.6', 6.4, 4.6),
    stroke('M69 36L68 53', 9.4, 7.2),
    stroke('M68 53L81 60', 7.2, 5),
    stroke('M82.6 60.6L87.4 60.4', 6.4, 4.6),
  );
  const legs = join(
    stroke('M40 24L6 15', 12.6, 9.6, 6.6),
    stroke('M6 15L4 6', 6.8, 5),
    stroke('M40 35L24 47', 12.6, 9.6),
    stroke('M24 47L7 45', 9.6, 6.6),
    stroke('M7 45L3.4 53.4', 6.8, 5),
  );
  return [...head, ...join(arms, over(tunic, legs, 1.2))];
}
