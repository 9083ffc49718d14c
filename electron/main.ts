import { join } from 'node:path';
import { isCommandLine, runCommandLine } from './cli/packaged.ts';
import { dataFolder } from './store/data-folder.ts';

if (isCommandLine()) await runCommandLine();
else {
  const { runApp } = await import('./shell/app.ts');
  runApp({
    data: dataFolder(),
    renderer: join(import.meta.dirname, '..', 'renderer'),
    preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
  });
}
