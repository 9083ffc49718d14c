import { extname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { muralFrom, type Snapshot } from '../../shared/mural/mural.ts';
import { muralToSvg } from '../../shared/mural/svg.ts';
import { ok, type Result } from '../../shared/result.ts';
import { MAX_PNG_SIDE, MIN_PNG_WIDTH, muralToPng } from '../exchange/png.ts';
import { writeWhole } from '../exchange/write-whole.ts';
import { selectCampaign } from '../store/campaigns.ts';
import { selectMural } from '../store/murals.ts';
import { readCampaign } from '../store/rows.ts';
import { type Command, Misuse, wholeNumber, withStore } from './command.ts';

interface Order {
  id: string;
  path: string;
  isPng: boolean;
  width?: number;
}

function readOrder(args: string[]): Order {
  const options = { out: { type: 'string' }, width: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [id] = positionals;
  if (!id || positionals.length > 1) throw new Misuse('Give the id of one campaign, as `list` shows it.');
  if (!values.out) throw new Misuse('--out is needed: the file to write.');
  const extension = extname(values.out).toLowerCase();
  const isPng = extension === '.png';
  if (!isPng && extension !== '.svg') throw new Misuse(`--out must end in .svg or .png, and "${values.out}" does not.`);
  const order = { id, path: resolve(values.out), isPng };
  if (values.width === undefined) return order;
  if (!isPng) throw new Misuse('--width is for a PNG: an SVG is sharp at any size.');
  return { ...order, width: wholeNumber('--width', values.width, MIN_PNG_WIDTH, MAX_PNG_SIDE) };
}

function readTitledMural(id: string): Promise<Result<{ title: string; mural: Snapshot }>> {
  return withStore({ readOnly: true }, (store) =>
    readCampaign(store, id, () => ({ title: selectCampaign(store, id).title, mural: selectMural(store, id) })),
  );
}

export const exportCommand: Command = {
  name: 'export',
  usage: 'ID --out FILE.svg|FILE.png [--width PIXELS]',
  summary: "Writes a campaign's mural as an image.",
  details: [
    '  ID              The campaign, as `list` shows it.',
    '  --out FILE      Its ending chooses the format. A file of that name is replaced.',
    `  --width PIXELS  A PNG's width, from ${MIN_PNG_WIDTH} to ${MAX_PNG_SIDE}. The default is twice the sheet's.`,
  ].join('\n'),

  async run(args) {
    const { id, path, isPng, width } = readOrder(args);
    const campaign = await readTitledMural(id);
    if (!campaign.ok) return campaign;
    const { title, mural } = campaign.value;
    const image = isPng ? await muralToPng(mural, width) : ok(muralToSvg(muralFrom(mural), { title }));
    if (!image.ok) return image;
    const written = await writeWhole(path, image.value);
    if (written.ok) console.log(path);
    return written;
  },
};
