import { parseArgs } from 'node:util';
import { type Backup, describeBackup } from '../../shared/protocol/recovery.ts';
import { ok } from '../../shared/result.ts';
import { restoreBackup } from '../backups/restore.ts';
import { listBackups } from '../store/backups.ts';
import { dataFolder } from '../store/data-folder.ts';
import { type Command, Misuse } from './command.ts';

function lineOf(backup: Backup): string {
  return `${backup.name}  ${describeBackup(backup)}`;
}

export const restoreCommand: Command = {
  name: 'restore',
  usage: '[NAME | --afresh]',
  summary: 'Lists the automatic backups, the latest first, or takes all the data back to one of them.',
  details: [
    '  NAME      A backup, as the list names it.',
    '  --afresh  Begin with an empty archive instead.\n',
    'The present is saved first, as a backup. A damaged database is kept as it is.',
  ].join('\n'),

  async run(args) {
    const options = { afresh: { type: 'boolean' } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length > (values.afresh ? 0 : 1)) throw new Misuse('Give one backup, or --afresh.');
    const [name = null] = positionals;
    if (name === null && !values.afresh) {
      const backups = listBackups(dataFolder());
      if (backups.length > 0) console.log(backups.map(lineOf).join('\n'));
      else console.error(`There are no backups in ${dataFolder()} yet.`);
      return ok(null);
    }
    const restored = await restoreBackup(dataFolder(), name);
    if (restored.ok) console.log(restored.value);
    return restored;
  },
};
