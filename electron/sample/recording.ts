// Playing and painting a sample takes seconds, so the build does it once and keeps the two logs with their story.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Rebuilt, rebuild, redraw } from '../archive/rebuild.ts';
import { GAMES } from '../games/registry.ts';
import { type History, selectHistory } from '../store/history.ts';
import { scratchStore } from '../store/store.ts';
import { perform } from './perform.ts';
import type { Script } from './script.ts';
import { SAMPLE_WAKE } from './wake/wake.ts';
import { SAMPLE_WAR } from './war.ts';

/** The last stands first in a new archive. */
export const SAMPLES = [SAMPLE_WAKE, SAMPLE_WAR];

type Recording = Omit<Rebuilt, 'mural'>;

const played = new Map<Script, Recording>();

function fileOf({ id }: Script): string {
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

function record(script: Script): Recording {
  const { mural: _, ...recording } = rebuild(GAMES, playSample(script));
  return recording;
}

export function recordSamples(): void {
  for (const script of SAMPLES) writeFileSync(fileOf(script), JSON.stringify(record(script)));
}

/** Code that runs unbundled has no file, and plays the sample once. */
function recordingOf(script: Script): Recording {
  if (existsSync(fileOf(script))) return JSON.parse(readFileSync(fileOf(script), 'utf8'));
  const recording = played.get(script) ?? record(script);
  played.set(script, recording);
  return recording;
}

/** A sample as if played at `now`. */
export function sampleAt(script: Script, now: string): Rebuilt {
  const recording = recordingOf(script);
  const { head, steps, gestures } = recording;
  return {
    ...recording,
    mural: redraw(recording),
    head: { ...head, createdAt: now, updatedAt: now },
    steps: steps.map((step) => ({ ...step, madeAt: now })),
    gestures: Array.from(gestures, (gesture) => ({ ...gesture, madeAt: now })),
  };
}
