import { parseArgs } from 'node:util';
import type { CampaignCard } from '../../shared/protocol/table.ts';
import { ok } from '../../shared/result.ts';
import { listCampaigns } from '../store/campaigns.ts';
import { dataFolder } from '../store/data-folder.ts';
import { isImportedCopy } from '../store/gallery.ts';
import type { Store } from '../store/store.ts';
import { type Command, printable, withStore } from './command.ts';

function lineOf({ id, title, progress }: CampaignCard, store: Store): string {
  return printable(`${id}  ${title}  (${progress})${isImportedCopy(store, id) ? '  Imported copy' : ''}`);
}

export const listCommand: Command = {
  name: 'list',
  usage: '[--json]',
  summary: 'Lists the saved campaigns, the latest first.',
  details: '  --json  Print an array, with the id, title, game, players and progress of each.',

  run(args) {
    const { values } = parseArgs({ args, options: { json: { type: 'boolean' } } });
    return withStore({ readOnly: true }, (store) => {
      const cards = listCampaigns(store);
      if (values.json) console.log(JSON.stringify(cards, null, 2));
      else if (cards.length > 0) console.log(cards.map((card) => lineOf(card, store)).join('\n'));
      else console.error(`There are no campaigns in ${dataFolder()} yet.`);
      return ok(null);
    });
  },
};
