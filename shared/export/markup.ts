import { isolated, LINE_BREAK } from '../bidi.ts';
import { FORMATS, type Format } from './formats.ts';
import type { Block, Post } from './post.ts';
import type { PresetId } from './presets.ts';

/** The name of each image's file, by the site that it shows. */
export type ImageNames = ReadonlyMap<string | null, string>;

/** A text's lines, with nothing in them that could turn the words around them about. */
export function plainLines(text: string): string[] {
  return text
    .split(LINE_BREAK)
    .map((line) => isolated(line.replace(/\p{Cc}/gu, (unseen) => (unseen === '\t' ? ' ' : '')).trim()))
    .filter(Boolean);
}

/** BBCode has no escape that every forum knows, so brackets become their full-width twins. */
function bb(text: string, lineBreak = ' '): string {
  return plainLines(text).join(lineBreak).replaceAll('[', '［').replaceAll(']', '］');
}

function md(text: string, lineBreak = ' '): string {
  const escaped = (line: string): string =>
    line.replace(/[\\`*_{}[\]<>#|~&@$]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&');
  return plainLines(text).map(escaped).join(lineBreak);
}

function nameOf(names: ImageNames, site: string | null): string {
  return names.get(site) ?? '';
}

function inBbcode(block: Block, names: ImageNames): string {
  switch (block.kind) {
    case 'title':
      return `[size=200][b]${bb(block.text)}[/b][/size]`;
    case 'heading': {
      const text = block.color ? `[color=${block.color}]${bb(block.text)}[/color]` : bb(block.text);
      return `[size=150][b]${text}[/b][/size]`;
    }
    case 'image': {
      // phpBB counts attachments from the last one added.
      const index = [...names.keys()].reverse().indexOf(block.site);
      return `[attachment=${index}]${bb(nameOf(names, block.site))}[/attachment]`;
    }
    case 'quote':
      return `[quote]${bb(block.text, '\n')}[/quote]`;
    case 'line':
      return `${block.lead && `[i]${bb(block.lead)}.[/i] `}${bb(block.text, '\n')}`;
    case 'aside':
      return `[size=85]${bb(block.text)}[/size]`;
    case 'facts':
      return block.facts.map(({ label, text }) => `[b]${bb(label)}:[/b] ${bb(text)}`).join('\n');
  }
}

function inMarkdown(block: Block, names: ImageNames): string {
  switch (block.kind) {
    case 'title':
      return `# ${md(block.text)}`;
    case 'heading':
      return `## ${md(block.text)}`;
    case 'image':
      return `![${md(block.alt)}](${nameOf(names, block.site)})`;
    case 'quote':
      return `> ${md(block.text, '  \n> ')}`;
    case 'line':
      return `${block.lead && `*${md(block.lead)}.* `}${md(block.text, '  \n')}`;
    case 'aside':
      return `*${md(block.text)}*`;
    case 'facts':
      return block.facts.map(({ label, text }) => `- **${md(label)}:** ${md(text)}`).join('\n');
  }
}

interface MarkupFacts {
  name: string;
  extension: string;
  preset: PresetId;
  write: typeof inBbcode;
  /** What one post holds, on a forum that has kept its program's defaults. */
  limits: { images: number; characters: number; words: string };
}

export const MARKUPS = {
  bbcode: {
    name: 'BBCode',
    extension: 'bbcode',
    preset: 'phpbb',
    write: inBbcode,
    limits: { images: 3, characters: 60_000, words: 'phpBB takes 3 images and 60,000 characters' },
  },
  markdown: {
    name: 'Markdown',
    extension: 'md',
    preset: 'discourse',
    write: inMarkdown,
    limits: { images: Infinity, characters: 32_000, words: 'Discourse takes 32,000 characters' },
  },
} satisfies Record<string, MarkupFacts>;
export type Markup = keyof typeof MARKUPS;

/** An image with no name is left out. */
export function writePost(post: Post, markup: Markup, names: ImageNames): string {
  const blocks = post.flatMap((section) => section.blocks);
  const shown = blocks.filter((block) => block.kind !== 'image' || names.has(block.site));
  return `${shown.map((block) => MARKUPS[markup].write(block, names)).join('\n\n')}\n`;
}

/** "the-salt-war-2.jpg": it sorts in the post's order, and needs no escaping in any markup, address or folder. */
export function imageName(stem: string, index: number, format: Format): string {
  const words = stem.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['mural'];
  return `${[...words.join('-')].slice(0, 40).join('')}-${index + 1}.${FORMATS[format].extension}`;
}
