import { runCommand } from './cli/run.ts';
import { chroniclesPlaytest } from './games/chronicles/playtest.ts';
import type { Playtest } from './games/playtest.ts';
import { simulateCommand } from './simulation/command.ts';

const playtests = new Map<string, Playtest>([['chronicles', chroniclesPlaytest]]);

process.exitCode = await runCommand(simulateCommand(playtests), process.argv.slice(2), 'npm run -s');
