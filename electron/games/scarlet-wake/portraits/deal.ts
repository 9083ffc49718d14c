// Puts a portrait together. A first portrait is dealt afresh whenever its game is opened, so once released this never changes.
import { choicesOf, isBeast, type Part, type Parts } from '../../../../shared/games/scarlet-wake/portraits/parts.ts';
import { type Scatter, scatter, seedOf } from '../../../../shared/mural/scatter.ts';
import { sum } from '../../../../shared/sum.ts';
import { ensure } from '../../engine/ensure.ts';
import { type Leads, leadsOf, type Words } from './leads.ts';

type Wardrobe = { [P in Part]: Parts[P][] };

/** What anyone may be dealt unasked. A choice that is listed twice is twice as likely. */
const ANYONE = {
  skin: ['pale', 'pale', 'pale', 'tan', 'dark', 'dark'],
  dye: ['black', 'black', 'black', 'white', 'white', 'red'],
  weapon: choicesOf('weapon'),
  backdrop: choicesOf('backdrop'),
  light: ['side', 'side', 'half', 'half', 'half', 'brow', 'brow', 'slats', 'fire', 'fire'],
  pose: choicesOf('pose'),
} satisfies Partial<Wardrobe>;

const WARDROBES: Record<NonNullable<Leads['sex']>, Wardrobe> = {
  woman: {
    ...ANYONE,
    face: ['fine', 'fine', 'sharp', 'soft'],
    eyes: ['lashes', 'lashes', 'kohl', 'kohl', 'hooded', 'shut'],
    mouth: ['lips', 'lips', 'lips', 'pout', 'cigarette'],
    hair: ['bob', 'waves', 'long', 'bun', 'braids', 'beehive', 'curls', 'afro', 'locks'],
    hat: ['wide-brim', 'beret', 'hood', 'flower', 'headband', 'fedora', 'tricorn', 'top-hat'],
    beard: ['none'],
    mask: ['scar', 'patch', 'shades', 'domino', 'paint', 'tears', 'kerchief'],
    collar: ['gown', 'fur', 'lace', 'wrap', 'trench-coat', 'cape', 'scarf', 'leathers', 'ruff', 'armour'],
  },
  man: {
    ...ANYONE,
    face: ['square', 'gaunt', 'heavy', 'long', 'old', 'battered'],
    eyes: ['glare', 'narrow', 'hooded', 'wild', 'arched', 'sunken', 'weary'],
    mouth: ['grim', 'smirk', 'grin', 'snarl', 'shout', 'cigar', 'cigarette'],
    hair: ['bald', 'slick', 'parted', 'quiff', 'crop', 'tufts', 'wild', 'crest', 'topknot', 'locks'],
    hat: ['fedora', 'top-hat', 'bowler', 'flat-cap', 'stetson', 'hood', 'headband', 'beret', 'straw-hat'],
    beard: choicesOf('beard'),
    mask: ['scar', 'patch', 'spectacles', 'shades', 'monocle', 'domino', 'kerchief', 'paint'],
    collar: [
      'suit',
      'pinstripe',
      'dinner-jacket',
      'trench-coat',
      'cape',
      'fur',
      'jersey',
      'scarf',
      'leathers',
      'armour',
      'wrap',
    ],
  },
};

/** How often a part is left off. */
const BARE: Partial<Record<Part, number>> = { hat: 0.62, beard: 0.35, mask: 0.6, weapon: 0.22 };
/** Any two portraits of a game differ in this many of the things that show from across a room. */
export const PLAINLY = 4;
/** After so many tries the words give way, a part at a time, since a game may have thirty nuns. */
const PATIENCE = 80;
/** How much longer a part holds out. A PC's Weapon is named beneath its picture, and a hat says who a Boss is. */
const FIRMNESS: Partial<Record<Part, number>> = { weapon: 12, hat: 3, mask: 3, skin: 12, backdrop: 0.4 };

function looksOf({ hat, hair, mask, face, beard, collar, weapon, backdrop, dye }: Parts): string[] {
  const head = isBeast(mask) ? [hat, mask, `${mask} ${dye}`] : [hat === 'none' ? hair : hat, mask, `${face} ${beard}`];
  return [...head, collar, weapon, backdrop];
}

export function differences(one: Parts, other: Parts): number {
  const theirs = looksOf(other);
  return looksOf(one).filter((look, index) => look !== theirs[index]).length;
}

const BRIMMED: Parts['hat'][] = ['fedora', 'top-hat', 'bowler', 'flat-cap', 'peaked-cap', 'stetson', 'wide-brim'];

