// The marks of one PC or Boss: its portrait, frame, captions and fate.
import { shortNames } from '../../../../../shared/games/common/short-names.ts';
import type { Portrait } from '../../../../../shared/games/scarlet-wake/portraits/parts.ts';
import { totalOf } from '../../../../../shared/games/scarlet-wake/traits.ts';
import { type Box, centreOf, heightOf, widthOf } from '../../../../../shared/mural/geometry.ts';
import { INKS } from '../../../../../shared/mural/pigments.ts';
import { FILLING, type Proposal, type Room } from '../../../../../shared/mural/scenery.ts';
import { sum } from '../../../../../shared/sum.ts';
import { listed } from '../../../../../shared/words.ts';
import { type Boss, findBoss, type Pc, type State, seatsOf, sharersOf } from '../../state.ts';
import { nameOf } from '../../story/names.ts';
import { drawing } from './drawings.ts';
import { drawn, mark, words } from './marks.ts';
import { type Panel, pictureAt, pictureOf } from './panels.ts';

export const PORTRAITS_LAYER = 'portraits';
export const FATES_LAYER = 'fates';
const NUMERALS = ['I', 'II', 'III', 'IV', 'V'];
/** In characters. More would be set too small to read. */
const NOTE_LENGTH = 29;

function roomOf(box: Box): Room {
  return { width: widthOf(box), height: heightOf(box) };
}

/** One picture on the sheet. Keys name the place and not who is in it, so a List that changes only refills its panels.
 * Only a frame's is also the Grid's, so that a drawing which is carried over from there moves whole. */
interface Picture {
  key: string;
  name: string;
  box: Box;
  place: number;
  seed: number;
  portrait: Portrait | undefined;
}

function framed({ key, name, box, place, seed, portrait }: Picture, color: string): Proposal[] {
  const border = drawn(drawing('border', { ...roomOf(box), place, seed }), color, 'frame');
  const marks = [mark(`${key}:frame`, `The frame of ${name}`, border, centreOf(box))];
  if (!portrait || portrait.showing === 'blank') return marks;
  const look = drawn(drawing('portrait', { ...roomOf(box), place, parts: portrait.parts }), INKS.scarlet, 'frame');
  const printed = { ...look, role: FILLING, layer: PORTRAITS_LAYER, guide: portrait.showing === 'guide' };
  return [mark(`${key}:portrait`, `The portrait of ${name}`, printed, centreOf(box)), ...marks];
}

function captions({ key, name, box }: Picture, note: string, color: string): Proposal[] {
  const [width, { x }] = [widthOf(box), centreOf(box)];
  const title = words(name, 'title', 52, { width, height: 72 });
  const marks = [mark(`${key}:caption`, `The name of ${name}`, title, { x, y: box.maxY + 53 })];
  const line = words(note, 'story', 42, { width, height: 46 }, color);
  return note ? [...marks, mark(`${key}:line`, `The note on ${name}`, line, { x, y: box.maxY + 112 })] : marks;
}

function fateMark({ key, name, box, place, seed, portrait }: Picture, fate: 'killed' | 'spared' | 'dead'): Proposal[] {
  if (!portrait) return [];
  const sitting = { ...roomOf(box), place, parts: portrait.parts };
  const figure =
    fate === 'spared' ? drawing('mercy', sitting) : drawing(fate === 'dead' ? 'death' : 'cut', { ...sitting, seed });
  const look = { ...drawn(figure, fate === 'dead' ? INKS.black : INKS.scarlet, 'fate'), layer: FATES_LAYER };
  return [mark(`${key}:fate`, `${name}, ${fate}`, look, centreOf(box))];
}

