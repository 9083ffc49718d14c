import { backupCommand } from './campaign-file.ts';
import { exportCommand } from './export.ts';
import { importCommand } from './import.ts';
import { listCommand } from './list.ts';
import { restoreCommand } from './restore.ts';
import { runCli } from './run.ts';
import { serveCommand } from './serve.ts';

/** Gives the exit code. */
export function runCommands(args: string[]): Promise<number> {
  return runCli([listCommand, exportCommand, importCommand, backupCommand, restoreCommand, serveCommand], args);
}
