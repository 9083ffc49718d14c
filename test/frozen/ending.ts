import { transformBox } from '../../shared/mural/geometry.ts';
import { connect, unwrap } from '../fixtures/client.ts';

export const HALF_PLAYED = 'half-played';

/** A tenth of a unit is finer than any eye, and coarser than any processor's rounding. */
const rounded = (values: number[]) => values.map((value) => value.toFixed(1)).join(' ');

/** Words are held by their anchor alone, since our own wording may change. */
function placeOf({ tie, kind, layer, at, art }, artworks) {
  const box = kind === 'stamp' ? Object.values(transformBox(at, artworks.get(art).box)) : [];
  return `${tie.key}: ${kind} on ${layer} at ${rounded([at[4], at[5], ...box])}`;
}

/** Plays turns by the released calls, and gives where the rules put their marks: on the way, and at the end. */
export function playToEnd(host, turns: { seat: number | null; command: unknown }[]) {
  const { call, notices } = connect(host);
  const campaign = HALF_PLAYED;
  let { step } = unwrap(call('table.open', { campaign })).table;
  const added = [];
  function listen() {
    for (const notice of notices()) {
      if (notice.type === 'table') step = notice.table.step;
      if (notice.type === 'mural') added.push(...notice.changes.flatMap(({ mark }) => mark ?? []));
    }
  }
  for (const [index, turn] of turns.entries()) {
    unwrap(call('table.play', { campaign, id: `ending-${index}`, step, ...turn }));
    listen();
  }
  unwrap(call('campaigns.rename', { campaign, title: 'Played to the end' }));
  listen();
  const { sheet, sites, marks, art } = unwrap(call('table.open', { campaign })).mural;
  const artworks = new Map(art.map((one) => [one.id, one]));
  const placesOf = (marks) => marks.flatMap((mark) => (mark.tie ? placeOf(mark, artworks) : [])).sort();
  return {
    finished: unwrap(call('campaigns.list', {})).find(({ id }) => id === campaign).finished,
    sheet: rounded([sheet.minX, sheet.minY, sheet.maxX, sheet.maxY]),
    sites: sites.map(({ id, x, y }) => `${id} at ${rounded([x, y])}`).sort(),
    onTheWay: [...new Set(placesOf(added))],
    atTheEnd: placesOf(marks),
  };
}
