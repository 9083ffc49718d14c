import type { Part } from '../../shared/protocol/history.ts';
import type { Chapter, Story, StoryLine } from '../../shared/protocol/story.ts';
import { inOrderOfWar } from '../../shared/share/telling.ts';
import { listed } from '../../shared/words.ts';

export type Order = 'played' | 'war';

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

function passageOf(chapter: Chapter): Passage {
  const { number, side, heading, caption, lines } = chapter;
  return { part: number, eyebrow: `Scene ${number} · among the ${side}`, heading, caption, lines, chapter };
}

export function passagesOf({ sides, prologue, chapters, epilogue, outcome }: Story, order: Order): Passage[] {
  const passages = (order === 'war' ? inOrderOfWar(chapters) : chapters).map(passageOf);
  if (sides.length > 0 || prologue.length > 0) {
    const heading = listed(sides.map(({ name }, index) => `${index === 0 ? 'The' : 'the'} ${name}`));
    passages.unshift({ part: 'prologue', eyebrow: 'Prologue', heading, caption: '', lines: prologue });
  }
  if (outcome || epilogue.length > 0) {
    const heading = outcome ? `The ${outcome.victor} prevail` : 'The last battle';
    passages.push({
      part: 'epilogue',
      eyebrow: 'The end of the war',
      heading,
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
