import { type ImageNames, MARKUPS, type Markup, writePost } from './markup.ts';
import { type Block, type Post, sitesShown } from './post.ts';

/** One post of a series, and the names of the images that go with it, in their order. */
export interface Instalment {
  text: string;
  images: string[];
}

/** Kept free for the numbered title, and for the line that a forum writes in place of each image's. */
const SPARE = { title: 400, image: 100 };

/** Cuts a post between its sections, and within one only if that is too long for a post of its own. */
function cut(post: Post, markup: Markup, names: ImageNames): Block[][] {
  const { limits, write } = MARKUPS[markup];
  const imagesIn = (blocks: Block[]): number => blocks.filter(({ kind }) => kind === 'image').length;
  const lengthOf = (blocks: Block[]): number =>
    blocks.reduce((sum, block) => sum + write(block, names).length + 2, imagesIn(blocks) * SPARE.image);
  const room = limits.characters - SPARE.title;
  const runs = post
    .map(({ blocks }) => blocks.filter((block) => block.kind !== 'image' || names.has(block.site)))
    // A heading stays with the line beneath it.
    .flatMap((blocks) =>
      lengthOf(blocks) <= room ? [blocks] : [blocks.slice(0, 2), ...blocks.slice(2).map((one) => [one])],
    );

  const parts: Block[][] = [];
  let length = 0;
  for (const run of runs) {
    const part = parts.at(-1);
    length += lengthOf(run);
    if (part && length <= room && imagesIn([...part, ...run]) <= limits.images) part.push(...run);
    else {
      parts.push([...run]);
      length = lengthOf(run);
    }
  }
  return parts;
}

/** The post as the forum takes it: whole if it fits, and otherwise as a numbered series. */
export function seriesOf(post: Post, markup: Markup, names: ImageNames): Instalment[] {
  const parts = cut(post, markup, names);
  const title = parts[0]?.find((block) => block.kind === 'title');
  return parts.map((part, index) => {
    const number: Block = { kind: 'aside', text: `Part ${index + 1} of ${parts.length}` };
    const isNumbered = title !== undefined && parts.length > 1;
    const blocks = isNumbered ? [title, number, ...part.filter((block) => block !== title)] : part;
    const own: Post = [{ kind: 'lines', blocks }];
    // phpBB numbers the attachments of each post afresh.
    const ownNames = new Map(sitesShown(own).map((site) => [site, names.get(site) ?? '']));
    return { text: writePost(own, markup, ownNames), images: [...ownNames.values()] };
  });
}

/** Close-ups are left out at first where they alone would make a series. */
export function takesCloseUps(post: Post, markup: Markup): boolean {
  return sitesShown(post).length <= MARKUPS[markup].limits.images;
}

/** Why a series is one, for whoever must post it. */
export function seriesNote(markup: Markup, count: number): string {
  return `${MARKUPS[markup].limits.words} a post, so this is a series of ${count} posts.`;
}
