import { isCredited } from '../mural/svg.ts';
import type { Chapter, Side, Story, StoryLine } from '../protocol/story.ts';
import { GAME_ICONS_CREDIT } from './credit.ts';
import type { Subject } from './image.ts';
import { allDead, altText, deadInWords, inOrderOfWar } from './telling.ts';

/** The story alone; with all that was narrated; and with the table's own players, sums and undos too. */
export const DETAILS = ['story', 'narration', 'record'] as const;
export type Detail = (typeof DETAILS)[number];

/** A post before any markup. Every string in it is plain text, and may be a player's. */
export type Block =
  | { kind: 'title' | 'quote' | 'aside'; text: string }
  | { kind: 'heading'; text: string; color?: string }
  | { kind: 'image'; site: string | null; alt: string }
  | { kind: 'line'; lead: string; text: string }
  | { kind: 'facts'; facts: Fact[] };

interface Fact {
  label: string;
  text: string;
}

/** Blocks that belong together on a page. */
interface Section {
  kind: 'cover' | 'side' | 'chapter' | 'lines' | 'credit';
  blocks: Block[];
}

export type Post = Section[];

function factsOf(facts: Record<string, string | false | null | undefined>): Block[] {
  const known = Object.entries(facts).flatMap(([label, text]) => (text ? [{ label, text }] : []));
  return known.length > 0 ? [{ kind: 'facts', facts: known }] : [];
}

function quoted(text: string): Block[] {
  return text ? [{ kind: 'quote', text }] : [];
}

function told(lines: StoryLine[], detail: Detail): Block[] {
  return lines.flatMap(({ lead, story, narration, play }) => {
    const blocks: Block[] = [];
    if (story || narration) blocks.push({ kind: 'line', lead, text: story || narration });
    if (story) blocks.push(...quoted(narration));
    if (play && detail === 'record') blocks.push({ kind: 'aside', text: play });
    return blocks;
  });
}

function headed(text: string, blocks: Block[]): Section[] {
  return blocks.length > 0 ? [{ kind: 'lines', blocks: [{ kind: 'heading', text }, ...blocks] }] : [];
}

function sideSection({ name, color, traits }: Side): Section[] {
  const facts = factsOf(Object.fromEntries(traits.map(({ label, text }) => [label, text])));
  return facts.length > 0
    ? [{ kind: 'side', blocks: [{ kind: 'heading', text: `The ${name}`, color }, ...facts] }]
    : [];
}

function chapterSections({ title, kit }: Subject, chapter: Chapter, detail: Detail): Section[] {
  const { heading, site, side, caption, characters, atrocity, theme, dead, loot, lines } = chapter;
  const facts = factsOf({
    [`Among the ${side}`]: characters.map(({ name, fate }) => (fate ? `${name} ${fate}` : name)).join('; '),
    Atrocity: atrocity?.name,
    Theme: theme?.name,
    'The dead': dead.length > 0 && deadInWords(dead),
    Loot: loot && `${loot.name}, to the ${loot.side}`,
  });
  const blocks: Block[] = [
    { kind: 'heading', text: detail === 'story' ? heading : `Scene ${chapter.number}: ${heading}` },
    { kind: 'image', site, alt: altText(title, kit.story, site) },
    ...quoted(caption),
    ...facts,
  ];
  // The caption has been given already.
  const rest = lines.map((line) => (line.narration === caption ? { ...line, narration: '' } : line));
  const more = detail === 'story' ? [] : told(rest, detail);
  return [{ kind: 'chapter', blocks }, ...(more.length > 0 ? [{ kind: 'lines' as const, blocks: more }] : [])];
}

function ending(story: Story, detail: Detail): Section[] {
  const lines = detail === 'story' ? story.epilogue.filter((line) => line.story) : story.epilogue;
  const toll = factsOf({ 'The dead of the war': story.outcome && deadInWords(allDead(story)) });
  return headed('How it ended', [...told(lines, detail), ...toll]);
}

/** The story alone runs in the order of the war, as the mural does. More detail needs the order played. */
export function postOf(subject: Subject, detail: Detail): Post {
  const { title, mural, kit } = subject;
  const { story } = kit;
  const chapters = detail === 'story' ? inOrderOfWar(story.chapters) : story.chapters;
  const cover: Block[] = [
    { kind: 'title', text: title },
    { kind: 'image', site: null, alt: altText(title, story, null) },
    ...factsOf({ 'Played by': detail === 'record' && story.players.join(', ') }),
  ];
  const credit: Section = { kind: 'credit', blocks: [{ kind: 'aside', text: GAME_ICONS_CREDIT }] };
  return [
    { kind: 'cover', blocks: cover },
    ...story.sides.flatMap(sideSection),
    ...(detail === 'record' ? headed('Before the war', told(story.prologue, detail)) : []),
    ...chapters.flatMap((chapter) => chapterSections(subject, chapter, detail)),
    ...ending(story, detail),
    ...(isCredited(mural, mural.sheet) ? [credit] : []),
  ];
}

/** What each of the post's images shows, in their order: a site, or null for the whole SKIN. */
export function sitesShown(post: Post): (string | null)[] {
  return post.flatMap(({ blocks }) => blocks).flatMap((block) => (block.kind === 'image' ? [block.site] : []));
}
