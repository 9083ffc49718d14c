import { APP, ensureBundles } from './bundle.mjs';
import { runCli } from './headless.mjs';
import { ensurePackages } from './packages.mjs';
import { userFolder } from './paths.mjs';
import { run, say } from './processes.mjs';
import { asWindow, ensureElectron } from './runtime.mjs';
import { hasDisplay } from './system.mjs';

/** The other arguments are Electron's, and mean nothing without a window. */
function serveArguments(args) {
  const isForServe = (arg, index) => /^(--port(=|$)|--help$|-h$)/.test(arg) || args[index - 1] === '--port';
  const unused = args.filter((arg, index) => !isForServe(arg, index));
  if (unused.length > 0) say(`Ignoring ${unused.join(' ')}`);
  return args.filter(isForServe);
}

/** Sets up, then opens the window, or serves the app where there is no display. */
export async function launch(args) {
  if (!hasDisplay()) {
    say('There is no display, so Seriphin will be served to a browser.');
    return runCli(['serve', ...serveArguments(args)]);
  }
  await ensurePackages();
  const app = asWindow(await ensureElectron());
  await ensureBundles(...APP);
  return run(app.program, [...app.args, ...args], { cwd: userFolder, env: app.env });
}
