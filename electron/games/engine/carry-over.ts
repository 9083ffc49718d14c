import { dequal } from 'dequal';
import { z } from 'zod';
import type { GameTypes } from './types.ts';

const lineCorrectionSchema = z.object({ correction: z.looseObject({ of: z.literal('narration'), line: z.int() }) });

/** The chronicle's lines are numbered in order, so a line has another number once a step before it is gone. */
export function carryOver<Command>(command: Command, from: GameTypes['state'], to: GameTypes['state']): Command | null {
  const correction = lineCorrectionSchema.safeParse(command).data?.correction;
  if (!correction) return command;
  const event = from.chronicle.find(({ id }) => id === correction.line)?.event;
  // An earlier line is the very same object in both. A later one was made again, after all that the two share.
  const known = new Set(from.chronicle.map((entry) => entry.event));
  const line = to.chronicle.find((entry) =>
    known.has(entry.event) ? entry.event === event : dequal(entry.event, event),
  );
  return line ? { ...command, correction: { ...correction, line: line.id } } : null;
}
