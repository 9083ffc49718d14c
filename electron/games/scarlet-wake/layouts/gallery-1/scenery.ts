// Campaigns in mid-play rely on every key, place and size in this folder. Once released, a change is a new version.
import { PLACES } from '../../../../../shared/games/scarlet-wake/lists.ts';
import { type Box, centreOf, heightOf, unionOf, widthOf } from '../../../../../shared/mural/geometry.ts';
import { INK_LAYER, newLayer, RULES_LAYER, WASH_LAYER } from '../../../../../shared/mural/mural.ts';
import { INKS } from '../../../../../shared/mural/pigments.ts';
import type { Proposal, Scenery } from '../../../../../shared/mural/scenery.ts';
import type { State } from '../../state.ts';
import { outcomeWords } from '../../story/names.ts';
import { plotOf } from '../plots.ts';
import { draw, drawing } from './drawings.ts';
import { drawn, mark, words } from './marks.ts';
import {
  areaOf,
  closingBand,
  GUTTER,
  type Panel,
  panelsOf,
  pictureAt,
  pictureOf,
  sheetOf,
  TITLE_BAND,
} from './panels.ts';
import { FATES_LAYER, PORTRAITS_LAYER, panelMarks, pcMarks } from './pictures.ts';

/** The portraits are locked, so that erasing a line drawn over one does not take it too. */
const LAYERS = [{ ...newLayer(PORTRAITS_LAYER, 'Portraits'), locked: true }, newLayer(FATES_LAYER, 'Fates')];
const ORDER = [PORTRAITS_LAYER, FATES_LAYER, RULES_LAYER, WASH_LAYER, INK_LAYER];

function banner(key: string, label: string, box: Box, text: string, color: string): Proposal[] {
  const [width, height] = [widthOf(box), heightOf(box)];
  const look = words(text, 'title', height * 0.72, { width: width - 320, height: height - 16 }, INKS.white);
  return [
    mark(`${key}:band`, `${label}’s band`, drawn(drawing('band', { width, height }), color, 'frame'), centreOf(box)),
    mark(key, label, look, centreOf(box)),
  ];
}

/** A thread down the gutter ties the panels of one Boss. */
function threads(players: number, panels: Panel[]): Proposal[] {
  return panels.flatMap((panel, index) => {
    const next = panels.slice(index + 1).find(({ boss }) => boss !== null && boss === panel.boss);
    if (!next) return [];
    const [from, to] = [pictureOf(players, panel), pictureOf(players, next)];
    const [top, bottom] = [from.maxY - 40, to.minY + 80];
    const look = drawn(drawing('thread', bottom - top), INKS.scarlet, 'frame');
    const spot = { x: from.minX - GUTTER / 2, y: (top + bottom) / 2 };
    return mark(`list:${panel.first}:${panel.place}:thread`, 'The thread of a shared Boss', look, spot);
  });
}

export function scenery(state: State, title: string): Scenery {
  const { pcs, winners } = state;
  const [players, panels] = [pcs.length, panelsOf(state)];
  const rowOf = (seat: number): Box =>
    unionOf([0, PLACES.length].map((place) => areaOf(pictureAt(players, seat, place))));
  return {
    start: { sheet: sheetOf(players), layers: LAYERS, order: ORDER },
    sites: [],
    plots: pcs.map((_, seat) => plotOf(state, seat, rowOf(seat))),
    ordered: false,
    proposals: [
      ...banner('title', 'The title', TITLE_BAND, title, INKS.black),
      ...pcs.flatMap((pc, seat) => pcMarks(state, pc, seat)),
      ...panels.flatMap((panel) => panelMarks(state, panel)),
      ...threads(players, panels),
      ...(winners ? banner('outcome', 'The outcome', closingBand(players), outcomeWords(state), INKS.scarlet) : []),
    ],
    draw,
  };
}
