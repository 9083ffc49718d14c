import { PLAYTESTS } from '../../electron/games/playtests.ts';
import { createLibrary } from '../../electron/library/library.ts';
import { updateBounds } from '../../electron/store/bounds.ts';
import { writeSetting } from '../../electron/store/settings.ts';
import { chanceFrom } from '../../electron/table/chance.ts';
import { draw } from '../../electron/table/drawing.ts';
import { create, play, type Services } from '../../electron/table/play.ts';
import { loadTable } from '../../electron/table/table.ts';
import { changeSchema } from '../../shared/mural/changes.ts';
import { lettered } from '../fixtures/archive.ts';
import { blot } from '../fixtures/blot.ts';
import { unwrap } from '../fixtures/client.ts';
import { quartered } from '../fixtures/photos.ts';
import { randomMove } from '../fixtures/random-play.ts';
import { dash } from '../fixtures/strokes.ts';
import { drawSpecimen } from './look-specimens.ts';

/** A painted mural's art is large, and a set holds each campaign twice. */
const MOST_SETUPS = 2;

/** Small random set-ups in today's layout, each with a choice (such as a mode) that none before it has. */
function variedSetups(game: string) {
  const { chance } = chanceFrom(game, 0);
  const setups = Array.from({ length: 50 }, () => PLAYTESTS.get(game).randomSetup(chance))
    .map(({ layout, painting, drawnByHand, ...setup }) => setup)
    .sort((a, b) => a.players.length - b.players.length);
  const choicesOf = (setup) => JSON.stringify(Object.values(setup ?? {}).filter((value) => typeof value === 'string'));
  return [...Map.groupBy(setups, choicesOf).values()].map(([first]) => first).slice(0, MOST_SETUPS);
}

/** Plays and draws until the game is over or so many moves are made, and gives how many were. */
function playOn(services: Services, id: string, game: string, setup: unknown, most: number, seed = id) {
  unwrap(create(services, { title: `Frozen “${id}”`, game, setup }, id, seed));
  updateBounds(services.store, id, { lines: ['Spiders'], veils: ['Drowning'] });
  const table = unwrap(loadTable(services.store, services.games, id));
  const { chance } = chanceFrom(`moves:${seed}`, 0);
  let moves = 0;
  while (moves < most && !table.game.summary(table.position.state).finished) {
    randomMove(services, table, `move-${moves++}`, chance);
  }
  // The random player may have asked for a bare hide, which would pin nothing.
  const command = { type: 'set-painting', painting: 'everything' };
  const turn = { campaign: id, id: 'paint', step: table.position.step, seat: null, command };
  if (game === 'chronicles') unwrap(play(services, table, turn));
  return { table, moves };
}

/** Every kind of mark, a layer of the artist's, and a stamp in the library. */
function drawBlank(services: Services) {
  const { table } = playOn(services, 'blank', 'blank', null, 20);
  const [lettering, text] = lettered('words', 'Éowyn & <Łódź>');
  const [photo] = lettered('photo', '', `data:image/png;base64,${quartered(8, 8).toString('base64')}`);
  const shapes = [{ d: 'M0 0L9 0L9 9Z' }];
  const changes = [
    {
      op: 'layers',
      layers: [...table.mural.layers, { id: 'own', name: 'Own', hidden: true, locked: true, opacity: 0.5 }],
    },
    { op: 'add', mark: blot('fill', 300, 300, 80, { layer: 'own' }) },
    { op: 'add', mark: { ...dash('cut'), span: [0.25, 0.75], brush: { ...dash('').brush, kind: 'wash' } } },
    { op: 'art', art: { ...lettering.art, shapes } },
    text,
    photo,
    { op: 'add', mark: { ...text.mark, kind: 'picture', id: 'picture', art: 'photo' } },
    { op: 'add', mark: { ...text.mark, kind: 'stamp', id: 'stamp', show: 'guide' } },
  ].map((change) => changeSchema.parse(change));
  unwrap(draw(services.store, table, 'host', { campaign: 'blank', id: 'every-kind', changes }));
  unwrap(createLibrary(services.store).save({ name: 'Wedge', shapes }));
  unwrap(writeSetting(services.store, 'frozen', 'yes'));
}

/** Fills a store with campaigns of one game: one finished for each kind of set-up, and the longest again, half played. */
export function makeSpecimens(services: Services, game: string) {
  if (game === 'blank') {
    for (const name of ['media', 'patterns']) drawSpecimen(services, name);
    return drawBlank(services);
  }
  const setups = variedSetups(game);
  const lengths = setups.map((setup, index) => playOn(services, `finished-${index + 1}`, game, setup, Infinity).moves);
  const longest = lengths.indexOf(Math.max(...lengths));
  playOn(services, 'half-played', game, setups[longest], lengths[longest] / 2, `finished-${longest + 1}`);
}
