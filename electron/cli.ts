import { runCommands } from './cli/commands.ts';

process.exitCode = await runCommands(process.argv.slice(2));
