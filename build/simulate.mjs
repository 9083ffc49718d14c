import { runHeadless } from './headless.mjs';
import { script } from './processes.mjs';

await script((args) => runHeadless('simulate/simulate.js', ['simulate'], args));
