import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copy, remove } from '../../build/files.mjs';
import { missingRuntime, oldMac, oldNode } from '../../build/needs.mjs';
import { root } from '../../build/paths.mjs';
import { emptyFolder } from '../fixtures/home.ts';

test('a folder is copied and removed whole under a name that is not ASCII, and a link’s target is left', () => {
  const home = join(emptyFolder(), 'José');
  const [from, to, outside] = ['from', 'to', 'outside'].map((name) => join(home, name));
  for (const folder of [join(from, 'deep'), outside]) mkdirSync(folder, { recursive: true });
  for (const file of [join(from, 'deep', '地図'), join(from, 'skip'), join(outside, 'kept')]) writeFileSync(file, 'x');
  symlinkSync(outside, join(from, 'link'), 'junction');

  copy(from, to, (path) => !path.endsWith('skip'));
  remove(from);
  remove(from);
  expect([existsSync(from), readdirSync(outside)]).toEqual([false, ['kept']]);
  const copied = ['deep', join('deep', '地図'), 'link', join('link', 'kept')];
  expect(readdirSync(to, { recursive: true }).sort()).toEqual(copied);
});

test('a Node or a Mac that is too old is told what to do', () => {
  const versions = ['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0'];
  expect(versions.filter((version) => !oldNode(version))).toEqual(['20.19.0', '22.12.0', '24.0.0']);
  expect(oldMac({ platform: 'darwin' }, '21.6.0')).toContain('macOS 13');
  expect(oldMac({ platform: 'darwin' }, '22.1.0') ?? oldMac({ platform: 'linux' }, '6.1.0')).toBeUndefined();
});

test('a Windows without the Visual C++ runtime is told where to get it', () => {
  const SystemRoot = emptyFolder();
  const windows = { platform: 'win32', arch: 'arm64', execPath: join(SystemRoot, 'node.exe'), env: { SystemRoot } };
  expect(missingRuntime(windows)).toMatch(/VCRUNTIME140\.dll.*vc_redist\.arm64\.exe/);
  mkdirSync(join(SystemRoot, 'System32'));
  writeFileSync(join(SystemRoot, 'System32', 'vcruntime140.dll'), '');
  expect(missingRuntime(windows)).toBeUndefined();
});

test('with core.autocrlf, a checkout has the bytes that were committed', () => {
  const cwd = emptyFolder();
  const git = (...args) => execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd, stdio: 'pipe' });
  const files = { 'source.ts': 'one;\ntwo;\n', 'test/frozen/a.json': '{\n}\n', 'test/frozen/b.seriphin': '{}\r\n{}\n' };
  mkdirSync(join(cwd, 'test/frozen'), { recursive: true });
  copy(join(root, '.gitattributes'), join(cwd, '.gitattributes'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=clone/');
  for (const [name, text] of Object.entries(files)) expect(readFileSync(join(cwd, 'clone', name), 'utf8')).toBe(text);
});
