import { APP, ensureBundles } from './bundle.mjs';
import { runCli } from './headless.mjs';
import { deniedSandbox } from './needs.mjs';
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

function serveInstead(why, args) {
  say(why);
  return runCli(['serve', ...serveArguments(args)]);
}

/** Sets up, then opens the window, or serves the app where there can be none. */
export async function launch(args) {
  if (!hasDisplay()) return serveInstead('There is no display, so Seriphin will be served to a browser.', args);
  await ensurePackages();
  const app = asWindow(await ensureElectron());
  const [denied] = await Promise.all([deniedSandbox(app, args), ensureBundles(...APP)]);
  if (denied) return serveInstead(denied, args);
  return run(app.program, [...app.args, ...args], { cwd: userFolder, env: app.env });
}
