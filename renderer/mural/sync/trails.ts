import type { Stroke } from '../../../shared/mural/marks.ts';
import { MAX_SAMPLES, packSamples, type Sample, unpackSamples } from '../../../shared/mural/samples.ts';
import type { Trail } from '../../../shared/protocol/guests.ts';
import type { EaselState, Inking } from '../easel/easel.ts';

const SEND_EVERY_MS = 33;

/** Sends a stroke's new samples while it is being drawn: the first at once, and then a few dozen times a second. */
export function trailSender(send: (trail: Trail | null) => void): (inking: Inking | null) => void {
  let current: Inking | null = null;
  let sent: { of: Sample[] | null; count: number } = { of: null, count: 0 };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    timer = undefined;
    const from = current?.samples === sent.of ? sent.count : 0;
    if (!current || from === current.samples.length) return;
    send({ from, strokes: current.strokesOf(current.samples.slice(from)) });
    sent = { of: current.samples, count: current.samples.length };
    timer = setTimeout(flush, SEND_EVERY_MS);
  }

  return (inking) => {
    current = inking;
    if (inking && timer === undefined) flush();
    if (inking || !sent.of) return;
    sent = { of: null, count: 0 };
    send(null);
  };
}

function extended(known: Stroke[] | undefined, { from, strokes }: Trail): Stroke[] {
  const [[before], [tail]] = [known ?? [], strokes];
  if (from === 0 || !before || before.id !== tail?.id) return strokes;
  const samples = packSamples([...unpackSamples(before.samples), ...unpackSamples(tail.samples)].slice(-MAX_SAMPLES));
  return strokes.map((stroke) => ({ ...stroke, samples }));
}

export function withTrail(trails: EaselState['trails'], pen: string, trail: Trail | null): EaselState['trails'] {
  const { [pen]: known, ...others } = trails;
  return trail ? { ...others, [pen]: extended(known, trail) } : others;
}
