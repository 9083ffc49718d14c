import type { Box } from '../mural/geometry.ts';
import type { Tie } from '../mural/marks/kind.ts';

/** A short fact beside the symbol that stands for it on the mural, if one does. */
export interface Sign {
  symbol: string | null;
  color: string;
  text: string;
  /** Which of the rules' marks it is, so that a legend can show that as the layout or the artist drew it. */
  tie?: Partial<Pick<Tie, 'key' | 'site' | 'role'>>;
}

export interface Fact {
  label: string;
  text: string;
}

/** One of those whom the story is about: a people, or a player's character. */
export interface Side {
  /** "Croen". */
  name: string;
  /** As it begins a sentence: "The Croen". */
  title: string;
  /** The `site` of the place that portrays it, if any does. */
  site: string | null;
  color: string;
  /** How it has fared: "Victors · 8 dead". */
  standing: string;
  /** `label` is "Aspect", and `text` is empty until it is named. `sign` names the symbol that it was read from. */
  traits: (Fact & { sign: string | null })[];
  /** The symbols that make its emblem. Sizes, and offsets down from its middle, are shares of its width. */
  emblem: { symbol: string; size: number; y: number }[];
  /** What the mural's legend says of it. */
  signs: Sign[];
}

/** Each of its three texts may be empty, but never all. */
export interface StoryLine {
  /** "Omen", or nothing when the line speaks for itself. */
  lead: string;
  /** What happened in the story, with no sums and no players' names. */
  story: string;
  /** The players' own words. */
  narration: string;
  /** What happened at the table: players, cards, sums and undos. */
  play: string;
}

/** A part of the mural that has a close-up. */
export interface Place {
  /** The id of its site on the mural, or of its `area`. */
  site: string;
  name: string;
  /** Where it lies, if it has no site to move with. */
  area?: Box;
  /** Sentences that tell what it shows, for those who cannot see it. */
  description: string[];
}

/** One scene or a run of them. It is filled in as it is played. */
export interface Chapter {
  /** From 1, in the order played. */
  number: number;
  /** The `site` of the place that illustrates it, if any does yet. */
  site: string | null;
  /** From 1, in the order that the story is best told in. */
  place: number;
  heading: string;
  /** What follows its number: "among the Iho". */
  setting: string;
  /** What stands under its heading, or nothing. */
  caption: string;
  /** Words from its lines that stand for them all in the shortest post, or nothing. */
  gist: string;
  /** What came of it: in brief for a page or a legend, and in full for a post. */
  signs: Sign[];
  facts: Fact[];
  lines: StoryLine[];
}

/** What a game calls the parts of its story. */
export interface Terms {
  /** "war". */
  whole: string;
  /** "Scene". */
  chapter: string;
  /** The headings of the prologue, and of an epilogue that has no outcome yet. */
  opening: string;
  closing: string;
  /** What the shortest post tells. */
  shortest: string;
  /** What the lines' `play` holds: "cards, sums and undos". */
  play: string;
  /** The order of the chapters' `place`, where that is not the order played. Only then does the legend list them. */
  order: string | null;
}

/** A campaign as it is retold, whatever its game. It holds no secret. */
export interface Story {
  terms: Terms;
  sides: Side[];
  players: string[];
  /** All of them, whether or not they have a chapter yet. */
  places: Place[];
  prologue: StoryLine[];
  /** In the order played. */
  chapters: Chapter[];
  /** What follows the last chapter. */
  epilogue: StoryLine[];
  /** Null until the game is over. */
  outcome: { heading: string; text: string; facts: Fact[] } | null;
  /** What the whole mural is of, "a war between…", and sentences that tell what it shows, the weightiest first. */
  subject: string;
  description: string[];
}

export const NO_STORY: Story = {
  terms: { whole: 'story', chapter: 'Chapter', opening: '', closing: '', shortest: '', play: '', order: null },
  sides: [],
  players: [],
  places: [],
  prologue: [],
  chapters: [],
  epilogue: [],
  outcome: null,
  subject: '',
  description: [],
};

/** The facts that are known. */
export function factsOf(facts: Record<string, string | false | null | undefined>): Fact[] {
  return Object.entries(facts).flatMap(([label, text]) => (text ? [{ label, text }] : []));
}

/** The items that are there. */
export function present<T>(items: (T | false | '' | null | undefined)[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}
