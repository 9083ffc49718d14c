import { type Culture, rivalOf } from '../../../../../../../shared/games/chronicles/terms.ts';
import type { Terrain } from '../../../../../../../shared/games/chronicles/terrain.ts';
import { lerp } from '../../../../../../../shared/mural/geometry.ts';
import { shade, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { type Frame, frame, type Pad } from '../../../../../../../shared/mural/sketch/pad.ts';
import { curve, type Spot } from '../../../../../../../shared/mural/sketch/paths.ts';
import { COLORS } from '../../plan.ts';
import { FRONT, SIDES, type Stage } from '../plot.ts';
import { spread } from '../props/lines.ts';
import { soft } from '../props/paints.ts';
import { type Pose, person } from '../props/person.ts';

/** Where an atrocity is drawn. The pad's own colour is the attackers'. */
export interface Scene extends Stage {
  terrain: Terrain;
  enemy: Culture;
  /** From 0 when nobody died, through about 0.55 for eight, to 1. */
  toll: number;
}

/** Where those in the foreground stand. */
export const FEET = FRONT - 6;

/** A count that grows with the dead. */
export function many({ toll }: Scene, least: number, most: number): number {
  return Math.round(lerp(least, most, toll));
}

/** The scale of a person in the foreground. */
export function stature({ toll }: Scene): number {
  return lerp(1.1, 1.42, toll);
}

/** How far to each side it spreads. */
export function reachOf({ half, toll }: Scene): number {
  return half * lerp(0.58, 0.98, toll);
}

/** The flanks that it takes: only one, if few died. */
export function sidesOf({ toll }: Scene): number[] {
  return toll < 0.3 ? [1] : SIDES;
}

/** A frame on the flank, facing the picture, in which a thing 100 tall has the height that the dead call for. */
export function towering(scene: Scene, side: number, share = 1): Pad {
  const { pad, flank, toll, headroom } = scene;
  const [x, y] = [side * flank, 50];
  return frame(pad, { x, y, scale: ((headroom(x) + y) / 100) * lerp(0.5, 0.98, toll) * share, flip: side > 0 });
}

/** The middle of the free sky above the plot. */
export function overhead({ flank, headroom }: Scene): { x: number; y: number } {
  const x = headroom(0) < 400 ? flank : 0;
  return { x, y: 56 - headroom(x) };
}

/** The outline of a patch of the foreground, up to about `top`. */
export function patch(scene: Scene, top: number): string {
  const reach = reachOf(scene);
  const brow = spread(scene.pad, -reach * 0.8, reach * 0.8, 60).map(
    (x, index): Spot => [x, top + (index % 2 ? 1 : -1) * scene.pad.random(2, 9)],
  );
  const shoulder = lerp(top, FRONT, 0.35);
  return `${curve([[-reach - 24, FRONT + 6], [-reach * 0.94, shoulder], ...brow, [reach * 0.94, shoulder], [reach + 24, FRONT + 6]])}Z`;
}

/** Trodden dust, for the foreground's figures to show against. In water it is a sandbank. */
export function clearing(scene: Scene): void {
  shade(scene.pad, patch(scene, 14), { ...soft('sand'), grain: 'half', opacity: 0.5 });
  if (['sea', 'river', 'marsh'].includes(scene.terrain)) shape(scene.pad, patch(scene, 104), soft('sand', 0.7));
}

export function attacker(scene: Scene, where: Frame, pose: Omit<Pose, 'dress'>): void {
  person(frame(scene.pad, { y: FEET, scale: stature(scene), ...where }), { dress: scene.enemy, ...pose });
}

export function victim(scene: Scene, where: Frame, pose: Omit<Pose, 'dress'>): void {
  const dress = rivalOf(scene.enemy);
  person(frame(scene.pad, { y: FEET, scale: stature(scene), color: COLORS[dress], ...where }), { dress, ...pose });
}

export const ALARMED: Omit<Pose, 'dress'> = { arms: ['up', 'flung'], lean: -10, stride: 17 };
