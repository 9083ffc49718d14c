import { inOrderTold } from '../../../shared/export/story-text.ts';
import type { Part } from '../../../shared/protocol/history.ts';
import type { Chapter, Story, StoryLine } from '../../../shared/protocol/story.ts';

export type ChapterOrder = 'played' | 'told';

/** A part of the story, as the book and the time-lapse head it. */
export interface Passage {
  part: Part;
  /** "Scene 2 · among the Iho". */
  eyebrow: string;
  heading: string;
  caption: string;
  lines: StoryLine[];
  chapter?: Chapter;
}

export function passagesOf(
  { terms, sides, prologue, chapters, epilogue, outcome }: Story,
  order: ChapterOrder,
): Passage[] {
  const passages = (order === 'told' ? inOrderTold(chapters) : chapters).map((chapter): Passage => {
    const { number, setting, heading, caption, lines } = chapter;
    return { part: number, eyebrow: `${terms.chapter} ${number} · ${setting}`, heading, caption, lines, chapter };
  });
  if (sides.length > 0 || prologue.length > 0) {
    passages.unshift({ part: 'prologue', eyebrow: 'Prologue', heading: terms.opening, caption: '', lines: prologue });
  }
  if (outcome || epilogue.length > 0) {
    passages.push({
      part: 'epilogue',
      eyebrow: `The end of the ${terms.whole}`,
      heading: outcome?.heading ?? terms.closing,
      caption: outcome?.text ?? '',
      lines: epilogue,
    });
  }
  return passages;
}

/** Rises in the order played. */
export function rankOf(part: Part): number {
  if (part === 'prologue') return 0;
  return part === 'epilogue' ? Infinity : part;
}
