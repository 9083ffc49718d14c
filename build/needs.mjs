// What no script can install. Each check gives the sentence that says what to do, or nothing.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { release } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** Darwin's own number for macOS 13. */
const OLDEST_DARWIN = 22;
const PROBE_MS = 20_000;
/** How Chromium aborts: with a helper that is not root's, with none, or in a namespace that may do nothing. */
const SANDBOX_DENIED = /FATAL.*(setuid_sandbox_host|zygote_host_impl_linux|credentials)\.cc/;

/** Vite and Electron's installer both `require` ES modules. */
export function oldNode(version = process.versions.node) {
  const [major, minor] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  return `Seriphin cannot run on Node ${version}: install a current Node from https://nodejs.org, and try again.`;
}

export function oldMac({ platform } = process, darwin = release()) {
  if (platform !== 'darwin' || Number.parseInt(darwin, 10) >= OLDEST_DARWIN) return;
  return "Seriphin's window needs macOS 13: on this Mac, use Node 22.12 or later and `npm run cli -- serve` instead.";
}

/** Electron's unzipper and @napi-rs/image link to it, and without it they blame npm. */
export function missingRuntime({ platform, arch, execPath, env } = process) {
  if (platform !== 'win32') return;
  const folders = [dirname(execPath), join(env.SystemRoot ?? '', 'System32'), ...(env.PATH ?? '').split(delimiter)];
  if (folders.some((folder) => existsSync(join(folder, 'vcruntime140.dll')))) return;
  const installer = `https://aka.ms/vs/17/release/vc_redist.${arch}.exe`;
  return `Windows lacks VCRUNTIME140.dll: install Microsoft's Visual C++ runtime from ${installer}, and try again.`;
}

/** Only Chromium knows, since a system may deny one program what it allows another. `args` are the user's. */
export async function deniedSandbox({ program, args: own, env }, args = []) {
  const switches = [...own, ...args].filter((arg) => /^--[\w-]*sandbox$/.test(arg));
  if (process.platform !== 'linux' || switches.includes('--no-sandbox')) return;
  const probe = promisify(execFile)(program, ['--version', ...switches], { env, timeout: PROBE_MS });
  const { stderr } = await probe.catch((failure) => failure);
  if (!SANDBOX_DENIED.test(stderr)) return;
  const helper = `'${join(dirname(program), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return [
    'This system denies the window its sandbox, so Seriphin will be served to a browser.',
    'To get the window, run this once and start again:',
    `  sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
  ].join('\n');
}

export function insist(lack) {
  if (lack) throw new Error(lack);
}
