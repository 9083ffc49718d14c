// The murals that `npm run freeze -- look` draws. They are stored once, so editing one changes no reference picture.
import { createLibrary } from '../../electron/library/library.ts';
import { draw } from '../../electron/table/drawing.ts';
import { create, type Services } from '../../electron/table/play.ts';
import { loadTable } from '../../electron/table/table.ts';
import { changeSchema } from '../../shared/mural/changes.ts';
import { blankSnapshot, newLayer } from '../../shared/mural/mural.ts';
import { MOTIFS } from '../../shared/mural/patterns/motifs.ts';
import { packPoints, packSamples } from '../../shared/mural/samples.ts';
import { blot } from '../fixtures/blot.ts';
import { unwrap } from '../fixtures/client.ts';
import { quartered } from '../fixtures/photos.ts';
import { strokeThrough } from '../fixtures/strokes.ts';

const [RED, BLUE, BLACK] = ['#8c2f1b', '#27496d', '#2b1a12'];

/** What each device reports at a share of the way along a stroke. */
const DEVICES = {
  pen: (share) => ({ pressure: 0.05 + 0.95 * Math.sin(share * Math.PI), tiltX: 0, tiltY: 0 }),
  tilt: (share) => ({ pressure: 0.6, tiltX: 50 - 70 * share, tiltY: 60 * share }),
  mouse: () => ({ pressure: 0, tiltX: 0, tiltY: 0 }),
};

/** It gathers speed, which a mouse's line answers, and trembles, which the stabiliser does. */
function wave(id: string, x: number, y: number, device: keyof typeof DEVICES, brush = {}) {
  const points = Array.from({ length: 21 }, (_, step) => {
    const share = (step / 20) ** 2.4;
    return { x: x + 290 * share, y: y + 20 * Math.sin(share * 7) + (step % 2) * 3, ...DEVICES[device](share) };
  });
  const stroke = strokeThrough(id, [], { size: 34, ...brush });
  return { ...stroke, samples: packSamples(points) };
}

function star(x: number, y: number, radius: number) {
  const corner = (index) => ({
    x: x + radius * Math.sin(index * 0.8 * Math.PI),
    y: y - radius * Math.cos(index * 0.8 * Math.PI),
  });
  return packPoints([0, 1, 2, 3, 4].map(corner));
}

const add = (mark) => ({ op: 'add', mark });
const sheet = (material: string, minX: number, maxX: number, maxY: number) => ({
  op: 'sheet',
  sheet: { minX, minY: 0, maxX, maxY, material },
});

function strokes() {
  return [
    ...['pen', 'brush', 'wash'].flatMap((kind, row) =>
      Object.keys(DEVICES).map((device, column) =>
        wave(`${kind}-${device}`, 90 + column * 360, 100 + row * 85, device, { kind }),
      ),
    ),
    { ...wave('cut-start', 90, 350, 'pen', { kind: 'brush' }), span: [0, 0.4] },
    { ...wave('cut-end', 90, 350, 'pen', { kind: 'brush' }), span: [0.55, 1] },
    { ...wave('steadied', 450, 350, 'pen', { steady: 40, curve: 2.5, opacity: 0.6 }), color: RED },
    {
      ...wave('turned', 0, 0, 'tilt', { kind: 'brush', curve: 0.5 }),
      at: [-0.6, 0.1, 0.1, 0.6, 990, 335],
      color: BLUE,
    },
    wave('hairline', 810, 390, 'pen', { size: 1.5 }),
    ...['pen', 'brush', 'wash'].map((kind, index) =>
      strokeThrough(`dab-${kind}`, [{ x: 1_030 + index * 40, y: 345 }], { kind, size: 26 }),
    ),
  ].map(add);
}

function fills() {
  const faded = { ...newLayer('faded', 'Faded'), opacity: 0.45 };
  const hidden = { ...newLayer('hidden', 'Hidden'), hidden: true };
  const hole = packPoints([120, 145, 170].map((x) => ({ x, y: x === 145 ? 515 : 460 })));
  const holed = [...blot('', 90, 430, 110).rings, hole];
  const marks = [
    blot('holed', 0, 0, 0, { rings: holed, color: RED }),
    blot('crossed', 0, 0, 0, { rings: [star(280, 490, 65)], color: BLACK }),
    blot('thin', 170, 470, 90, { color: BLUE, opacity: 0.4, z: 2 }),
    blot('beneath', 380, 470, 50, { color: BLACK, layer: 'wash' }),
    // A layer fades as one, so these do not darken where they cross.
    blot('faded-fill', 400, 430, 110, { color: RED, layer: 'faded' }),
    { ...wave('faded-stroke', 440, 480, 'pen'), layer: 'faded', z: 2 },
    blot('on-hidden', 760, 430, 40, { layer: 'hidden' }),
    blot('hidden', 760, 480, 40, { show: 'hidden' }),
    blot('guide', 810, 440, 80, { show: 'guide', color: BLUE }),
  ];
  return [{ op: 'layers', layers: [...blankSnapshot().layers, faded, hidden] }, ...marks.map(add)];
}

