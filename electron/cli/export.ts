import { dirname, join, parse } from 'node:path';
import { namedImages, requestsFor } from '../../shared/export/bundle.ts';
import { type Format, MAX_SIDE, MIN_WIDTH } from '../../shared/export/formats.ts';
import type { ExportSource } from '../../shared/export/image.ts';
import { MARKUPS, type Markup, writePost } from '../../shared/export/markup.ts';
import { postOf } from '../../shared/export/post.ts';
import { PRESET_IDS } from '../../shared/export/presets.ts';
import { missingWarning } from '../../shared/protocol/export-kit.ts';
import type { Story } from '../../shared/protocol/story.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { type FileToWrite, writeTogether } from '../disk/write-whole.ts';
import { makeImages } from '../export/images.ts';
import { kitOf } from '../export/kit.ts';
import { GAMES } from '../games/registry.ts';
import { loadTable } from '../table/table.ts';
import { writeCampaignFile } from './campaign-file.ts';
import { type Command, printable, withStore } from './command.ts';
import { type ExportOptions, readExportOptions } from './export-options.ts';

type Files = Result<FileToWrite[]>;

function readSubject(id: string): Promise<Result<ExportSource>> {
  return withStore({ readOnly: true }, (store) => {
    const table = loadTable(store, GAMES, id);
    if (!table.ok) return table;
    return ok({ title: table.value.campaign.title, mural: table.value.mural, kit: kitOf(store, table.value) });
  });
}

function findSite({ places }: Story, location: string | undefined): Result<string | null> {
  if (location === undefined) return ok(null);
  const place =
    places.find(({ name }) => name.toLowerCase() === location.toLowerCase()) ?? places[Number(location) - 1];
  const known = places.map(({ name }, index) => `${index + 1} ${name}`).join(', ') || 'none';
  return place ? ok(place.site) : refuse(`There is no place "${location}". This campaign has: ${known}.`);
}

function warnOfMissing({ kit }: ExportSource, { look }: ExportOptions): void {
  const warning = missingWarning(kit, look.legend ? ['mural', 'legend'] : ['mural']);
  if (warning) console.error(printable(warning));
}

async function imageFile(source: ExportSource, request: ExportOptions, format: Format): Promise<Files> {
  const site = findSite(source.kit.story, request.location);
  if (!site.ok) return site;
  warnOfMissing(source, request);
  const images = await makeImages({ source, requests: [{ ...request.look, format, site: site.value }] });
  return images.ok ? ok(images.value.map(({ bytes }) => ({ path: request.path, content: bytes }))) : images;
}

/** The images come first, so that a post is never there without them. */
async function postFiles(source: ExportSource, request: ExportOptions, markup: Markup): Promise<Files> {
  const { path, look, detail, withImages } = request;
  const post = postOf(source, detail);
  if (!withImages) return ok([{ path, content: writePost(post, markup, new Map()) }]);
  warnOfMissing(source, request);
  const requests = requestsFor(post, {
    ...look,
    preset: look.preset ?? MARKUPS[markup].preset,
    format: null,
    site: null,
  });
  const images = await makeImages({ source, requests });
  if (!images.ok) return images;
  const { names, files } = namedImages(parse(path).name, requests, images.value);
  const beside = files.map(({ name, bytes }) => ({ path: join(dirname(path), name), content: bytes }));
  return ok([...beside, { path, content: writePost(post, markup, names) }]);
}

export const exportCommand: Command = {
  name: 'export',
  usage: 'ID --out FILE [OPTIONS]',
  summary: 'Writes a campaign as an image, a forum post or a campaign file.',
  details: [
    '  ID                The campaign, as `list` shows it.',
    '  --out FILE        Its ending chooses the format: .png, .jpg, .webp or .svg for an image, .md or .bbcode for',
    '                    a post, .seriphin for a private copy with every secret. A file of that name is replaced.',
    `  --width PIXELS    From ${MIN_WIDTH} to ${MAX_SIDE}. The default is twice the sheet's. With a preset, the most it may be.`,
    `  --preset NAME     ${PRESET_IDS.join(', ')}: the largest image that fits there.`,
    "  --ground NAME     white or transparent. The default, which hide and paper both name, is the mural's own.",
    '  --location PLACE  A close-up of one location, PC or Boss, by its name or its number.',
    '  --legend          Adds a key to the symbols.',
    '  --detail LEVEL    How much a post tells: story (the default), narration or record.',
    "  --no-images       A post's text alone. Otherwise its images are written beside it, as NAME-1, NAME-2 and so on.",
  ].join('\n'),

  async run(args) {
    const request = readExportOptions(args);
    const { target } = request;
    if (target.kind === 'campaign') return writeCampaignFile(request.id, request.path);
    const source = await readSubject(request.id);
    if (!source.ok) return source;
    const files = await (target.kind === 'image'
      ? imageFile(source.value, request, target.format)
      : postFiles(source.value, request, target.markup));
    if (!files.ok) return files;
    const written = await writeTogether(files.value);
    if (written.ok) for (const { path } of files.value) console.log(path);
    return written;
  },
};
