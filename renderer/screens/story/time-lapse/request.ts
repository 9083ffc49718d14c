import type { Art } from '../../../../shared/mural/art.ts';
import type { Part } from '../../../../shared/protocol/history.ts';
import type { History } from '../replay/timeline.ts';

/** Lettered by the host, so that the worker needs no fonts. */
export interface Caption {
  /** `closing` stands under the finished mural, and under any part that has no caption. */
  part: Part | 'closing';
  heading: Art;
  words: Art | null;
}

export interface TimeLapseRequest {
  title: string;
  history: History;
  captions: Caption[];
  credit: Art | null;
  /** Of the growing mural. The finished one is held for a little longer. */
  seconds: number;
  /** The mural's longer side, in pixels. */
  size: number;
}

export const CANNOT_ENCODE =
  'This browser cannot encode VP9 video here. Make the time-lapse in Seriphin’s own window, or in Chrome on the computer that runs Seriphin.';
