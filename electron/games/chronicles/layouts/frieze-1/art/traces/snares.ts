import { rivalOf } from '../../../../../../../shared/games/chronicles/terms.ts';
import { lerp } from '../../../../../../../shared/mural/geometry.ts';
import { hatch, line, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { frame, type Pad } from '../../../../../../../shared/mural/sketch/pad.ts';
import { curve, leaf, limb, oval, type Spot, times } from '../../../../../../../shared/mural/sketch/paths.ts';
import { COLORS } from '../../plan.ts';
import { FRONT, SIDES } from '../plot.ts';
import { spread } from '../props/lines.ts';
import { deep, soft } from '../props/paints.ts';
import { type Pose, person } from '../props/person.ts';
import { beam } from '../props/works.ts';
import { ALARMED, attacker, clearing, FEET, many, reachOf, type Scene, stature, towering, victim } from './scene.ts';

/** A gallows arm that reaches towards the picture, and the frame of what hangs from it. */
function gibbet(pad: Pad): Pad {
  beam(pad, 'M-10-80L2-96', 2.2);
  beam(pad, 'M-10 0V-99', 3.6);
  beam(pad, 'M-13-96H14', 3.2);
  line(pad, 'M7-95V-84', { weight: 1.4, blunt: true });
  return frame(pad, { x: 7, y: -85, scale: 0.4 });
}

function captive({ enemy }: Scene, pad: Pad, pose: Omit<Pose, 'dress'>): void {
  const dress = rivalOf(enemy);
  person(frame(pad, { color: COLORS[dress] }), { dress, ...pose });
}

export function torture(scene: Scene): void {
  const { pad, toll, room } = scene;
  const scale = stature(scene);
  clearing(scene);
  const cage = gibbet(towering(scene, 1));
  const dome = 'M-30 108V36Q-28 2 0 0Q28 2 30 36V108Z';
  shape(cage, dome, soft('sand', 0));
  captive(scene, frame(cage, { y: 106, scale: 0.84 }), { arms: ['up', 'flung'], stride: 6 });
  line(cage, `M-11 108V36Q-10 8 0 0Q10 8 11 36V108M-30 62H30M-30 106H30${dome}`, {
    ...deep('char'),
    weight: 1.5,
    blunt: true,
  });
  if (toll >= 0.3) {
    const post = towering(scene, -1, 0.9);
    beam(post, 'M0 0V-76', 3.6);
    const wheel = frame(post, { y: -80, scale: lerp(0.3, 0.38, room), turn: -20 });
    shape(
      wheel,
      times(12, (_, index) => leaf([0, 0], [70 * Math.cos(index * 0.524), 70 * Math.sin(index * 0.524)], 30)).join(''),
      deep('char', 0),
    );
    shape(wheel, oval([0, 0], 54), deep('bark'));
    shape(wheel, oval([0, 0], 44), soft('sand'));
    line(wheel, 'M-44 0H44M0-44V44M-31-31L31 31M31-31L-31 31', { ...deep('bark'), weight: 1.4, blunt: true });
    captive(scene, frame(wheel, { y: 42, scale: 0.82 }), { arms: ['up', 'flung'], stride: 24 });
  }
  const whip = (grip: Pad): void => line(grip, 'M0 6V-12C10-34 50-6 84-18S110 0 100 14', { weight: 1.5 });
  const count = Math.min(many(scene, 1, 3), 2 + Math.round(room));
  const first = 50 - count * 36;
  attacker(scene, { x: first - 64 }, { arms: ['low', 'flung'], lean: 8, stride: 18, holds: [null, whip] });
  times(count, (_, index) => {
    const own = frame(pad, { x: first + 40 + index * 76, y: FEET, scale: scale * 0.92 });
    beam(own, 'M25 0V-104', 8);
    captive(scene, own, { arms: ['up', 'up'], lean: 12, stride: 6 });
    line(own, 'M18-92h16M18-86h16', { ...deep('gold'), weight: 1.4, blunt: true });
  });
}

/** One jaw of an iron trap, hinged at the origin. */
function jaw(pad: Pad): void {
  const at = (share: number, radius: number): Spot => [
    Math.sin(share * 2.1) * radius,
    -62 + Math.cos(share * 2.1) * radius,
  ];
  const teeth = times(
    5,
    (_, index) => `M${at(0.25 + index * 0.15, 58)}L${at(0.325 + index * 0.15, 30)}L${at(0.4 + index * 0.15, 58)}Z`,
  );
  shape(pad, teeth.join(''), deep('bone', 1));
  shape(pad, limb(curve(times(8, (share) => at(share, 60))), 12, 10), deep('char'));
}

export function trap(scene: Scene): void {
  const { pad, flank, toll, room } = scene;
  const scale = stature(scene);
  clearing(scene);
  const net = gibbet(towering(scene, 1));
  const bag = 'M0 0C10 24 42 44 42 76S-42 112-42 76S-10 24 0 0Z';
  const mesh = shape(net, bag, soft('sand'));
  captive(scene, frame(net, { x: -24, y: 92, scale: 0.7, turn: 32 }), ALARMED);
  for (const turn of [-45, 45]) hatch(net, mesh, { turn, gap: 6, weight: 0.7 });
  const wide = reachOf(scene) * 0.56;
  shape(pad, `M${-wide - 14} 30Q0 18 ${wide + 14} 30L${wide} ${FRONT + 4}H${-wide}Z`, deep('bark', 1.1));
  shape(pad, `M${-wide - 12} 31Q0 20 ${wide + 12} 31L${wide + 6} 52H${-wide - 6}Z`, deep('char', 0));
  times(many(scene, 1, 2), (share) =>
    victim(scene, { x: (share - 0.5) * wide - 46, y: 4, scale: scale * 0.85, turn: 125 }, { ...ALARMED, stride: 24 }),
  );
  shape(
    pad,
    spread(pad, -wide, wide, 30)
      .map((x) => `M${x - 11} ${FRONT}L${x} ${pad.random(66, 84)}L${x + 11} ${FRONT}Z`)
      .join(''),
    deep('bone'),
  );
  attacker(scene, { x: wide + 56, flip: true }, { arms: ['out', 'flung'], lean: 10 });
  if (toll < 0.3) return;
  const iron = frame(pad, { x: 8 - flank, y: FEET - 14, scale: lerp(0.85, 1.3, room) });
  for (const side of SIDES) jaw(frame(iron, { flip: side < 0, turn: side * 6 }));
  shape(iron, 'M-34 0H34V10H-34Z');
}
