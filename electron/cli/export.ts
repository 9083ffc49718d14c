import { dirname, join, parse } from 'node:path';
import { namedImages, requestsFor } from '../../shared/export/bundle.ts';
import { overflowOf } from '../../shared/export/export-scene.ts';
import { type Format, MAX_SIDE, MIN_WIDTH } from '../../shared/export/formats.ts';
import { guidesWarning, untracedGuides, withGuidesShown } from '../../shared/export/guides.ts';
import type { ExportSource } from '../../shared/export/image.ts';
import { type ImageNames, MARKUPS, type Markup, writePost } from '../../shared/export/markup.ts';
import { type Post, postOf } from '../../shared/export/post.ts';
import { PRESET_IDS } from '../../shared/export/presets.ts';
import { seriesNote, seriesOf, takesCloseUps } from '../../shared/export/series.ts';
import { missingWarning } from '../../shared/protocol/export-kit.ts';
import type { Story } from '../../shared/protocol/story.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { finish } from '../../shared/work.ts';
import { type FileToWrite, writeTogether } from '../disk/write-whole.ts';
import { makeImages } from '../export/images.ts';
import { kitOf } from '../export/kit.ts';
import { GAMES } from '../games/registry.ts';
import { loadTable } from '../table/table.ts';
import { writeCampaignFile } from './campaign-file.ts';
import { type Command, printable, withStore } from './command.ts';
import { type ExportOptions, readExportOptions } from './export-options.ts';

type Files = Result<FileToWrite[]>;

function readSubject({ id, withGuides }: ExportOptions): Promise<Result<ExportSource>> {
  return withStore({ readOnly: true }, (store) => {
    const table = loadTable(store, GAMES, id);
    if (!table.ok) return table;
    const { campaign, mural } = table.value;
    const kit = finish(kitOf(store, table.value));
    return ok({ title: campaign.title, mural: withGuides ? withGuidesShown(mural) : mural, kit });
  });
}

function findSite({ places }: Story, location: string | undefined): Result<string | null> {
  if (location === undefined) return ok(null);
  const place =
    places.find(({ name }) => name.toLowerCase() === location.toLowerCase()) ?? places[Number(location) - 1];
  const known = places.map(({ name }, index) => `${index + 1} ${name}`).join(', ') || 'none';
  return place ? ok(place.site) : refuse(`There is no place "${location}". This campaign has: ${known}.`);
}

function warn(warning: string | null | undefined | false): void {
  if (warning) console.error(printable(warning));
}

function warnOfMissing({ mural, kit }: ExportSource, { look, location }: ExportOptions): void {
  warn(missingWarning(kit, look.legend ? ['mural', 'legend'] : ['mural']));
  const guides = untracedGuides(mural).length;
  warn(guides > 0 && `${guidesWarning(guides)} --guides uses them.`);
  const isWhole = location === undefined && !look.crop && !look.beyond;
  warn(isWhole && overflowOf(mural) && 'Some marks lie beyond the edge. --beyond includes them.');
}

async function imageFile(source: ExportSource, request: ExportOptions, format: Format): Promise<Files> {
  const site = findSite(source.kit.story, request.location);
  if (!site.ok) return site;
  warnOfMissing(source, request);
  const images = await makeImages({ source, requests: [{ ...request.look, format, site: site.value }] });
  if (!images.ok) return images;
  warn(images.value[0]?.caution);
  return ok(images.value.map(({ bytes }) => ({ path: request.path, content: bytes })));
}

/** The file that was asked for always holds the whole post, and comes last. A series goes beside it. */
function textFiles(path: string, post: Post, markup: Markup, names: ImageNames): FileToWrite[] {
  const whole = { path, content: writePost(post, markup, names) };
  const series = seriesOf(post, markup, names);
  if (series.length === 1) return [whole];
  const { dir, name, ext } = parse(path);
  warn(
    `${seriesNote(markup, series.length)} Post ${name}-part-1${ext} and the rest in turn; ${name}${ext} is the whole.`,
  );
  const parts = series.map(({ text }, index) => ({
    path: join(dir, `${name}-part-${index + 1}${ext}`),
    content: text,
  }));
  return [...parts, whole];
}

/** The images come first, so that a post is never there without them. */
async function postFiles(source: ExportSource, request: ExportOptions, markup: Markup): Promise<Files> {
  const { path, look, detail, withImages } = request;
  const post = postOf(source, detail);
  if (!withImages) return ok(textFiles(path, post, markup, new Map()));
  warnOfMissing(source, request);
  const withCloseUps = request.withCloseUps || takesCloseUps(post, markup);
  warn(
    !withCloseUps && `${MARKUPS[markup].limits.words} a post. --close-ups adds the close-ups, in a series of posts.`,
  );
  const whole = { ...look, preset: look.preset ?? MARKUPS[markup].preset, format: null, site: null };
  const requests = requestsFor(post, whole).filter(({ site }) => withCloseUps || site === null);
  const images = await makeImages({ source, requests });
  if (!images.ok) return images;
  const { names, files } = namedImages(parse(path).name, requests, images.value);
  const beside = files.map(({ name, bytes }) => ({ path: join(dirname(path), name), content: bytes }));
  return ok([...beside, ...textFiles(path, post, markup, names)]);
}

export const exportCommand: Command = {
  name: 'export',
  usage: 'ID --out FILE [OPTIONS]',
  summary: 'Writes a campaign as an image, a forum post or a campaign file.',
  details: [
    '  ID                The campaign, as `list` shows it.',
    '  --out FILE        Its ending chooses the format: .png, .jpg, .webp, .svg or .psd for an image, .md or .bbcode',
    '                    for a post, .seriphin for a private copy with every secret. A file of that name is replaced.',
    `  --width PIXELS    From ${MIN_WIDTH} to ${MAX_SIDE}. The default is twice the sheet's. With a preset, the most it may be.`,
    `  --preset NAME     ${PRESET_IDS.join(', ')}: the largest image that fits there.`,
    "  --ground NAME     white or transparent. The default, which hide and paper both name, is the mural's own.",
    '  --location PLACE  A close-up of one location, PC or Boss, by its name or its number.',
    '  --crop X,Y,W,H    A rectangle of the sheet, in its own units. A new SKIN is 2400 by 1560.',
    '  --beyond          Widens the picture to take in marks beyond the edge.',
    '  --guides          Shows the guides that nobody has traced.',
    '  --legend          Adds a key to the symbols.',
    '  --detail LEVEL    How much a post tells: story (the default), narration or record.',
    '  --close-ups       Gives a post its close-ups, even where the forum then needs a series: NAME-part-1 and so on.',
    "  --no-images       A post's text alone. Otherwise its images are written beside it, as NAME-1, NAME-2 and so on.",
  ].join('\n'),

  async run(args) {
    const request = readExportOptions(args);
    const { target } = request;
    if (target.kind === 'campaign') return writeCampaignFile(request.id, request.path);
    const source = await readSubject(request);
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
