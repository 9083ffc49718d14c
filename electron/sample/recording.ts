// Playing and painting a sample takes seconds, so the build does it once and keeps the two logs.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type History, selectHistory } from '../store/history.ts';
import { scratchStore } from '../store/store.ts';
import { perform } from './perform.ts';
import type { Script } from './script.ts';
import { SAMPLE_WAKE } from './wake/wake.ts';
import { SAMPLE_WAR } from './war.ts';

/** The last stands first in a new archive. */
export const SAMPLES = [SAMPLE_WAKE, SAMPLE_WAR];

const played = new Map<Script, History>();

function recordingOf({ id }: Script): string {
  return join(import.meta.dirname, `${id}.json`);
}

export function playSample(script: Script): History {
  const store = scratchStore();
  try {
    perform(store, script);
    return selectHistory(store, script.id);
  } finally {
    store.close();
  }
}

export function recordSamples(): void {
  for (const script of SAMPLES) writeFileSync(recordingOf(script), JSON.stringify(playSample(script)));
}

/** Code that runs unbundled has no recording, and plays the sample once. */
function historyOf(script: Script): History {
  if (existsSync(recordingOf(script))) return JSON.parse(readFileSync(recordingOf(script), 'utf8'));
  const history = played.get(script) ?? playSample(script);
  played.set(script, history);
  return history;
}

/** A sample as if played at `now`. */
export function sampleHistory(script: Script, now: string): History {
  const { head, steps, gestures } = historyOf(script);
  return {
    head: { ...head, createdAt: now, updatedAt: now },
    steps: steps.map((step) => ({ ...step, madeAt: now })),
    gestures: gestures.map((gesture) => ({ ...gesture, madeAt: now })),
  };
}
