import { lerp } from '../../../../../../../shared/mural/geometry.ts';
import { dots, line, type Paint, shade, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { frame, pick } from '../../../../../../../shared/mural/sketch/pad.ts';
import { lobed, times } from '../../../../../../../shared/mural/sketch/paths.ts';
import { PALETTE } from '../palette.ts';
import { FRONT, type Stage } from '../plot.ts';
import { camel, stag } from '../props/beasts.ts';
import { downTo, hump, rolling, spread, strewn, tufts } from '../props/lines.ts';
import { deep, pale, soft } from '../props/paints.ts';
import { broadleaf, conifer, firAt, palm, wheat } from '../props/plants.ts';
import { haystack, house } from '../props/works.ts';
import { knoll, onFlanks } from './ground.ts';

export function field(stage: Stage): void {
  const { pad, half, room } = stage;
  const downs = shape(pad, `${hump(0, 10, half + 10, 200)}Z`, pale('gold'));
  const strips = times(5, (share) => {
    const x = (share - 0.55) * half * 1.8;
    return `M${x * 0.4} -200Q${x * 0.9} -110 ${x * 1.2} 10h${half * 0.26}Q${x * 0.9 + half * 0.2} -110 ${x * 0.4 + half * 0.09} -200Z`;
  });
  shape(pad, strips.join(''), { ...pale('olive'), inside: downs });
  onFlanks(stage, 96, (x, out) => {
    if (x < 0 && out === 1)
      broadleaf(frame(pad, { x, y: 10, scale: lerp(2.4, 3.1, room), stretch: lerp(0.8, 1, room) }), deep('olive'));
    else haystack(frame(pad, { x, y: 14, scale: lerp(1, 1.5, out * room) + 0.1, stretch: lerp(0.8, 1, room) }));
  });
  const soil = knoll(stage, soft('bark'));
  const furrows = times(13, (share) => `M${(share - 0.5) * half * 1.9} -4l${(share - 0.5) * 130} 90`);
  line(pad, furrows.join(''), { ...deep('bark'), weight: 1.8, blunt: true, inside: soil });
  shape(pad, downTo(rolling(pad, -half - 80, half + 80, 50, 7, 110), -half - 80, FRONT + 8), {
    outline: 0.7,
    inside: soil,
  });
  wheat(pad, strewn(pad, half - 6, [92], 28), 66);
  wheat(pad, strewn(pad, half + 16, [FRONT + 4], 32), 58);
  dots(pad, strewn(pad, half, [116], 90), 6, deep('clay'));
}

export function forest(stage: Stage): void {
  const { pad, half, room, headroom } = stage;
  for (const x of spread(pad, -half + 20, half - 20, 62)) shape(pad, firAt(x, -50, pad.random(200, 280)), pale('pine'));
  const crowns = spread(pad, -half + 30, half - 30, 80).map((x) =>
    lobed([x, pad.random(-84, -50)], 56, 66, 8, pad.random),
  );
  shape(pad, `${crowns.join('')}M${20 - half} 10V-50H${half - 20}V10Z`, pale('olive'));
  onFlanks(stage, 84, (x, out) =>
    conifer(frame(pad, { x, y: 6, scale: (headroom(x) / 100) * lerp(0.7, 0.98, out), stretch: lerp(0.55, 0.7, room) })),
  );
  knoll(stage, { tint: 0.28 });
  tufts(pad, strewn(pad, half - 30, [40, 104], 80));
  onFlanks(stage, 100, (x) => {
    const paint = pick(pad, [deep('olive'), deep('olive'), deep('gold')]);
    broadleaf(frame(pad, { x, y: 44, scale: pad.random(2.2, 2.7), stretch: lerp(0.8, 1.05, room) }), paint);
  });
  spread(pad, -half + 10, half - 10, 66).forEach((x, index, { length }) => {
    if (!stage.isFree(x)) return;
    const own = frame(pad, { x, y: FRONT - 2, scale: pad.random(1, 1.2) });
    if (index === Math.floor(length / 2)) stag(frame(own, { y: -8, scale: 0.8 }));
    else if (index % 2) conifer(frame(own, { stretch: 1.4 }));
    else broadleaf(frame(own, { stretch: 1.4 }), deep('olive'));
  });
}

export function town(stage: Stage): void {
  const { pad, half, headroom } = stage;
  for (const [paint, low, high] of [
    [pale('stone'), 150, 230],
    [pale('sand'), 60, 130],
  ] as const) {
    const houses = spread(pad, 14 - half, half - 14, 58).map((x) => ({ x, top: -pad.random(low, high) }));
    shape(pad, houses.map(({ x, top }) => `M${x - 31} 10V${top}h62V10Z`).join(''), paint);
    shape(
      pad,
      houses.map(({ x, top }) => `M${x - 36} ${top}l36 ${-pad.random(28, 52)}L${x + 36} ${top}Z`).join(''),
      pale('clay'),
    );
    shape(
      pad,
      houses.map(({ x, top }) => `M${x - 16} ${top + 16}h9v16h-9ZM${x + 7} ${top + 16}h9v16h-9Z`).join(''),
      deep('bone', 0),
    );
  }
  onFlanks(stage, 60, (x, out) =>
    house(frame(pad, { x, y: 20 }), (headroom(x) - 60) * lerp(0.5, 0.92, out) * pad.random(0.85, 1)),
  );
  const street = knoll(stage, { tint: 0.28 });
  shade(pad, `M${-half - 80} -8H${half + 80}V${FRONT}H${-half - 80}Z`, {
    color: PALETTE.bark,
    grain: 'bricks',
    opacity: 0.55,
    inside: street,
  });
  onFlanks(stage, 74, (x) => house(frame(pad, { x: x - Math.sign(x) * 8, y: 66 }), pad.random(90, 125)));
  for (const x of spread(pad, -half, half, 70).filter(stage.isFree))
    house(frame(pad, { x, y: FRONT + 2, scale: 0.95 }), pad.random(46, 72));
}

export function desert(stage: Stage): void {
  const { pad, half, room, headroom } = stage;
  const dune = (x: number, y: number, reach: number, height: number, lit: Paint, lee: Paint): void => {
    const crest = `${x} ${y - height}`;
    const fall = `Q${x + reach * 0.4} ${y - height * 0.35} ${x + reach} ${y}`;
    shape(pad, `M${x - reach} ${y}Q${x - reach * 0.45} ${y - height * 0.8} ${crest}${fall}Z`, lit);
    shape(
      pad,
      `M${crest}${fall}H${x - reach * 0.1}C${x + reach * 0.3} ${y - height * 0.3} ${x - reach * 0.2} ${y - height * 0.6} ${crest}Z`,
      { ...lee, outline: 0 },
    );
  };
  dune(-half * 0.3, 0, half * 0.74, 235, pale('gold'), deep('sand'));
  dune(half * 0.42, 0, half * 0.62, 185, pale('gold'), deep('sand'));
  dune(0, 12, half + 30, 105, pale('sand'), soft('sand'));
  const sands = knoll(stage, { tint: 0.28 });
  onFlanks(stage, 84, (x, out) =>
    palm(
      frame(pad, {
        x: x - Math.sign(x) * 10,
        y: 26,
        scale: (headroom(x) / 100) * lerp(0.42, x < 0 ? 0.86 : 0.66, out),
        stretch: lerp(0.72, 0.9, room),
      }),
    ),
  );
  for (const x of spread(pad, -half, half, 190)) dune(x, FRONT + 6, 130, pad.random(60, 84), {}, soft('clay'));
  line(
    pad,
    strewn(pad, half - 30, [24, 46], 120)
      .map(([x, y]) => `M${x - 28} ${y}q14-8 28 0t28 0`)
      .join(''),
    { ...soft('clay'), inside: sands },
  );
  for (const x of spread(pad, -half * 0.62, half * 0.62, 120).filter(stage.isFree))
    camel(frame(pad, { x, y: 114, scale: 0.95 }));
}
