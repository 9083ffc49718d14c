import { dots, line, shade, shape } from '../../sketch/draw.ts';
import { chance, frame, type Pad, pick } from '../../sketch/pad.ts';
import { leaf, limb, lobed, oval, type Spot, times } from '../../sketch/paths.ts';
import { EARTHS } from '../motif.ts';

const BARK = { color: EARTHS.bark, tint: 0.12, outline: 0.85 };

function trunk(pad: Pad, top: number): void {
  const sway = pad.random(-4, 4);
  shape(pad, `M-10 0Q-3-4 ${sway - 4} ${top / 2}L-3 ${top}H3L${sway + 4} ${top / 2}Q3-4 10 0Q0 2-10 0Z`, BARK);
}

function oak(pad: Pad): void {
  const { random } = pad;
  const [across, tint] = [random(30, 37), pick(pad, [0.12, 0.3])];
  const crown = shape(pad, lobed([0, -66], across, 32, pick(pad, [8, 9, 10]), random), { tint });
  shade(pad, oval([22, -42], 34, 22), { inside: crown, grain: 'light' });
  const fork = (x: number, y: number): string => `Q${x * 0.2} ${y * 0.8} ${x} ${y}Q${x * 0.3 + 3} ${y * 0.7}`;
  const boughs = `${fork(random(-21, -16), random(-68, -60))}-2-44L${random(-4, 4)} ${random(-82, -74)}L3-44Q12-50 ${random(17, 22)} ${random(-68, -60)}Q14-44 4-32`;
  shape(pad, `M-11 0Q-3-6-4-32${boughs}Q3-6 11 0Q0 2-11 0Z`, { ...BARK, outline: 0.7 });
  const spots = times(6, (share): Spot => {
    const angle = Math.PI * (0.92 + 1.16 * share) + random(-0.1, 0.1);
    return [Math.cos(angle) * across * random(0.66, 0.76), -68 + Math.sin(angle) * random(19, 24)];
  });
  if (chance(pad, 0.5)) dots(pad, spots, 2.9, { color: pick(pad, [EARTHS.gold, EARTHS.redOchre]) });
  else line(pad, spots.map(([x, y]) => `M${x - 3.5} ${y}q3.5 5 7 0`).join(''), { weight: 0.6 });
}

function fir(pad: Pad): void {
  const { random } = pad;
  trunk(pad, -30);
  const [tiers, width] = [pick(pad, [3, 4]), random(24, 30)];
  times(tiers, (share, index) => {
    const [y, half] = [-18 - share * 58, width * (1 - 0.52 * share)];
    const top = y - (index === tiers - 1 ? 34 : 44);
    const hem = times(
      3,
      (_, tooth) =>
        `Q${half * (0.6 - tooth * 0.62)} ${y + 7} ${half * (1 - ((tooth + 1) * 2) / 3)} ${y + random(-3, 0)}`,
    );
    const bough = `M${-half} ${y - 1}Q${-half * 0.3} ${y - 12} 0 ${top}Q${half * 0.3} ${y - 12} ${half} ${y - 1}${hem.join('')}Z`;
    shape(pad, bough, { tint: index % 2 ? 0.12 : 0 });
  });
}

function poplar(pad: Pad): void {
  const { random } = pad;
  const tip = random(-5, 5);
  trunk(pad, -26);
  const body = shape(pad, `M0-17C-30-20-19-70 ${tip}-108C19-70 30-20 0-17Z`, { tint: pick(pad, [0.3, 0.46]) });
  shade(pad, `M0-17L${tip}-108H30V-17Z`, { inside: body, grain: 'light' });
  const veins = times(4, (share) => {
    const [y, out] = [-27 - share * 42, 13 - share * 6];
    return `M0 ${y}q${-out * 0.7}-4 ${-out}-13M0 ${y}q${out * 0.7}-4 ${out}-13`;
  });
  line(pad, `M0-17Q0-60 ${tip * 0.6}-92${veins.join('')}`, { weight: 0.65 });
}

/** As an embroiderer draws one: a few curling boughs, each with one great leaf. */
function bough(pad: Pad): void {
  const { random } = pad;
  const ends = [-1, 1, -0.55, 0.55, 0].map((side) => {
    const [x, y] = [side * random(19, 24), -76 + 34 * side * side + random(-3, 3)];
    shape(pad, limb(`M0-20Q${side * 3} ${y * 0.9} ${x} ${y}`, 6, 3.4), { ...BARK, outline: 0.6 });
    return { x, y, turn: side * 58 + random(-8, 8) };
  });
  trunk(pad, -30);
  ends.forEach((end, index) => {
    const own = frame(pad, end);
    const paint = index > 1 && index < 4 ? { color: EARTHS.gold } : { tint: 0.12 };
    shape(own, leaf([0, 3], [0, -27], 18), { ...paint, outline: 0.85 });
    line(own, 'M0 2V-16', { weight: 0.55 });
  });
}

export function tree(pad: Pad): void {
  pick(pad, [oak, oak, oak, fir, fir, poplar, bough])(frame(pad, { turn: pad.random(-4, 4) }));
}
