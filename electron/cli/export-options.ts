import { extname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Format, MAX_SIDE, MIN_WIDTH } from '../../shared/export/formats.ts';
import type { ImageRequest } from '../../shared/export/image.ts';
import type { Markup } from '../../shared/export/markup.ts';
import { DETAILS, type Detail } from '../../shared/export/post.ts';
import { PRESET_IDS } from '../../shared/export/presets.ts';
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
  legend: { type: 'boolean' },
  detail: { type: 'string' },
  'no-images': { type: 'boolean' },
} as const;
type Option = keyof typeof OPTIONS;

type Target = { kind: 'image'; format: Format } | { kind: 'post'; markup: Markup } | { kind: 'campaign' };

const LOOK: Option[] = ['preset', 'ground', 'legend'];
const RASTER: Option[] = [...LOOK, 'width', 'location'];
const POST: Option[] = [...LOOK, 'width', 'detail', 'no-images'];

/** What each ending writes, and the options that it takes. */
const ENDINGS: Record<string, { target: Target; takes: Option[] }> = {
  '.png': { target: { kind: 'image', format: 'png' }, takes: RASTER },
  '.jpg': { target: { kind: 'image', format: 'jpeg' }, takes: RASTER },
  '.jpeg': { target: { kind: 'image', format: 'jpeg' }, takes: RASTER },
  '.webp': { target: { kind: 'image', format: 'webp' }, takes: RASTER },
  '.svg': { target: { kind: 'image', format: 'svg' }, takes: [...LOOK, 'location'] },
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
  return {
    id,
    path: resolve(out),
    target: ending.target,
    look: {
      width: chosen.width === undefined ? null : wholeNumber('--width', chosen.width, MIN_WIDTH, MAX_SIDE),
      preset: oneOf('--preset', chosen.preset, PRESET_IDS) ?? null,
      ground: groundOf(chosen.ground),
      legend: chosen.legend ?? false,
    },
    location: chosen.location,
    detail: oneOf('--detail', chosen.detail, DETAILS) ?? 'story',
    withImages: !chosen['no-images'],
  };
}
