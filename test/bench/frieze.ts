import { SAMPLE_ID } from '../../shared/games/chronicles/info.ts';
import { adding } from '../../shared/mural/editing.ts';
import { load } from './board.ts';
import { figure, judge, median, type Report } from './report.ts';
import { seed, startSeriphin } from './seriphin.ts';
import { seededStrokes } from './strokes.ts';

/** Each is opened from Home in a newly started app, so that nothing has been painted before it. */
export async function frieze(folder: string, rounds: number): Promise<Report> {
  let copy = '';
  const seeded = await seed(folder, adding(seededStrokes(1)), async (app) => {
    copy = (await app.call('archive.duplicate', { campaign: SAMPLE_ID, newLayout: true })).id;
  });
  const murals = [SAMPLE_ID, copy].map((campaign) => ({ campaign, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { campaign, times } of round % 2 ? murals.toReversed() : murals) {
      const board = await startSeriphin({ ...seeded, campaign });
      times.push((await load(board).finally(board.close)).painted);
    }
  }
  const [war, painted] = murals.map(({ times }) => median(times));
  const report = { title: 'A Frieze', rows: [['Median', 'The sample war', 'A Frieze', 'Ratio', 'Target']], misses: [] };
  const name = 'Data to first paint';
  report.rows.push([
    name,
    figure(war, ' ms'),
    figure(painted, ' ms'),
    ...judge(report, name, painted / war, { most: 1.5 }),
  ]);
  return report;
}
