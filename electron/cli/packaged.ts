// The packaged app cannot run as Node, so its main process does the command line's work. Electron does not look for a
// display until the entry's last `await` is over, and a command ends the process before then.
import { once } from 'node:events';
import { IMAGE_PROCESS, NO_SANDBOX } from '../export/images.ts';

const args = process.argv.slice(1).filter((word) => word !== NO_SANDBOX);

/** A bare word is a command, rightly spelt or not. Files and switches are the window's. */
export function isCommandLine(): boolean {
  return !process.defaultApp && (args[0] === IMAGE_PROCESS || /^([a-z]+|-h|--help|--version)$/.test(args[0] ?? ''));
}

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

export async function runCommandLine(): Promise<never> {
  if (args[0] === IMAGE_PROCESS) {
    await Promise.all([once(process, 'disconnect'), import('../export/image-process.ts')]);
    process.exit(0);
  }
  const { runCommands } = await import('./commands.ts');
  const code = await runCommands(args);
  await Promise.all([process.stdout, process.stderr].map(flushed));
  process.exit(code);
}
