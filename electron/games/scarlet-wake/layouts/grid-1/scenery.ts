// Frozen: campaigns in mid-play rely on every key, place and size here. A change is a new version, in a new folder.
import { PLACES } from '../../../../../shared/games/scarlet-wake/lists.ts';
import { totalOf } from '../../../../../shared/games/scarlet-wake/traits.ts';
import type { Lettering } from '../../../../../shared/mural/art.ts';
import { type Box, centreOf, heightOf, type Point, unionOf, widthOf } from '../../../../../shared/mural/geometry.ts';
import { newLayer } from '../../../../../shared/mural/mural.ts';
import { INKS } from '../../../../../shared/mural/pigments.ts';
import type { Proposal, Scenery } from '../../../../../shared/mural/scenery.ts';
import { sum } from '../../../../../shared/sum.ts';
import { type Boss, findBoss, type Pc, type State, sharersOf } from '../../state.ts';
import { nameOf, namesOf, outcomeWords } from '../../story/names.ts';
import { plotOf } from '../plots.ts';
import { bandOf, frameOf, type Look, mercyOf, mourningOf, sealOf, strikeOf, tallyOf, threadOf } from './figures.ts';
import { areaOf, closingBand, type Panel, panelsOf, pictureAt, pictureOf, sheetOf, TITLE_BAND } from './panels.ts';

/** It lies over the ink, so that a Boss drawn after the kill is struck through all the same. */
const FATES = newLayer('fates', 'Fates');
const NUMERALS = ['I', 'II', 'III', 'IV', 'V'];
/** Baselines, down from a picture. */
const CAPTION = { name: 46, note: 77, tallies: 90 };
/** A generous mean width of a letter, in ems. */
const LETTER: Record<Lettering['face'], number> = { title: 0.68, caption: 0.66, story: 0.46, italic: 0.43 };
const FIVE = 5;
/** A row of tallies takes this many fives at full size, and two rows take the most that a Boss can have. */
const FIVES_IN_A_ROW = 15;

function mark(key: string, label: string, look: Look, { x, y }: Point): Proposal {
  return { key, label, ...look, spot: { kind: 'fixed', x, y } };
}

function over(proposal: Proposal): Proposal {
  return { ...proposal, layer: FATES.id };
}

/** One line, which shrinks to fit `width`. */
function words(text: string, face: Lettering['face'], em: number, width: number, color: string = INKS.black): Look {
  const capitals = text.replace(/[^\p{Lu}mw]/gu, '').length;
  const size = Math.min(em, Math.floor(width / (LETTER[face] * (text.length + capitals * 0.3))));
  return { figure: { lettering: { text, face, align: 'centre' } }, size, color };
}

function beneath(picture: Box, by: number): Point {
  return { x: centreOf(picture).x, y: picture.maxY + by };
}

function banner(key: string, label: string, box: Box, text: string, em: number, color: string): Proposal[] {
  const look = words(text, 'title', em, widthOf(box) - 320, INKS.white);
  const { x, y } = centreOf(box);
  return [
    mark(`${key}:band`, `${label}’s band`, { ...bandOf(widthOf(box), heightOf(box)), color }, { x, y }),
    mark(key, label, look, { x: x - 10, y: y + look.size * 0.34 }),
  ];
}

function heading(title: string): Proposal[] {
  const numerals = PLACES.map((place) => {
    const picture = pictureAt(place, 0);
    const look = words(NUMERALS[place - 1] ?? '', 'title', 46, widthOf(picture), INKS.scarlet);
    return mark(`place:${place}`, `Place ${place}`, look, { x: centreOf(picture).x, y: picture.minY - 24 });
  });
  return [...banner('title', 'The title', TITLE_BAND, title, 112, INKS.black), ...numerals];
}

function pcMarks(state: State, pc: Pc, seat: number): Proposal[] {
  const [key, name, picture] = [`pc:${seat}`, nameOf(state, seat), pictureAt(0, seat)];
  const [width, height, middle] = [widthOf(picture), heightOf(picture), centreOf(picture)];
  const marks = [
    mark(`${key}:frame`, `The frame of ${name}`, frameOf(width, height, 13, seat), middle),
    mark(`${key}:name`, `The name of ${name}`, words(name, 'title', 48, width), beneath(picture, CAPTION.name + 10)),
  ];
  if (pc.words.weapon) {
    const weapon = words(pc.words.weapon, 'italic', 30, width);
    marks.push(mark(`${key}:weapon`, `The Weapon of ${name}`, weapon, beneath(picture, CAPTION.note + 20)));
  }
  if (pc.dead) marks.push(over(mark(`${key}:dead`, `The death of ${name}`, mourningOf(width, height), middle)));
  if (state.winners?.includes(seat)) {
    const corner = { x: picture.minX + 44, y: picture.minY + 44 };
    const score = words(String(totalOf(pc.scores)), 'title', 62, 110, INKS.white);
    marks.push(
      over(mark(`${key}:seal`, 'The winner’s seal', sealOf(100), corner)),
      over(mark(`${key}:score`, 'The winning score', score, { x: corner.x, y: corner.y + score.size * 0.34 })),
    );
  }
  return marks;
}

