import type { Art, Lettering } from '../../../../shared/mural/art.ts';
import { GAME_ICONS_CREDIT } from '../../../../shared/mural/credit.ts';
import type { Story } from '../../../../shared/protocol/story.ts';
import { messageOf, ok, type Result, refuse } from '../../../../shared/result.ts';
import { call } from '../../../connection/connection.ts';
import { type Passage, passagesOf } from '../parts.ts';
import type { History } from '../replay/timeline.ts';
import type { Caption, TimeLapseRequest } from './request.ts';
import { owesCredit, shareableHistory } from './shareable-history.ts';

/** Two rows under the mural hold about this many characters. */
const LONGEST_CAPTION = 190;
const CAPTION_EMS = 44;

/** All of a request but its length and size, and the characters that its captions lack. */
export interface TimeLapseContent extends Omit<TimeLapseRequest, 'seconds' | 'size'> {
  missing: string[];
}

function shortened(text: string): string {
  const characters = [...text.replace(/\s+/g, ' ').trim()];
  if (characters.length <= LONGEST_CAPTION) return characters.join('');
  return `${characters.slice(0, LONGEST_CAPTION).join('').replace(/ \S*$/, '')}…`;
}

function wordsOf({ caption, chapter, eyebrow }: Passage): string {
  if (caption || !chapter) return caption;
  return [eyebrow, ...chapter.signs.slice(0, 2).map(({ text }) => text)].join(' · ');
}

export async function prepareContent(title: string, story: Story, history: History): Promise<Result<TimeLapseContent>> {
  const missing = new Set<string>();
  async function letter(text: string, face: Lettering['face'], wrap?: number): Promise<Art> {
    const lettered = await call('library.letter', { text, face, align: 'centre', wrap });
    if (!lettered.ok) throw new Error(lettered.reason);
    for (const character of lettered.value.missing) missing.add(character);
    return lettered.value.art;
  }
  async function caption(part: Caption['part'], heading: string, text: string): Promise<Caption> {
    const words = shortened(text);
    return {
      part,
      heading: await letter(heading, 'title'),
      words: words ? await letter(words, 'italic', CAPTION_EMS) : null,
    };
  }

  const shareable = shareableHistory(history);
  try {
    const captions = await Promise.all([
      // The victor is named only when the mural is finished.
      ...passagesOf({ ...story, outcome: null }, 'played').map((passage) =>
        caption(passage.part, passage.heading, wordsOf(passage)),
      ),
      caption('closing', title, story.outcome?.text ?? ''),
    ]);
    const credit = owesCredit(shareable) ? await letter(GAME_ICONS_CREDIT, 'story') : null;
    return ok({ title, history: shareable, captions, credit, missing: [...missing] });
  } catch (error) {
    return refuse(messageOf(error));
  }
}