function artworks({ store }: Services) {
  const library = createLibrary(store);
  const placed = (kind, id, art, at, more = {}) => [
    { op: 'art', art },
    add({ kind, id, art: art.id, layer: 'ink', z: 3, color: BLACK, at, show: 'shown', tie: null, ...more }),
  ];
  const photo = `data:image/png;base64,${quartered(160, 100).toString('base64')}`;
  const box = { minX: -80, minY: -50, maxX: 80, maxY: 50 };
  const shapes = [
    { d: 'M-50-50h100v100h-100zM-25-25h50v50h-50z', evenOdd: true },
    { d: 'M-40 0a40 40 0 1 0 80 0z', color: BLUE, opacity: 0.5 },
  ];
  return [
    ...placed('picture', 'photo', { id: 'photo', box, shapes: [], photo }, [0.98, 0.17, -0.17, 0.98, 1_020, 500]),
    ...placed('stamp', 'own', { id: 'own', box, shapes }, [1, 0, 0, 1, 140, 650], { color: RED }),
    ...['aspect:7', 'corpse:croen', 'city'].flatMap((symbol, index) =>
      placed('stamp', symbol, library.symbol(symbol).art, [1, -0.1 * index, 0.1 * index, 1, 270 + index * 120, 650], {
        symbol,
      }),
    ),
    ...['title', 'caption', 'story', 'italic'].flatMap((face, index) => {
      const lettering = { text: 'Éowyn & the salt road', face, align: 'left', wrap: 7 };
      const at = [0.3, 0, 0, 0.3, 620 + (index % 2) * 260, 610 + Math.floor(index / 2) * 80];
      return placed('text', face, library.letter(lettering).art, at, { lettering });
    }),
  ];
}

/** A sweep of the pen, as `wave` is, of any length and with a brush of today. */
function sweep(id: string, x: number, y: number, length: number, brush, more = {}) {
  const points = Array.from({ length: 41 }, (_, step) => ({
    x: x + (length * step) / 40,
    y: y + 10 * Math.sin(step / 6),
    pressure: 0.3 + 0.6 * Math.sin((step / 40) * Math.PI),
  }));
  return { ...strokeThrough(id, points, { version: 2, ...brush }), ...more };
}

const swatches = (textures: string[], y: number) =>
  textures.map((texture, index) =>
    blot(texture, 160 + index * 130, y, 110, { texture, color: index % 2 ? BLUE : RED }),
  );

function patterns() {
  const motifs = Object.entries(MOTIFS).map(([motif, { size, color }], index) => {
    const [x, y] = [190 + (index % 3) * 305, 190 + Math.floor(index / 3) * 112];
    const way = motif === 'iho' ? -1 : 1;
    return sweep(motif, x + 105 - way * 105, y, way * 210, { kind: 'pattern', motif, size: size * 0.45 }, { color });
  });
  const box = { minX: -50, minY: -50, maxX: 50, maxY: 50 };
  const art = { id: 'flag', box, shapes: [{ d: 'M-50-50L50-20L-35 5V50H-50z' }] };
  const flags = sweep('flags', 730, 620, 280, { kind: 'pattern', art: art.id, size: 50 }, { color: RED });
  const marks = [...motifs, flags, ...swatches(['hatching', 'dots', 'scales', 'bricks'], 570)];
  return [{ op: 'art', art }, ...marks.map(add)];
}

function media({ store }: Services) {
  const library = createLibrary(store);
  const lines = ['ink', 'charcoal', 'dry-brush', 'wash'].flatMap((kind, row) => {
    const [y, brush, color] = [150 + row * 70, { kind, size: 34 }, [BLACK, BLACK, RED, BLUE][row]];
    return [
      sweep(kind, 160, y, 260, brush, { color }),
      { ...wave(`${kind}-tilt`, 460, y, 'tilt', { ...brush, version: 2, size: 20 }), color },
      sweep(`${kind}-cut`, 800, y, 400, brush, { color, span: [0.15, 1] }),
    ];
  });
  const wet = { kind: 'wash', size: 60 };
  const pools = [
    ...[0, 1, 2].map((row) => sweep(`pool-${row}`, 180, 440 + row * 30, 400, wet, { color: BLUE, layer: 'wash' })),
    sweep('over-pool', 480, 480, 260, wet, { color: RED, layer: 'wash', z: 2 }),
    sweep('inside', 780, 470, 260, wet, { color: RED, z: 2, within: [star(910, 470, 70)] }),
  ];
  const lettering = { text: 'Salt road', face: 'title', align: 'left' };
  const [city, words] = [library.symbol('city').art, library.letter(lettering).art];
  const common = { layer: 'ink', z: 3, color: BLACK, show: 'shown', tie: null, grained: true };
  const marks = [
    ...lines,
    ...pools,
    ...swatches(['pigment', 'wash'], 570).map((fill) => ({ ...fill, id: `fill-${fill.id}` })),
    { ...common, kind: 'stamp', id: 'city', art: city.id, at: [1.2, 0, 0, 1.2, 520, 620] },
    { ...common, kind: 'text', id: 'words', art: words.id, lettering, at: [0.6, 0, 0, 0.6, 640, 640] },
  ];
  return [...[city, words].map((art) => ({ op: 'art', art })), ...marks.map(add)];
}

export const LOOK_SPECIMENS: Record<string, (services: Services) => unknown[]> = {
  marks: (services) => [sheet('paper', 0, 1_200, 800), ...strokes(), ...fills(), ...artworks(services)],
  media: (services) => [sheet('hide', 0, 1_200, 800), ...media(services)],
  patterns: () => [sheet('hide', 0, 1_200, 800), ...patterns()],
  'paper-long': () => [sheet('paper', -600, 2_400, 900)],
  'hide-short': () => [sheet('hide', 0, 1_200, 800), add(wave('wash', 450, 400, 'pen', { kind: 'wash', size: 90 }))],
  'hide-long': () => [sheet('hide', -1_200, 3_600, 1_560)],
};

export function drawSpecimen(services: Services, id: string) {
  unwrap(create(services, { title: `Frozen “${id}”`, game: 'blank', setup: null }, id, id));
  const table = unwrap(loadTable(services.store, services.games, id));
  const changes = LOOK_SPECIMENS[id](services).map((change) => changeSchema.parse(change));
  unwrap(draw(services.store, table, 'host', { campaign: id, id: 'specimen', changes }));
}
