import { extname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CAMPAIGN_FILE_ENDING, HOLDS_SECRETS } from '../../shared/protocol/archive.ts';
import { type Result, refuse } from '../../shared/result.ts';
import { exportArchive, exportCampaign } from '../archive/files/export.ts';
import { writeWhole } from '../disk/write-whole.ts';
import { GAMES } from '../games/registry.ts';
import { type Command, Misuse, withStore } from './command.ts';

/** Writes one campaign, or with null the whole archive. */
export async function writeCampaignFile(id: string | null, path: string): Promise<Result<unknown>> {
  const file = await withStore({ readOnly: true }, (store) => {
    const services = { store, games: GAMES };
    return id === null ? exportArchive(services) : exportCampaign(services, id);
  });
  if (!file.ok) return file;
  const written = await writeWhole(path, file.value.bytes);
  if (!written.ok) return written;
  console.log(path);
  console.error(HOLDS_SECRETS);
  const { campaigns, leftOut } = file.value;
  if (leftOut.length === 0) return written;
  return refuse(`The backup holds ${campaigns} of ${campaigns + leftOut.length} campaigns. ${leftOut.join(' ')}`);
}

export const backupCommand: Command = {
  name: 'backup',
  usage: `--out FILE${CAMPAIGN_FILE_ENDING}`,
  summary: 'Writes the whole archive, with its bin and its secrets, as one file that `import` reads.',
  details: '  --out FILE  A file of that name is replaced.',

  run(args) {
    const { out } = parseArgs({ args, options: { out: { type: 'string' } } }).values;
    if (!out) throw new Misuse('--out is needed: the file to write.');
    if (extname(out).toLowerCase() !== CAMPAIGN_FILE_ENDING) {
      throw new Misuse(`--out must end in ${CAMPAIGN_FILE_ENDING}, and "${out}" does not.`);
    }
    return writeCampaignFile(null, resolve(out));
  },
};
