import { launch } from './launch.mjs';
import { script } from './processes.mjs';

await script(launch);
