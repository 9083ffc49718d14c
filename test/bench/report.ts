/** A table of results, and a sentence for each target that it misses. */
export interface Report {
  title: string;
  rows: string[][];
  misses: string[];
}

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2;
}

export function figure(value: number, unit = '') {
  const digits = value < 100 ? 1 : 0;
  return value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }) + unit;
}

export function times(ratio: number) {
  return `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;
}

/** The ratio and target columns of a row. A ratio that is not a number meets nothing. */
export function judge(report: Report, name: string, ratio: number, target: { least?: number; most?: number }) {
  const shown = times(ratio);
  const { least, most } = target;
  if (least === undefined && most === undefined) return [shown, ''];
  const wanted = least === undefined ? `at most ${most}×` : `${least}×`;
  const isMet = ratio >= (least ?? 0) && ratio <= (most ?? Infinity);
  if (!isMet) report.misses.push(`${name}: ${shown}, and the target is ${wanted}`);
  return [shown, `${wanted}, ${isMet ? 'met' : 'MISSED'}`];
}

/** As Markdown, to be pasted into docs/performance.md. */
export function print({ title, rows }: Report) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const [head, ...body] = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])));
  const lines = [head, widths.map((width) => '-'.repeat(width)), ...body].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}
