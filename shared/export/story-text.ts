import { isolated } from '../bidi.ts';
import type { Chapter, Story } from '../protocol/story.ts';

/** Bluesky's limit is 2,000 characters and Mastodon's 1,500; Discord's is the tightest. */
export const MAX_ALT_LENGTH = 1_000;

export function inOrderTold(chapters: Chapter[]): Chapter[] {
  return chapters.toSorted((a, b) => a.place - b.place);
}

/** As many whole sentences as fit. */
function withinLimit(sentences: string[]): string {
  return sentences.reduce((text, sentence) => {
    const longer = `${text} ${sentence.replace(/\s+/g, ' ')}`.trim();
    return longer.length <= MAX_ALT_LENGTH ? longer : text;
  }, '');
}

/** Describes the whole mural or one place on it from the story, for those who cannot see the image. */
export function altText(title: string, { places, subject, description }: Story, site: string | null): string {
  const place = places.find((one) => one.site === site);
  if (place)
    return withinLimit([`${isolated(place.name)}, a detail of the mural “${isolated(title)}”.`, ...place.description]);
  return withinLimit([`A mural titled “${isolated(title)}”${subject && `, of ${subject}`}.`, ...description]);
}
