// What the artist does at each pause in the war.
import { about, type Point, scaling } from '../../../shared/mural/geometry.ts';
import { RULES_LAYER } from '../../../shared/mural/mural.ts';
import { drawing, moving, redrawing, setting } from '../gestures.ts';
import type { DrawBeat } from '../script.ts';
import { at, type Sketch } from '../sketch.ts';
import { frame, frieze, heraldry } from './borders.ts';
import { city, ROSE_WINDOW, victory } from './city.ts';
import { crag, road } from './crag.ts';
import { country } from './land.ts';

/** The middle of a location's panel, under the picture. */
function middleOf(slot: number): number {
  return 412 + slot * 525;
}

const storyMarksOnTop: DrawBeat = ({ layers }) => [
  { op: 'layers', layers: layers.toSorted((a, b) => Number(a.id === RULES_LAYER) - Number(b.id === RULES_LAYER)) },
];

export function layingTheGround(): DrawBeat[] {
  return [
    storyMarksOnTop,
    moving('\\w+:croen.*', about({ x: 250, y: 140 }, scaling(0.8))),
    moving('\\w+:iho.*', about({ x: 2150, y: 140 }, scaling(0.8))),
    ...drawing([heraldry(), country(), crag(), frame()]),
    ...redrawing('road', road()),
    ...redrawing('city', city()),
    setting('name:city', 36, () => ({ x: 1200, y: 553 })),
    setting('title', 60, () => ({ x: 1200, y: 1376 })),
  ];
}

export function drawingLocation(slot: number, picture: Sketch): DrawBeat[] {
  return [
    setting(`site-${slot}:name`, 38, () => ({ x: middleOf(slot), y: 1148 })),
    ...redrawing(`site-${slot}:picture`, picture),
  ];
}

/** The glyphs, the dead and any Loot are lined up under the name, and the atrocity is painted into the picture. */
export function recordingScene(slot: number, atrocity: Sketch, loot?: Sketch): DrawBeat[] {
  const [site, x] = [`site-${slot}`, middleOf(slot) + (loot ? 0 : 60)];
  const inRows = (index: number, count: number): Point => ({
    x: x - 44 + (index % 3) * 56,
    y: 1222 + (Math.floor(index / 3) - (Math.ceil(count / 3) - 1) / 2) * 35,
  });
  const spoils = (sketch: Sketch): DrawBeat[] => [
    setting(`${site}:loot`, 66, () => ({ x: x + 160, y: 1208 })),
    setting(`${site}:loot-name`, 24, () => ({ x: x + 158, y: 1270 })),
    ...redrawing(`${site}:loot`, at(x + 160, 1208, sketch)),
  ];
  return [
    setting(`${site}:war`, 76, () => ({ x: x - 190, y: 1220 })),
    setting(`${site}:theme`, 50, () => ({ x: x - 114, y: 1222 })),
    setting(`${site}:corpse.*`, 51, inRows),
    ...(loot ? spoils(loot) : []),
    ...redrawing(`${site}:picture`, atrocity),
  ];
}

export function finishing(): DrawBeat[] {
  return [setting('victor', 76, () => ROSE_WINDOW), ...drawing([victory(), frieze()])];
}
