import { version } from '../../package.json';
import { messageOf } from '../../shared/result.ts';
import { dataFolder } from '../store/data-folder.ts';
import { type Command, Misuse, printable } from './command.ts';

const PROGRAM = ['cli', 'start'].includes(process.env.npm_lifecycle_event ?? '') ? 'npm run -s cli --' : 'seriphin';
const EXIT = { done: 0, failed: 1, misused: 2 };

function usageOf({ name, usage }: Command, program: string): string {
  return `Usage: ${program} ${name} ${usage}`;
}

function overview(commands: Command[]): string {
  return [
    `Usage: ${PROGRAM} COMMAND [--help]\n`,
    ...commands.map(({ name, usage, summary }) => `  ${name} ${usage}\n      ${summary}`),
    `\nData is in ${dataFolder()}; SERIPHIN_HOME chooses another folder.`,
    'The exit code is 0 for success, 1 for a failure and 2 for misuse.',
  ].join('\n');
}

function isHelp(word: string | undefined): boolean {
  return word === '--help' || word === '-h';
}

function isMisuse(error: unknown): boolean {
  const isFromParseArgs = error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
  return isFromParseArgs || error instanceof Misuse;
}

/** Gives the exit code. `program` is what a user types before the command's name. */
export async function runCommand(command: Command, args: string[], program = PROGRAM): Promise<number> {
  if (args.some(isHelp)) {
    console.log(`${usageOf(command, program)}\n\n${command.summary}\n\n${command.details}`);
    return EXIT.done;
  }
  try {
    const result = await command.run(args);
    if (result.ok) return EXIT.done;
    console.error(printable(result.reason));
    return EXIT.failed;
  } catch (error) {
    console.error(printable(messageOf(error)));
    if (!isMisuse(error)) return EXIT.failed;
    console.error(usageOf(command, program));
    return EXIT.misused;
  }
}

/** Gives the exit code. */
export async function runCli(commands: Command[], [name, ...args]: string[]): Promise<number> {
  const command = commands.find((known) => known.name === name);
  if (command) return runCommand(command, args);
  if (name === '--version') {
    console.log(version);
    return EXIT.done;
  }
  if (isHelp(name) || name === 'help') {
    console.log(overview(commands));
    return EXIT.done;
  }
  const complaint = name === undefined ? 'A command is needed.' : `There is no command named "${printable(name)}".`;
  console.error(`${complaint}\n\n${overview(commands)}`);
  return EXIT.misused;
}