export function pcMarks(state: State, pc: Pc, seat: number): Proposal[] {
  const [key, box] = [`pc:${seat}`, pictureAt(state.pcs.length, seat, 0)];
  const picture = {
    key,
    name: nameOf(state, seat),
    box,
    place: 0,
    seed: seat,
    portrait: state.portraits[`pc ${seat}`],
  };
  const note = pc.dead ? 'died on the hunt' : pc.words.weapon;
  const marks = [...framed(picture, INKS.black), ...captions(picture, note, INKS.smoke)];
  if (pc.dead) marks.push(...fateMark(picture, 'dead'));
  if (!state.winners?.includes(seat)) return marks;
  const corner = { x: box.minX + 48, y: box.minY + 66 };
  const score = words(String(totalOf(pc.scores)), 'title', 54, { width: 74, height: 60 }, INKS.white);
  return [
    ...marks,
    mark(`${key}:blot`, 'The winner’s seal', drawn(drawing('seal', 84), INKS.scarlet, 'label'), corner),
    mark(`${key}:total`, 'The winning score', score, corner),
  ];
}

/** With the PCs' names as long as there is room for. A last word stands for a name, as a surname does. */
function byWhom(state: State, deed: string, seats: number[]): string {
  const names = seatsOf(state).map((seat) => nameOf(state, seat));
  const lastWords = names.map((name) => name.split(' ').at(-1) ?? name);
  const short = new Set(lastWords).size === names.length ? shortNames(lastWords, 14) : shortNames(names, 14);
  const [whole, brief] = [names, short].map((all) => `by ${listed(seats.map((seat) => all[seat] ?? ''))}`);
  const notes = [`${deed} ${whole}`, `${deed} ${brief}`];
  // The slash or the ring says what was done.
  return notes.find((note) => note.length <= NOTE_LENGTH) ?? (deed === 'hunted' ? `${deed} ${brief}` : `${brief}`);
}

function noteOn(state: State, { id, fate, retinue }: Boss): [text: string, color: string] {
  const sharers = sharersOf(state, id);
  if (fate) return [byWhom(state, fate.how, fate.by), INKS.scarlet];
  return [sharers.length > 1 ? byWhom(state, 'hunted', sharers) : retinue && `and ${retinue}`, INKS.smoke];
}

export function panelMarks(state: State, panel: Panel): Proposal[] {
  const { place, first } = panel;
  const [key, boss, box] = [`list:${first}:${place}`, findBoss(state, panel.boss), pictureOf(state.pcs.length, panel)];
  const name = boss?.name ?? `Boss ${place}`;
  const picture = {
    key,
    name,
    box,
    place,
    seed: first * 7 + place,
    portrait: boss && state.portraits[`foe ${boss.id}`],
  };
  const color = boss && sharersOf(state, boss.id).length > 1 ? INKS.scarlet : INKS.black;
  const corner = { x: box.minX + 24, y: box.minY + 20 };
  const numeral = words(NUMERALS[place - 1] ?? '', 'title', 38, { width: 52, height: 42 }, INKS.white);
  const marks = [
    ...framed(picture, color),
    mark(`${key}:badge`, `The badge of ${name}`, drawn(drawing('badge', null), color, 'label'), corner),
    mark(`${key}:place`, `The place of ${name}`, numeral, corner),
  ];
  if (!boss) return marks;
  // Or one face in two frames would look like a slip.
  if (panel.last - panel.first + 1 < sharersOf(state, boss.id).length) {
    const spot = { x: box.maxX - 78, y: box.minY + 14 };
    const word = words('Shared', 'title', 32, { width: 132, height: 38 }, INKS.white);
    marks.push(
      mark(`${key}:ribbon`, `The ribbon of ${name}`, drawn(drawing('ribbon', null), INKS.scarlet, 'label'), spot),
      mark(`${key}:shared`, `That ${name} is shared`, word, spot),
    );
  }

  const peons = Math.max(sum(boss.ranks), boss.fallen);
  const tallies = drawn(drawing('tallies', { peons, fallen: boss.fallen }), INKS.black, 'label');
  return [
    ...marks,
    ...captions(picture, ...noteOn(state, boss)),
    ...(boss.fate ? fateMark(picture, boss.fate.how) : []),
    ...(peons > 0
      ? [mark(`${key}:tallies`, `The Peons of ${name}`, tallies, { x: box.maxX + 4, y: box.maxY - 6 })]
      : []),
  ];
}
