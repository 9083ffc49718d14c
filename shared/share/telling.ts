import type { Chapter, Story } from '../protocol/story.ts';
import { listed } from '../words.ts';

/** Bluesky's limit is 2,000 characters and Mastodon's 1,500; Discord's is the tightest. */
export const MAX_ALT_LENGTH = 1_000;

export function inOrderOfWar(chapters: Chapter[]): Chapter[] {
  return chapters.toSorted((a, b) => a.place - b.place);
}

/** "3 Croen and 1 Iho", or "none". */
export function deadInWords(dead: Chapter['dead']): string {
  return listed(dead.filter(({ count }) => count > 0).map(({ side, count }) => `${count} ${side}`)) || 'none';
}

export function allDead({ sides }: Story): Chapter['dead'] {
  return sides.map(({ name, dead }) => ({ side: name, count: dead }));
}

/** As many whole sentences as fit. */
function withinLimit(sentences: (string | false | null)[]): string {
  return sentences.reduce<string>((text, sentence) => {
    const longer = sentence ? `${text} ${sentence.replace(/\s+/g, ' ')}`.trim() : text;
    return longer.length <= MAX_ALT_LENGTH ? longer : text;
  }, '');
}

function closeUpAlt(title: string, name: string, chapter: Chapter | undefined): string {
  const signs = [chapter?.atrocity, chapter?.theme].flatMap((sign) => sign?.name ?? []);
  return withinLimit([
    `${name}, a detail of the mural “${title}”.`,
    signs.length > 0 && `It is marked with the ${signs.length > 1 ? 'signs' : 'sign'} for ${listed(signs)}.`,
    !!chapter?.dead.length && `The dead: ${deadInWords(chapter.dead)}.`,
    !!chapter?.loot && `The ${chapter.loot.side} gained ${chapter.loot.name}.`,
  ]);
}

/** Describes the whole SKIN or one location from the war's facts, for those who cannot see the image. */
export function altText(title: string, story: Story, site: string | null): string {
  const { sides, places, chapters, outcome } = story;
  const place = places.find((one) => one.site === site);
  if (place)
    return closeUpAlt(
      title,
      place.name,
      chapters.find((chapter) => chapter.site === site),
    );
  if (sides.length === 0) return `A mural titled “${title}”.`;
  const emblems = sides.flatMap(({ name, traits }) => {
    const signs = listed(traits.map(({ sign }) => sign.name));
    return signs && `The ${name} emblem shows ${signs}.`;
  });
  return withinLimit([
    `A mural titled “${title}”, of a war between ${listed(sides.map(({ name }) => `the ${name}`))}.`,
    ...emblems,
    places.length > 0 && `From left to right stand ${listed(places.map(({ name }) => name))}.`,
    chapters.some(({ dead }) => dead.length > 0) && `The dead: ${deadInWords(allDead(story))}.`,
    outcome?.text ?? null,
    ...inOrderOfWar(chapters).map(
      ({ heading, atrocity }) => atrocity && `At ${heading}, the sign for ${atrocity.name}.`,
    ),
  ]);
}
