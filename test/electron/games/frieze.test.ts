import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newId } from '../../../shared/id.ts';
import { centreOf, distance } from '../../../shared/mural/geometry.ts';
import { tightBoundsOf } from '../../../shared/mural/hit.ts';
import { isFreehand } from '../../../shared/mural/marks.ts';
import { muralFrom } from '../../../shared/mural/mural.ts';
import { importInto } from '../../fixtures/archive.ts';
import { connect, reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { playedWar } from '../../fixtures/played-war.ts';
import { strokeThrough } from '../../fixtures/strokes.ts';

const play = (table, command) =>
  table.call('table.play', {
    campaign: table.campaign,
    id: newId(),
    step: table.open().table.step,
    seat: null,
    command,
  });
const shown = (table) =>
  new Map(
    table.open().mural.marks.flatMap((mark) => (mark.tie && mark.show === 'shown' ? [[mark.tie.key, mark]] : [])),
  );

test('one control sets how much is painted, and going back gives the same art', () => {
  const table = playedWar(startHost());
  const arts = () => new Map([...shown(table)].map(([key, { art }]) => [key, art]));
  const whole = arts();
  expect([...whole.keys()].filter((key) => key.endsWith(':trace'))).toHaveLength(4);

  unwrap(play(table, { type: 'set-painting', painting: 'ground' }));
  expect(new Set([...shown(table).keys()].map((key) => key.replace(/site-\d:|:(croen|iho)/, '')))).toEqual(
    new Set(['sky', 'land', 'border', 'terrain', 'plate', 'turf']),
  );
  unwrap(play(table, { type: 'set-painting', painting: 'nothing' }));
  expect(shown(table).size).toBe(0);
  expect(table.open().mural.marks.filter(({ show }) => show === 'guide').length).toBeGreaterThan(40);

  unwrap(play(table, { type: 'set-painting', painting: 'everything' }));
  expect(arts()).toEqual(whole);
});

test('a terrain can be changed at any time, and no two wars have the same land', () => {
  const [table, other] = [playedWar(startHost()), playedWar(startHost(), { stage: 'symbol' })];
  const land = () => shown(table).get('site-0:terrain').art;
  const lands = ['sea', 'mountain', 'sea'].map((terrain) => {
    unwrap(play(table, { type: 'set-terrain', site: 'site-0', terrain }));
    return land();
  });
  expect([lands[0] === lands[1], lands[0] === lands[2]]).toEqual([false, true]);
  expect(reasonOf(play(table, { type: 'set-terrain', site: 'nowhere', terrain: 'sea' }))).toMatch(/no such location/);
  expect(shown(table).get('land').art).not.toBe(shown(other).get('land').art);
});

test('a released war is offered the Frieze on a duplicate, which keeps every stroke', async () => {
  const { host } = startHost();
  const file = readFileSync(new URL('../../frozen/sets/chronicles-1/archive.seriphin', import.meta.url));
  const wars = unwrap(await importInto(host, file)).map(({ id }) => sitAt(host, id));
  const old = wars.find((war) => war.open().table.view.stage === 'over');
  const [site] = old.open().mural.sites;
  const doodle = strokeThrough('doodle', [
    { x: site.x - 20, y: site.y },
    { x: site.x + 20, y: site.y },
  ]);
  unwrap(old.draw({ op: 'add', mark: doodle }));
  const before = old.open();
  expect(reasonOf(play(old, { type: 'set-painting', painting: 'ground' }))).toMatch(/no land/);

  const { id } = unwrap(connect(host).call('archive.duplicate', { campaign: old.campaign, newLayout: true }));
  const copy = sitAt(host, id);
  const mural = muralFrom(copy.open().mural);
  expect(old.open()).toEqual(before);
  expect([shown(old).has('sky'), shown(copy).has('sky')]).toEqual([false, true]);
  expect(copy.open().table.view.scenes).toEqual(before.table.view.scenes);
  for (const mark of before.mural.marks.filter(isFreehand)) expect(mural.marks.has(mark.id), mark.id).toBe(true);
  const moved = centreOf(tightBoundsOf([mural.marks.get('doodle')], mural));
  expect(distance(moved, mural.sites.get(site.id))).toBeLessThan(160);
});
