import { runCommand } from './cli/run.ts';
import { PLAYTESTS } from './games/playtests.ts';
import { simulateCommand } from './simulation/command.ts';

process.exitCode = await runCommand(simulateCommand(PLAYTESTS), process.argv.slice(2), 'npm run -s');
