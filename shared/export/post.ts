import { isolated } from '../bidi.ts';
import { GAME_ICONS_CREDIT } from '../mural/credit.ts';
import { isCredited } from '../mural/svg.ts';
import type { Chapter, Fact, Side, Story, StoryLine } from '../protocol/story.ts';
import type { ExportSource } from './image.ts';
import { altText, inOrderTold } from './story-text.ts';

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

/** Blocks that belong together on a page. */
interface Section {
  kind: 'cover' | 'side' | 'chapter' | 'lines' | 'credit';
  blocks: Block[];
}

export type Post = Section[];

function listing(facts: Fact[]): Block[] {
  const known = facts.filter(({ text }) => text);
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

function closeUp({ title, kit }: ExportSource, site: string | null): Block[] {
  return site === null ? [] : [{ kind: 'image', site, alt: altText(title, kit.story, site) }];
}

function sideSection(source: ExportSource, { title, site, color, traits }: Side): Section[] {
  const facts = listing(traits.map(({ label, text }) => ({ label, text })));
  const blocks: Block[] = [{ kind: 'heading', text: title, color }, ...closeUp(source, site), ...facts];
  return facts.length > 0 ? [{ kind: site === null ? 'side' : 'chapter', blocks }] : [];
}

function chapterSections(source: ExportSource, chapter: Chapter, detail: Detail): Section[] {
  const { number, heading, site, caption, gist, facts, lines } = chapter;
  const blocks: Block[] = [
    {
      kind: 'heading',
      text: detail === 'story' ? heading : `${source.kit.story.terms.chapter} ${number}: ${isolated(heading)}`,
    },
    ...closeUp(source, site),
    ...quoted(caption),
    ...listing(detail === 'story' ? [...facts, { label: 'The end', text: gist }] : facts),
  ];
  // A chapter that has come to nothing yet has only its lines to give.
  if (detail === 'story' && blocks.length === 1) return [];
  // The caption has been given already.
  const rest = lines.map((line) => (line.narration === caption ? { ...line, narration: '' } : line));
  const more = detail === 'story' ? [] : told(rest, detail);
  return [{ kind: 'chapter', blocks }, ...(more.length > 0 ? [{ kind: 'lines' as const, blocks: more }] : [])];
}

function ending(story: Story, detail: Detail): Section[] {
  const lines = detail === 'story' ? story.epilogue.filter((line) => line.story) : story.epilogue;
  return headed('How it ended', [...told(lines, detail), ...listing(story.outcome?.facts ?? [])]);
}

/** The story alone runs in the order that it is best told in. More detail needs the order played. */
export function postOf(source: ExportSource, detail: Detail): Post {
  const { title, mural, kit } = source;
  const { story } = kit;
  const chapters = detail === 'story' ? inOrderTold(story.chapters) : story.chapters;
  // The sides have told the rest of it.
  const prologue = story.prologue.filter((line) => detail === 'record' || (line.narration && !line.story));
  const cover: Block[] = [
    { kind: 'title', text: title },
    { kind: 'image', site: null, alt: altText(title, story, null) },
    ...listing(detail === 'record' ? [{ label: 'Played by', text: story.players.map(isolated).join(', ') }] : []),
  ];
  const credit: Section = { kind: 'credit', blocks: [{ kind: 'aside', text: GAME_ICONS_CREDIT }] };
  return [
    { kind: 'cover', blocks: cover },
    ...story.sides.flatMap((side) => sideSection(source, side)),
    ...headed(`Before the ${story.terms.whole}`, told(prologue, detail)),
    ...chapters.flatMap((chapter) => chapterSections(source, chapter, detail)),
    ...ending(story, detail),
    ...(isCredited(mural, mural.sheet) ? [credit] : []),
  ];
}

/** What each of the post's images shows, in their order: a site, or null for the whole mural. */
export function sitesShown(post: Post): (string | null)[] {
  return post.flatMap(({ blocks }) => blocks).flatMap((block) => (block.kind === 'image' ? [block.site] : []));
}
