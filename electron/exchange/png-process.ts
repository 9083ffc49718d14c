// Started by png.ts: takes one job, and writes its PNG to stdout.
import { pipeline } from 'node:stream/promises';
import { messageOf } from '../../shared/result.ts';
import { paintBands } from './bands.ts';
import type { PngJob } from './png.ts';
import { encodePng } from './png-encoder.ts';

process.once('message', async (job: PngJob) => {
  try {
    await pipeline(encodePng(job.width, job.height, paintBands(job)), process.stdout);
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
});
