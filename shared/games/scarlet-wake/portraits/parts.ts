import { z } from 'zod';

/** What a portrait is put together from. Campaigns store these names, so one is never renamed or removed. */
export const partsSchema = z.object({
  face: z.enum(['fine', 'sharp', 'soft', 'square', 'gaunt', 'heavy', 'long', 'old', 'battered']),
  skin: z.enum(['pale', 'tan', 'dark']),
  eyes: z.enum(['glare', 'narrow', 'hooded', 'wild', 'arched', 'sunken', 'weary', 'lashes', 'kohl', 'shut', 'blind']),
  mouth: z.enum(['grim', 'smirk', 'grin', 'snarl', 'shout', 'cigar', 'cigarette', 'lips', 'pout', 'fangs', 'stitched']),
  hair: z.enum([
    ...['bald', 'slick', 'parted', 'quiff', 'crop', 'tufts', 'wild', 'crest', 'topknot', 'afro', 'locks'],
    ...['bob', 'waves', 'long', 'bun', 'braids', 'beehive', 'curls'],
  ] as const),
  dye: z.enum(['black', 'white', 'red']),
  hat: z.enum([
    ...['none', 'fedora', 'top-hat', 'bowler', 'flat-cap', 'peaked-cap', 'helmet', 'stetson', 'tricorn', 'beret'],
    ...['wide-brim', 'straw-hat', 'hood', 'wimple', 'mitre', 'crown', 'tiara', 'wig', 'turban', 'headband'],
    ...['mirror', 'toque', 'jester', 'flower', 'horns'],
  ] as const),
  beard: z.enum(['none', 'stubble', 'pencil', 'handlebar', 'walrus', 'goatee', 'chops', 'full', 'forked']),
  mask: z.enum([
    ...['none', 'scar', 'patch', 'spectacles', 'shades', 'monocle', 'domino', 'kerchief', 'gauze', 'paint', 'tears'],
    ...['veil', 'clown', 'skull', 'wolf', 'bird', 'cat', 'stag', 'serpent', 'insect', 'bull'],
  ] as const),
  collar: z.enum([
    ...['suit', 'pinstripe', 'dinner-jacket', 'trench-coat', 'uniform', 'cassock', 'cape', 'fur', 'ruff', 'gown'],
    ...['lace', 'wrap', 'armour', 'apron', 'jersey', 'scarf', 'white-coat', 'leathers'],
  ] as const),
  weapon: z.enum([
    ...['none', 'knife', 'razor', 'sword', 'sabre', 'axe', 'cleaver', 'hammer', 'club', 'chain', 'whip', 'pistol'],
    ...['rifle', 'bow', 'spear', 'scythe', 'hook', 'shears', 'needle', 'poison', 'torch', 'parasol', 'cane'],
    ...['knuckles', 'cards', 'lantern', 'rose'],
  ] as const),
  backdrop: z.enum([
    ...['rays', 'moon', 'rings', 'blinds', 'city', 'rain', 'flames', 'waves', 'window', 'bars', 'bricks'],
    ...['diamonds', 'web', 'trees', 'curtains', 'spotlight'],
  ] as const),
  light: z.enum(['side', 'half', 'brow', 'slats', 'fire', 'blood']),
  pose: z.enum(['right', 'left', 'proud', 'lowering', 'leaning', 'square', 'close', 'profile', 'brooding']),
});
export type Parts = z.infer<typeof partsSchema>;
export type Part = keyof Parts;

export function choicesOf<P extends Part>(part: P): Parts[P][] {
  return partsSchema.shape[part].options as Parts[P][];
}

/** These masks take the place of the whole head. */
const BEASTS = ['skull', 'wolf', 'bird', 'cat', 'stag', 'serpent', 'insect', 'bull'] as const;
export type Beast = (typeof BEASTS)[number];

export function isBeast(mask: Parts['mask']): mask is Beast {
  return BEASTS.some((beast) => beast === mask);
}

/** As it is, as a guide to trace, or not at all. */
const showingSchema = z.enum(['printed', 'guide', 'blank']);

/** A PC by its seat, or a Boss by its id. */
export const sitterSchema = z.templateLiteral([z.enum(['pc', 'foe']), ' ', z.int()]);
export type Sitter = z.infer<typeof sitterSchema>;

/** What is not named stays as it is. */
export const portraitChangeSchema = z.object({
  sitter: sitterSchema,
  parts: partsSchema.partial().default({}),
  showing: showingSchema.optional(),
});

export interface Portrait {
  parts: Parts;
  showing: z.infer<typeof showingSchema>;
}
