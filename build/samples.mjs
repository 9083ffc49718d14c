import { ensurePackages } from './packages.mjs';
import { run, script } from './processes.mjs';
import { ensureNode } from './runtime.mjs';
import { bundleTestProgram } from './test-program.mjs';

await script(async (args) => {
  await ensurePackages();
  const { program, env } = await ensureNode();
  return run(program, [await bundleTestProgram('samples'), ...args], { env });
});
