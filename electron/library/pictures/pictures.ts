// Our own paintings of places, for a location that nobody drew and for the stamp palette.
import { PLACES, type Place, placeSymbol } from '../../../shared/games/chronicles/pictures.ts';
import type { Art } from '../../../shared/mural/art.ts';
import { centreOf, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import { PIGMENTS } from '../../../shared/mural/pigments.ts';
import { toArt } from '../../../shared/mural/sketch/finish.ts';
import { newPad, type Pad } from '../../../shared/mural/sketch/pad.ts';
import type { Listing } from '../listing.ts';
import { stampArt } from '../outlines.ts';
import { farm, forge, inn, market, mine, village, well, windmill } from './dwellings.ts';
import { abbey, library, pyramid, shrine, stones, temple, tomb } from './sanctuaries.ts';
import { camp, castle, gate, hall, palace, ruin, watchtower } from './strongholds.ts';
import { bridge, harbour, lighthouse, ship, stilts, waterfall } from './waterside.ts';
import { cave, greatTree, lair, orchard, peak, volcano, wood } from './wilds.ts';

/** Firmer than the Frieze's land, and lighter than a player's ink. */
const HAND = { weight: 4.6, strength: 0.95 };

/** Each is drawn about 316 square, with the middle of its foot at the origin. */
const PAINTINGS: Record<Place, [name: string, paint: (pad: Pad) => void]> = {
  tower: ['Watchtower', watchtower],
  castle: ['Keep', castle],
  gate: ['Gatehouse', gate],
  palace: ['Palace', palace],
  hall: ['Long hall', hall],
  camp: ['Tents', camp],
  ruin: ['Ruin', ruin],
  temple: ['Pillared temple', temple],
  shrine: ['Shrine', shrine],
  abbey: ['Abbey', abbey],
  library: ['Library', library],
  pyramid: ['Stepped pyramid', pyramid],
  stones: ['Henge', stones],
  tomb: ['Barrow', tomb],
  village: ['Hamlet', village],
  farm: ['Farm', farm],
  mill: ['Mill', windmill],
  inn: ['Inn', inn],
  market: ['Market', market],
  forge: ['Forge', forge],
  well: ['Village well', well],
  mine: ['Mine', mine],
  bridge: ['Towered bridge', bridge],
  ship: ['Ship', ship],
  harbour: ['Harbour', harbour],
  lighthouse: ['Beacon', lighthouse],
  stilts: ['Stilt houses', stilts],
  waterfall: ['Falls', waterfall],
  tree: ['Great tree', greatTree],
  wood: ['Wood', wood],
  orchard: ['Orchard', orchard],
  peak: ['Peak', peak],
  volcano: ['Fire mountain', volcano],
  cave: ['Cavern', cave],
  lair: ['Dragon’s lair', lair],
};

/** It stands on the foot of a square, so that a wide one does not float. Its lines take the mark's colour. */
function artOf(paint: (pad: Pad) => void): Art {
  const pad = newPad(1, HAND);
  paint(pad);
  const { box, shapes } = toArt(pad);
  const side = Math.max(widthOf(box), heightOf(box));
  const { x } = centreOf(box);
  return stampArt(
    shapes.map(({ color, ...shape }) => (color === PIGMENTS.soot ? shape : { ...shape, color })),
    { minX: x - side / 2, minY: box.maxY - side, maxX: x + side / 2, maxY: box.maxY },
  );
}

export const PICTURES: Listing[] = PLACES.map((place) => {
  const [name, paint] = PAINTINGS[place];
  return { id: placeSymbol(place), name, group: 'pictures', draw: () => artOf(paint) };
});
