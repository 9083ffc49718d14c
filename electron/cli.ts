import { backupCommand } from './cli/campaign-file.ts';
import { exportCommand } from './cli/export.ts';
import { importCommand } from './cli/import.ts';
import { listCommand } from './cli/list.ts';
import { restoreCommand } from './cli/restore.ts';
import { runCli } from './cli/run.ts';
import { serveCommand } from './cli/serve.ts';

process.exitCode = await runCli(
  [listCommand, exportCommand, importCommand, backupCommand, restoreCommand, serveCommand],
  process.argv.slice(2),
);
