import { join } from 'node:path';
import { runApp } from './shell/app.ts';
import { dataFolder } from './store/data-folder.ts';

runApp({
  data: dataFolder(),
  renderer: join(import.meta.dirname, '..', 'renderer'),
  preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
});