/** What would be lost against what is beside it. */
function isMuddy({ skin, light, mask, beard, dye, eyes, hat }: Parts): boolean {
  if (isBeast(mask)) return false;
  const isBusy = mask !== 'none' || beard === 'full' || beard === 'forked' || eyes === 'sunken' || eyes === 'shut';
  const isMuffled = mask === 'kerchief' || mask === 'gauze' || mask === 'clown';
  return (
    (light !== 'side' && (isBusy || skin === 'dark')) ||
    (light === 'brow' && !BRIMMED.includes(hat)) ||
    (light === 'slats' && (beard !== 'none' || dye === 'white')) ||
    (skin === 'dark' && (dye === 'red' || mask === 'shades' || mask === 'domino')) ||
    (isMuffled && beard !== 'none') ||
    (dye === 'red' && (light === 'fire' || mask === 'paint' || mask === 'kerchief'))
  );
}

/** Parts that are harmless alone, and together would recall a racial caricature. */
function isCaricature({ skin, eyes, mouth, mask, hat, hair, light, collar, face }: Parts): boolean {
  const isLeering = mouth === 'grin' || mouth === 'fangs' || mouth === 'snarl' || eyes === 'wild';
  if (skin === 'dark') return isLeering || mouth === 'shout' || mask === 'clown';
  if (light !== 'side' && (hair === 'afro' || hair === 'locks')) return true;
  const isEastern = hat === 'straw-hat' || hat === 'turban' || collar === 'wrap';
  return isEastern ? isLeering || eyes === 'narrow' : hat === 'bowler' && (face === 'gaunt' || face === 'old');
}

/** A PC stands against red, and is no leering villain unless its player says so. */
function isUnheroic({ dye, eyes, mouth }: Parts, leads: Leads): boolean {
  const isLeering = (eyes === 'wild' && !leads.eyes) || (mouth === 'grin' && !leads.mouth);
  return isLeering || (dye === 'red' && !leads.dye);
}

function tryParts(leads: Leads, wardrobe: Wardrobe, others: Parts[], random: Scatter, heed: number): Parts {
  function choose<P extends Part>(part: P): Parts[P] {
    const led: Partial<Parts>[P] = leads[part];
    if (led && random(0, 1) < heed * (FIRMNESS[part] ?? 1)) return led;
    const isBeastsHat = part === 'hat' && isBeast(leads.mask ?? 'none');
    if (isBeastsHat || random(0, 1) < (BARE[part] ?? 0)) return 'none' as Parts[P];
    // What others have is dealt less often. Colours and light keep their proportions.
    const isSpread = part !== 'skin' && part !== 'light' && part !== 'dye';
    const choices: Parts[P][] = wardrobe[part];
    const weights = choices.map((choice) =>
      isSpread ? 0.2 ** others.filter((one) => one[part] === choice).length : 1,
    );
    let left = random(0, sum(weights));
    const drawn = weights.findIndex((weight) => {
      left -= weight;
      return left <= 0;
    });
    return ensure(choices.at(drawn), 'part');
  }
  return Object.fromEntries(Object.keys(wardrobe).map((part) => [part, choose(part as Part)])) as Parts;
}

/** A beast in a name alone may be only a nickname, so it is worn by the first who has it. */
function leadsAmong(words: Words, others: Parts[]): Leads {
  const { mask, ...rest } = leadsOf(words);
  const isNickname = mask && isBeast(mask) && leadsOf({ ...words, name: '' }).mask !== mask;
  return !mask || (isNickname && others.some((one) => one.mask === mask)) ? rest : { ...rest, mask };
}

/** A portrait that follows the words, and is plainly unlike each of the `others`, and the `former` if it replaces one. */
export function dealParts(words: Words, others: Parts[], occasion: string, former?: Parts): Parts {
  const random = scatter(seedOf(occasion));
  const leads = leadsAmong(words, others);
  const wardrobe = WARDROBES[leads.sex ?? (random(0, 1) < 0.42 ? 'woman' : 'man')];
  for (let tries = 0; ; tries++) {
    // Whoever asks for another may dislike what the words led to.
    const parts = tryParts(leads, wardrobe, others, random, Math.min(former ? 0.3 : Infinity, PATIENCE / tries));
    const least = tries < PATIENCE / 2 ? PLAINLY + 1 : PLAINLY;
    const isFresh = !former || (parts.face !== former.face && differences(parts, former) >= PLAINLY - 1);
    const isApart = others.every((other) => differences(parts, other) >= least);
    if (words.isPc && isUnheroic(parts, leads)) continue;
    if (isFresh && isApart && !isMuddy(parts) && !isCaricature(parts)) return parts;
  }
}
