// Playing and painting the sample takes over a second, so the build does it once and keeps the two logs.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type History, selectHistory } from '../store/history.ts';
import { scratchStore } from '../store/store.ts';
import { perform } from './perform.ts';
import { SAMPLE_ID, sampleWar } from './war.ts';

const RECORDING = join(import.meta.dirname, 'sample.json');

export function playSample(): History {
  const store = scratchStore();
  try {
    perform(store, sampleWar());
    return selectHistory(store, SAMPLE_ID);
  } finally {
    store.close();
  }
}

export function recordSample(): void {
  writeFileSync(RECORDING, JSON.stringify(playSample()));
}

/** The sample as if played at `now`. Code that runs unbundled has no recording, and plays it afresh. */
export function sampleHistory(now: string): History {
  const { head, steps, gestures }: History = existsSync(RECORDING)
    ? JSON.parse(readFileSync(RECORDING, 'utf8'))
    : playSample();
  return {
    head: { ...head, createdAt: now, updatedAt: now },
    steps: steps.map((step) => ({ ...step, madeAt: now })),
    gestures: gestures.map((gesture) => ({ ...gesture, madeAt: now })),
  };
}
