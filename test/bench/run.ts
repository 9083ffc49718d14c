import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { root } from '../e2e/harness/programs.ts';
import { measureArchive } from './archive.ts';
import { filler, tangles } from './bad-input.ts';
import { company } from './company.ts';
import { compare, TARGET_SIZES } from './compare.ts';
import { filling } from './filling.ts';
import { frieze } from './frieze.ts';
import { growth } from './growth.ts';
import { hardCases } from './hard-cases.ts';
import { longGame } from './long-game.ts';
import { media } from './media.ts';
import { print, type Report } from './report.ts';
import { stalls } from './stalls.ts';
import { startUp } from './start.ts';

/** From build/bench.mjs, which has checked them. */
const { only, sizes, rounds, check } = JSON.parse(process.argv[2]);

const pictures = join(root, 'test-results', 'bench');
const folder = await mkdtemp(join(tmpdir(), 'seriphin-bench-'));

async function* reports(): AsyncGenerator<Report> {
  if (only.includes('compare')) for (const size of sizes) yield* await compare(folder, pictures, size, rounds);
  if (only.includes('media')) yield* await media(folder, rounds);
  if (only.includes('frieze')) yield frieze(folder, rounds);
  if (only.includes('hard')) yield hardCases(folder, pictures, Math.max(...sizes));
  if (only.includes('fill')) yield filling(folder);
  if (only.includes('growth')) yield growth(folder, rounds);
  if (only.includes('stalls')) yield stalls(folder);
  if (only.includes('wake')) yield longGame(folder);
  if (only.includes('tangles')) yield tangles(folder);
  if (only.includes('filler')) yield filler(folder);
  if (only.includes('archive')) yield measureArchive(folder);
  if (only.includes('company')) yield company(folder, pictures);
  if (only.includes('start')) yield startUp(folder, rounds);
}

const misses: string[] = [];
try {
  await mkdir(pictures, { recursive: true });
  console.log(`${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}`);
  for await (const report of reports()) {
    print(report);
    misses.push(...report.misses.map((miss) => `${report.title}. ${miss}`));
  }
} finally {
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

for (const size of only.includes('compare') ? TARGET_SIZES : []) {
  if (!sizes.includes(size)) console.log(`\nThe targets against Excalidraw at ${size} strokes were not judged.`);
}
console.log(misses.length > 0 ? `\nMissed:\n${misses.join('\n')}` : '\nNo target that was judged is missed.');
process.exitCode = check && misses.length > 0 ? 1 : 0;
