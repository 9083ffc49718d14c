import type { Rings } from '../coats.ts';
import type { ArtHolder } from '../marks/kind.ts';
import type { Brush } from '../media/media.ts';
import { unpackSamples } from '../samples.ts';
import { artCoats, layingOf } from './art-coats.ts';
import type { Laying } from './motif.ts';
import { motifCoats } from './motif-coats.ts';
import { MOTIFS } from './motifs.ts';
import { type Repeat, repeatsOf } from './repeats.ts';

interface Gesture {
  brush: Brush;
  samples: string;
  span?: [number, number] | undefined;
}

/** All that a pattern brush's stroke lays. Its rings all wind one way, so together they are what it covers. */
export function patternCoats({ brush, samples, span }: Gesture, mural: ArtHolder, opacity: number): Rings[] {
  const repeats = (laying: Laying): Repeat[] => repeatsOf(brush, unpackSamples(samples), laying, span);
  if (brush.motif) return motifCoats(MOTIFS[brush.motif], repeats(MOTIFS[brush.motif]), brush.size, opacity);
  const art = brush.art && mural.art.get(brush.art);
  return art ? artCoats(art, repeats(layingOf(art)), opacity) : [];
}
