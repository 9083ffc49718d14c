import { parseArgs } from 'node:util';
import { ARRIVALS } from '../../shared/protocol/archive.ts';
import { refuse } from '../../shared/result.ts';
import { addFile, checkFile, type Import } from '../archive/files/import.ts';
import { openFile } from '../disk/open-file.ts';
import { GAMES } from '../games/registry.ts';
import { type Command, Misuse, printable, withStore } from './command.ts';

export const importCommand: Command = {
  name: 'import',
  usage: 'FILE [--copy]',
  summary: 'Brings in a campaign file or a backup, and prints the id of each campaign and what became of it.',
  details: [
    '  FILE    What `export` or `backup` wrote, zipped or not. A campaign that is here already is not doubled.',
    '  --copy  Add it as a new campaign all the same, as when you want an older version back.\n',
    'While the app is open, drag the file onto its Home instead.',
  ].join('\n'),

  async run(args) {
    const { values, positionals } = parseArgs({ args, options: { copy: { type: 'boolean' } }, allowPositionals: true });
    const [name] = positionals;
    if (!name || positionals.length > 1) throw new Misuse('Give one file to import.');
    const file = await openFile(name);
    if (!file.ok) return file;
    const order: Import = {
      name,
      file: file.value,
      asCopy: values.copy ?? false,
      onReceived: ({ arrival: { id, title, outcome, notes = [] } }) =>
        console.log(printable([`${id}  "${title}" ${ARRIVALS[outcome]}.`, ...notes].join(' '))),
    };
    const checked = await checkFile(GAMES, order);
    if (!checked.ok) return checked;
    const added = await withStore({ readOnly: false }, (store) => addFile({ store, games: GAMES }, order));
    if (!('kind' in added) || added.kind !== 'in-use') return added;
    return refuse(
      `Nothing was imported, because Seriphin is open. Drag ${name} onto its Home, or close it and try again.`,
    );
  },
};
