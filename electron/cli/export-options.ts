import { extname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Format, MAX_SIDE, MIN_WIDTH } from '../../shared/export/formats.ts';
import type { ImageRequest } from '../../shared/export/image.ts';
import type { Markup } from '../../shared/export/markup.ts';
import { DETAILS, type Detail } from '../../shared/export/post.ts';
import { PRESET_IDS } from '../../shared/export/presets.ts';
import type { Box } from '../../shared/mural/geometry.ts';
import { materialSchema } from '../../shared/mural/materials.ts';
import type { GroundChoice } from '../../shared/mural/svg.ts';
import { CAMPAIGN_FILE_ENDING } from '../../shared/protocol/archive.ts';
import { Misuse, wholeNumber } from './command.ts';

const OPTIONS = {
  out: { type: 'string' },
  width: { type: 'string' },
  preset: { type: 'string' },
  ground: { type: 'string' },
  location: { type: 'string' },
  crop: { type: 'string' },
  beyond: { type: 'boolean' },
  legend: { type: 'boolean' },
  guides: { type: 'boolean' },
  'close-ups': { type: 'boolean' },
  detail: { type: 'string' },
  'no-images': { type: 'boolean' },
} as const;
type Option = keyof typeof OPTIONS;

type Target = { kind: 'image'; format: Format } | { kind: 'post'; markup: Markup } | { kind: 'campaign' };

const LOOK: Option[] = ['ground', 'legend', 'guides', 'beyond'];
const PICTURE: Option[] = [...LOOK, 'location', 'crop'];
const RASTER: Option[] = [...PICTURE, 'preset', 'width'];
const POST: Option[] = [...LOOK, 'preset', 'width', 'detail', 'close-ups', 'no-images'];

/** What each ending writes, and the options that it takes. */
const ENDINGS: Record<string, { target: Target; takes: Option[] }> = {
  '.png': { target: { kind: 'image', format: 'png' }, takes: RASTER },
  '.jpg': { target: { kind: 'image', format: 'jpeg' }, takes: RASTER },
  '.jpeg': { target: { kind: 'image', format: 'jpeg' }, takes: RASTER },
  '.webp': { target: { kind: 'image', format: 'webp' }, takes: RASTER },
  '.svg': { target: { kind: 'image', format: 'svg' }, takes: [...PICTURE, 'preset'] },
  '.psd': { target: { kind: 'image', format: 'psd' }, takes: [...PICTURE, 'width'] },
  '.md': { target: { kind: 'post', markup: 'markdown' }, takes: POST },
  '.bbcode': { target: { kind: 'post', markup: 'bbcode' }, takes: POST },
  [CAMPAIGN_FILE_ENDING]: { target: { kind: 'campaign' }, takes: [] },
};

export interface ExportOptions {
  id: string;
  path: string;
  target: Target;
  look: Omit<ImageRequest, 'format' | 'site'>;
  /** A name, or a number from the left. */
  location: string | undefined;
  detail: Detail;
  withImages: boolean;
  /** Even where they make the post a series. */
  withCloseUps: boolean;
  withGuides: boolean;
}

function either(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
}

function oneOf<Word extends string>(
  option: string,
  text: string | undefined,
  words: readonly Word[],
): Word | undefined {
  const word = words.find((one) => one === text?.toLowerCase());
  if (text !== undefined && !word) throw new Misuse(`${option} takes ${either(words)}, not "${text}".`);
  return word;
}

/** Either material's name asks for the mural's own, so that one command serves every campaign. */
function groundOf(text: string | undefined): GroundChoice {
  const word = oneOf('--ground', text, [...materialSchema.options, 'white', 'transparent']);
  return word === 'white' || word === 'transparent' ? word : 'own';
}

function cropOf(text: string): Box {
  const [x, y, width, height] = /^(-?\d{1,5}),(-?\d{1,5}),(\d{1,5}),(\d{1,5})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (x === undefined || y === undefined || !width || !height)
    throw new Misuse(
      `--crop takes X,Y,WIDTH,HEIGHT in whole units of the sheet, such as 200,400,800,600, not "${text}".`,
    );
  return { minX: x, minY: y, maxX: x + width, maxY: y + height };
}

export function readExportOptions(args: string[]): ExportOptions {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [id] = positionals;
  if (!id || positionals.length > 1) throw new Misuse('Give the id of one campaign, as `list` shows it.');
  const { out, ...chosen } = values;
  if (!out) throw new Misuse('--out is needed: the file to write.');
  const extension = extname(out).toLowerCase();
  const ending = ENDINGS[extension];
  if (!ending) throw new Misuse(`--out must end in ${either(Object.keys(ENDINGS))}, and "${out}" does not.`);
  const stray = Object.keys(chosen).find((option) => !ending.takes.some((taken) => taken === option));
  if (stray) throw new Misuse(`--${stray} does not apply to a ${extension} file.`);
  const rival = chosen.crop && (['location', 'legend', 'beyond'] as const).find((option) => chosen[option]);
  if (rival) throw new Misuse(`--crop and --${rival} cannot be used together.`);
  if (chosen['close-ups'] && chosen['no-images'])
    throw new Misuse('--close-ups and --no-images cannot be used together.');
  return {
    id,
    path: resolve(out),
    target: ending.target,
    look: {
      width: chosen.width === undefined ? null : wholeNumber('--width', chosen.width, MIN_WIDTH, MAX_SIDE),
      preset: oneOf('--preset', chosen.preset, PRESET_IDS) ?? null,
      ground: groundOf(chosen.ground),
      legend: chosen.legend ?? false,
      beyond: chosen.beyond ?? false,
      crop: chosen.crop === undefined ? undefined : cropOf(chosen.crop),
    },
    location: chosen.location,
    detail: oneOf('--detail', chosen.detail, DETAILS) ?? 'story',
    withImages: !chosen['no-images'],
    withCloseUps: chosen['close-ups'] ?? false,
    withGuides: chosen.guides ?? false,
  };
}
