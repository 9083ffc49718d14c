/** A symbol of the library, and what it was called in play. */
interface Sign {
  symbol: string;
  name: string;
}

export interface Side {
  /** "Croen". */
  name: string;
  color: string;
  /** Each symbol of its emblem with the Trait read from it. `label` is "Aspect"; `text` is empty until it is named. */
  traits: { label: string; sign: Sign; text: string }[];
  /** How those symbols make its emblem. Sizes, and offsets down from its middle, are shares of its width. */
  emblem: { symbol: string; size: number; y: number }[];
  dead: number;
  /** The symbol that stands for one of its dead. */
  corpse: string;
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

/** A scene. It is filled in as it is played, and one entered as an outcome alone has few lines or none. */
export interface Chapter {
  /** From 1, in the order played. */
  number: number;
  /** The id of its site on the mural. */
  site: string;
  /** From 1, in the order of the war. */
  place: number;
  /** The location's name. */
  heading: string;
  /** The name of the side that it is set among. */
  side: string;
  /** How it is remembered, or nothing. */
  caption: string;
  atrocity: Sign | null;
  theme: Sign | null;
  /** `fate` follows the name: "escaped". It is null until the battle. */
  characters: { name: string; fate: string | null; died: boolean }[];
  /** One for each side, or none until the battle. */
  dead: { side: string; count: number }[];
  /** `side` gained it. `symbol` is null when it is drawn by hand. */
  loot: { name: string; side: string; symbol: string | null } | null;
  lines: StoryLine[];
}

/** A campaign as it is retold, whatever its game. It holds no secret. */
export interface Story {
  sides: Side[];
  players: string[];
  /** Every location in the order of the war, whether or not its scene has been played. */
  places: { site: string; name: string }[];
  prologue: StoryLine[];
  /** In the order played. */
  chapters: Chapter[];
  /** What follows the last chapter. */
  epilogue: StoryLine[];
  /** `victor` is a side's name. Null until the war is won. */
  outcome: { victor: string; text: string } | null;
}

export const NO_STORY: Story = {
  sides: [],
  players: [],
  places: [],
  prologue: [],
  chapters: [],
  epilogue: [],
  outcome: null,
};