function tallies(key: string, { name, ranks, fallen }: Boss, picture: Box): Proposal[] {
  const peons = Math.max(sum(ranks), fallen);
  const fives = Math.ceil(peons / FIVE);
  const rows = fives > FIVES_IN_A_ROW ? 2 : 1;
  const columns = Math.ceil(fives / rows);
  const pitch = Math.min(rows > 1 ? 19 : 44, widthOf(picture) / columns);
  const { x, y } = beneath(picture, CAPTION.tallies);
  return Array.from({ length: fives }, (_, five) => {
    const within = (count: number): number => Math.max(0, Math.min(FIVE, count - five * FIVE));
    const look = { ...tallyOf(within(peons), within(fallen)), size: pitch * 0.84 };
    const [column, row] = [(five % columns) - (columns - 1) / 2, Math.floor(five / columns) + 0.4];
    return mark(`${key}:peons:${five}`, `The Peons of ${name}`, look, { x: x + column * pitch, y: y + row * pitch });
  });
}

function noteOn(state: State, { id, fate, retinue }: Boss): { text: string; color: string } {
  const sharers = sharersOf(state, id);
  if (fate) return { text: `${fate.how} by ${namesOf(state, fate.by)}`, color: INKS.scarlet };
  if (sharers.length > 1) return { text: `hunted by ${namesOf(state, sharers)}`, color: INKS.scarlet };
  return { text: retinue && `and ${retinue}`, color: INKS.smoke };
}

/** Keys name the place on the sheet and not the Boss, so that a List that changes only rewords its panels. */
function panelMarks(state: State, panel: Panel): Proposal[] {
  const { place, first } = panel;
  const [key, boss, picture] = [`list:${first}:${place}`, findBoss(state, panel.boss), pictureOf(panel)];
  const [width, height, middle] = [widthOf(picture), heightOf(picture), centreOf(picture)];
  const color = boss && sharersOf(state, boss.id).length > 1 ? INKS.scarlet : INKS.black;
  const seed = first * PLACES.length + place;
  const label = `The frame of ${boss?.name ?? `Boss ${place}`}`;
  const marks = [mark(`${key}:frame`, label, { ...frameOf(width, height, 8, seed), color }, middle)];
  if (!boss) return marks;

  const { name, fate } = boss;
  const note = noteOn(state, boss);
  marks.push(
    mark(`${key}:name`, `The name of ${name}`, words(name, 'title', 36, width), beneath(picture, CAPTION.name)),
  );
  if (note.text) {
    const look = words(note.text, 'italic', 26, width, note.color);
    marks.push(mark(`${key}:note`, `The note on ${name}`, look, beneath(picture, CAPTION.note)));
  }
  if (fate) {
    const look = fate.how === 'killed' ? strikeOf(width, height, seed) : mercyOf(Math.min(width, height) / 2 - 14);
    marks.push(over(mark(`${key}:${fate.how}`, `${name}, ${fate.how}`, look, middle)));
  }
  return [...marks, ...tallies(key, boss, picture)];
}

/** A thread down the gutter ties the panels of a Boss whose hunters are not neighbours. */
function threads(panels: Panel[]): Proposal[] {
  return panels.flatMap((panel, index) => {
    const next = panels.slice(index + 1).find(({ boss }) => boss !== null && boss === panel.boss);
    if (!next) return [];
    const [from, to] = [pictureOf(panel), pictureOf(next)];
    const [top, bottom] = [from.maxY - 40, to.minY + 40];
    const x = from.minX - 14 - (panel.last % 3) * 8;
    const key = `list:${panel.first}:${panel.place}:thread`;
    return mark(key, 'The thread of a shared Boss', threadOf(bottom - top), { x, y: (top + bottom) / 2 });
  });
}

export function scenery(state: State, title: string): Scenery {
  const { pcs, winners } = state;
  const panels = panelsOf(state);
  return {
    start: { sheet: sheetOf(pcs.length), layers: [FATES] },
    sites: [],
    plots: pcs.map((_, seat) =>
      plotOf(state, seat, unionOf([pictureAt(0, seat), pictureAt(PLACES.length, seat)].map(areaOf))),
    ),
    ordered: false,
    proposals: [
      ...heading(title),
      ...pcs.flatMap((pc, seat) => pcMarks(state, pc, seat)),
      ...panels.flatMap((panel) => panelMarks(state, panel)),
      ...threads(panels),
      ...(winners
        ? banner('outcome', 'The outcome', closingBand(pcs.length), outcomeWords(state), 64, INKS.scarlet)
        : []),
    ],
  };
}
