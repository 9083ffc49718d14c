// Murals depend on how a portrait is printed, so it never changes.
import type { Shape } from '../../../../mural/art.ts';
import { cropped, inflated, thinned, unite } from '../../../../mural/clip.ts';
import { cornersOf } from '../../../../mural/geometry.ts';
import { ringsToPath } from '../../../../mural/path-data.ts';
import type { Room } from '../../../../mural/scenery.ts';
import { type Daub, frame, newPad, type Pad } from '../../../../mural/sketch/pad.ts';
import { isBeast, type Parts } from '../parts.ts';
import { backdropOf } from './backdrops.ts';
import { COLLARS } from './collars.ts';
import { all, at, both, type Cut, edge, NOTHING, own, scarlet, solid, white, whole, within } from './cuts.ts';
import { EAR, EYES, FACES, MOUTHS, neckOf, SKINS, SMOKES } from './faces.ts';
import { BEARDS, DYES, HAIR } from './hair.ts';
import { HATS } from './hats.ts';
import { LIGHTS } from './lights.ts';
import { BEAST_HEADS, MASKS } from './masks.ts';
import { gripOf, POSES, type Sitting, stanceOf } from './poses.ts';
import { profileOf } from './profile.ts';
import { FIST, WEAPONS } from './weapons.ts';

const UNDER_A_HAT = 'M-200-70H200V300H-200z';
const RIM = 6.6;

/** What wraps the whole head, or sits on its brow, is only ever turned part of the way. */
function isSideOn({ pose, hat, mask }: Parts): boolean {
  return !!POSES[pose].isProfile && HATS[hat].hides !== 'all' && hat !== 'mirror' && !isBeast(mask);
}

/** The pad for what is on the head. Its middle slides round and down, as on a ball, so that a flat face turns. */
function headPad(pad: Pad, parts: Parts): Pad {
  const [{ width, length }, { tilt, nod, ...posed }] = [FACES[parts.face], POSES[parts.pose]];
  const turn = isSideOn(parts) ? 0 : posed.turn;
  const tilted = frame(frame(pad, { y: 40, turn: tilt }), { y: -40, stretch: width });
  const bulge = (offset: number, reach: number): number =>
    Math.cos(Math.min(1, Math.abs(offset) / reach) * (Math.PI / 2)) ** 2;
  return {
    ...tilted,
    place: ({ x, y }) =>
      tilted.place({
        x: x + turn * bulge(x, 84) * (0.45 + 0.55 * bulge(y + 10, 130)),
        y: y + Math.max(0, y + 30) * (length - 1) + nod * bulge(x, 84) * bulge(y + 20, 100),
      }),
  };
}

function headOf(parts: Parts): { back: Cut; front: Cut } {
  const [hat, hair, beard, face] = [HATS[parts.hat], HAIR[parts.hair], BEARDS[parts.beard], FACES[parts.face]];
  const dyed = (cut: Cut = NOTHING): Cut => at({ color: DYES[parts.dye] }, cut);
  const hatBack = hat.back ?? NOTHING;
  if (isBeast(parts.mask))
    return { back: hatBack, front: all(dyed(BEAST_HEADS[parts.mask]), at({ y: -14 }, hat.front)) };
  const combed = (cut?: Cut): Cut =>
    hat.hides === 'all' ? NOTHING : hat.hides ? within(UNDER_A_HAT, dyed(cut)) : dyed(cut);
  if (isSideOn(parts)) return profileOf(parts, MASKS[parts.mask]);
  const { paint = NOTHING, worn = NOTHING } = MASKS[parts.mask];
  const outline = whole(`M0-118C36-118 58-94 58-50${face.jaw}`);
  return {
    back: all(combed(hair.back), hatBack),
    front: all(
      hat.hides === 'all' ? NOTHING : POSES[parts.pose].turn > 10 ? at({ x: 2 }, EAR) : both(EAR),
      solid(outline, own, LIGHTS[parts.light], paint),
      edge(outline, 5),
      dyed(beard.under),
      EYES[parts.eyes],
      MOUTHS[parts.mouth],
      face.features,
      dyed(beard.over),
      SMOKES[parts.mouth] ?? NOTHING,
      worn,
      combed(hair.front),
      hat.front,
    ),
  };
}

/** What `print` lays down, over a white rim that parts it from whatever is behind. */
function rimmed(pad: Pad, print: (pad: Pad) => void): void {
  const daubs: Daub[] = [];
  print({ ...pad, daubs });
  const mass = unite(
    thinned(
      daubs.flatMap(({ tier, rings }) => (tier === 'solid' ? rings : [])),
      1,
    ),
  );
  pad.daubs.push({ tier: 'solid', paint: { color: white }, rings: inflated(mass, RIM * pad.scale) }, ...daubs);
}

/** One shape for each run of one ink, cropped to the picture. Scarlet is left to the mark, so that it can be recoloured. */
function shapesOf(daubs: Daub[], { width, height }: Room): Shape[] {
  const box = { minX: -width / 2, minY: -height / 2, maxX: width / 2, maxY: height / 2 };
  const shapes: Shape[] = [];
  for (const { rings, paint } of daubs) {
    const d = ringsToPath(thinned(cropped(rings, box), 0.3), 1);
    const [last, color, { grain }] = [shapes.at(-1), paint.color === scarlet ? undefined : paint.color, paint];
    if (last && last.color === color && last.grain === grain) last.d += d;
    else if (d) shapes.push({ d, ...(color && { color }), ...(grain && { grain }) });
  }
  return [...shapes, { d: ringsToPath([cornersOf(box)], 1), color: white, grain: 'dust', opacity: 0.14 }];
}

export function printPortrait(sitting: Sitting): Shape[] {
  const { parts, place } = sitting;
  const { isTall, ...stance } = stanceOf(sitting);
  const sheet = newPad(place + 1, { weight: 2.2, color: parts.light === 'blood' ? scarlet : SKINS[parts.skin] });
  const pad = frame(sheet, stance);
  const [head, collar, face] = [headOf(parts), COLLARS[parts.collar], FACES[parts.face]];
  // The backdrop stays as far off however near the sitter comes.
  backdropOf(parts.backdrop, place)(frame(sheet, { ...stance, scale: isTall ? 1.3 : 1.1 }));
  const { isBehind, ...grip } = gripOf(sitting);
  const arm = (): void => rimmed(frame(sheet, { flip: stance.flip }), at(grip, WEAPONS[parts.weapon], FIST));
  if (parts.weapon !== 'none' && isBehind) arm();
  rimmed(pad, (figure) => {
    const trunk = frame(figure, { x: isSideOn(parts) ? -10 : 0 });
    const body = frame(trunk, { stretch: 0.74 + face.neck / 130, x: -4 });
    collar.back?.(body);
    head.back(headPad(figure, parts));
    neckOf(face.neck)(trunk);
    collar.front(body);
    head.front(headPad(figure, parts));
  });
  if (parts.weapon !== 'none' && !isBehind) arm();
  return shapesOf(pad.daubs, sitting);
}
