import { exportCommand } from './cli/export.ts';
import { listCommand } from './cli/list.ts';
import { runCli } from './cli/run.ts';
import { serveCommand } from './cli/serve.ts';

process.exitCode = await runCli([listCommand, exportCommand, serveCommand], process.argv.slice(2));
