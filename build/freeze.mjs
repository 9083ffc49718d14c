import { ensurePackages } from './packages.mjs';
import { run, script } from './processes.mjs';
import { ensureNode } from './runtime.mjs';
import { bundleTestProgram } from './test-program.mjs';

await script(async (args) => {
  await ensurePackages();
  const { program, env } = await ensureNode();
  const code = await run(program, [await bundleTestProgram('frozen'), ...args], { env });
  if (code !== 0 || args[0] !== 'look') return code;
  // The pictures need the real window, so the test that checks them also takes those that are missing.
  return run(process.execPath, ['build/test.mjs', 'e2e', 'look.spec'], {
    env: { ...process.env, SERIPHIN_FREEZE: '1' },
  });
});
