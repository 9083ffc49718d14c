import { runCli } from './headless.mjs';
import { script } from './processes.mjs';

await script(runCli);
