// What the words written about someone say of their portrait.
import type { Parts } from '../../../../shared/games/scarlet-wake/portraits/parts.ts';

export type Leads = Partial<Parts> & { sex?: 'woman' | 'man' };

export interface Words {
  name: string;
  about: string;
  weapon: string;
  isPc: boolean;
}

const WOMAN = { sex: 'woman' } as const;
const MAN = { sex: 'man' } as const;

const PEOPLE: Record<string, Leads> = {
  'nun sister abbess prioress': { ...WOMAN, hat: 'wimple', collar: 'cassock', backdrop: 'window' },
  'bishop cardinal pope archbishop': { hat: 'mitre', collar: 'cassock', backdrop: 'window' },
  'priest preacher reverend vicar deacon parson': { hat: 'none', collar: 'cassock', backdrop: 'window' },
  'monk abbot friar': { ...MAN, hat: 'hood', collar: 'cassock' },
  'assassin cultist hermit executioner hangman': { hat: 'hood' },
  'captain admiral harbourmaster harbour commodore pilot': { hat: 'peaked-cap', collar: 'uniform' },
  'general colonel major commander warden marshal': { hat: 'peaked-cap', collar: 'uniform' },
  'sergeant constable policeman police cop officer': { hat: 'helmet', collar: 'uniform' },
  'soldier mercenary rebel sniper': { hat: 'beret', weapon: 'rifle' },
  'detective inspector spy informer reporter': { hat: 'fedora', collar: 'trench-coat', backdrop: 'blinds' },
  'gangster mobster don racketeer': { hat: 'fedora', collar: 'pinstripe' },
  'doctor dr physician dentist': { hat: 'mirror', collar: 'white-coat', weapon: 'needle' },
  'surgeon nurse': { hat: 'none', mask: 'gauze', collar: 'white-coat', weapon: 'razor' },
  'chemist professor scientist poisoner apothecary': { mask: 'spectacles', collar: 'white-coat', weapon: 'poison' },
  'widow mourner': { ...WOMAN, hat: 'wide-brim', collar: 'lace' },
  'judge magistrate barrister': { hat: 'wig', collar: 'cape', weapon: 'hammer' },
  'king emperor prince tsar': { ...MAN, hat: 'crown', collar: 'fur' },
  'queen empress': { ...WOMAN, hat: 'crown', collar: 'ruff' },
  'duchess countess princess baroness heiress': { ...WOMAN, hat: 'tiara', collar: 'fur' },
  'baron duke lord earl': { ...MAN, hat: 'top-hat', mask: 'monocle' },
  'count vampire': { collar: 'cape', mouth: 'fangs', hat: 'none' },
  'undertaker magician ringmaster mayor': { hat: 'top-hat' },
  'banker clerk lawyer accountant landlord moneylender': { hat: 'bowler', collar: 'suit' },
  'sheriff cowboy gunslinger rancher outlaw': { hat: 'stetson', weapon: 'pistol' },
  'pirate smuggler corsair': { hat: 'tricorn', mask: 'patch', backdrop: 'waves' },
  'sailor docker fisherman bosun': { hat: 'flat-cap', collar: 'jersey', backdrop: 'waves', weapon: 'hook' },
  'ferryman farmer pilgrim': { hat: 'straw-hat' },
  'samurai ronin swordsman sensei': { hair: 'topknot', hat: 'none', collar: 'wrap', weapon: 'sabre' },
  'knight paladin warlord': { collar: 'armour', weapon: 'sword' },
  butcher: { collar: 'apron', weapon: 'cleaver' },
  'cook chef baker': { hat: 'toque', collar: 'apron', weapon: 'cleaver' },
  'smith blacksmith anvil': { collar: 'apron', weapon: 'hammer' },
  'tailor seamstress dressmaker': { weapon: 'shears' },
  barber: { weapon: 'razor', collar: 'white-coat' },
  clown: { mask: 'clown', collar: 'ruff', backdrop: 'diamonds' },
  'jester fool harlequin': { hat: 'jester', collar: 'ruff', backdrop: 'diamonds' },
  'singer dancer actress diva soprano': { hat: 'flower', backdrop: 'curtains' },
  'maestro conductor butler waiter pianist': { collar: 'dinner-jacket', hat: 'none' },
  'gambler cardsharp croupier': { weapon: 'cards', collar: 'dinner-jacket', backdrop: 'diamonds' },
  'boxer wrestler bouncer brute': { face: 'battered', weapon: 'knuckles', hat: 'none' },
  'thief burglar pickpocket': { mask: 'domino', hat: 'flat-cap' },
  'bandit highwayman': { mask: 'kerchief' },
  'biker punk': { collar: 'leathers', hair: 'crest', hat: 'none' },
  'convict prisoner jailer gaoler': { backdrop: 'bars' },
  arsonist: { backdrop: 'flames', weapon: 'torch', light: 'fire' },
  'devil demon': { hat: 'horns', backdrop: 'flames' },
  'reaper skull skeleton bones': { mask: 'skull' },
  'wolf hound jackal dog fox coyote hyena': { mask: 'wolf' },
  'bird crow raven heron magpie sparrow hawk vulture rook gull owl': { mask: 'bird' },
  'cat lynx tiger panther lion leopard': { mask: 'cat' },
  'stag deer hart elk': { mask: 'stag' },
  'snake serpent viper cobra adder eel dragon': { mask: 'serpent' },
  'mantis moth wasp hornet beetle locust': { mask: 'insect' },
  'bull ox minotaur boar': { mask: 'bull' },
  'grandmother granny crone': { ...WOMAN, face: 'old', dye: 'white' },
  'woman girl lady madam madame miss mrs ms dame mother mama aunt wife bride daughter maid witch': WOMAN,
  'man boy mister mr sir father papa uncle brother husband son gentleman': MAN,
};

const LOOKS: Record<string, Leads> = {
  'she her hers herself': WOMAN,
  'he him his himself': MAN,
  'old elderly ancient aged': { face: 'old', dye: 'white' },
  'fat huge stout big': { face: 'heavy' },
  'thin gaunt hollow starved': { face: 'gaunt' },
  'young little': { face: 'soft', beard: 'none' },
  'pale ivory': { skin: 'pale' },
  'dark-skinned': { skin: 'dark' },
  blind: { eyes: 'blind' },
  'mad crazed': { eyes: 'wild' },
  'smiling grinning laughing grin': { mouth: 'grin' },
  'silent mute': { mouth: 'stitched' },
  cigar: { mouth: 'cigar' },
  'cigarette smoker': { mouth: 'cigarette' },
  bald: { hair: 'bald', hat: 'none' },
  'braid plait': { hair: 'braids' },
  'redhead red-haired ginger copper': { dye: 'red' },
  'blond blonde silver white-haired winter': { dye: 'white' },
  'beard bearded': { ...MAN, beard: 'full' },
  'moustache mustache': { ...MAN, beard: 'handlebar' },
  'scar scarred': { mask: 'scar' },
  'one-eyed eyepatch': { mask: 'patch' },
  'spectacles glasses': { mask: 'spectacles' },
  sunglasses: { mask: 'shades' },
  monocle: { mask: 'monocle' },
  'mask masked': { mask: 'domino' },
  'veil veiled': { mask: 'veil' },
  'hood hooded': { hat: 'hood' },
  fedora: { hat: 'fedora' },
  turban: { hat: 'turban' },
  'armour armor': { collar: 'armour' },
  'fire burned burnt cinder': { backdrop: 'flames' },
  'sea drowned river ship ferry': { backdrop: 'waves' },
  'midnight moon': { backdrop: 'moon' },
  'storm rain': { backdrop: 'rain' },
  'forest woods': { backdrop: 'trees' },
  spider: { backdrop: 'web' },
  'theatre opera': { backdrop: 'curtains' },
};

const ARMS: Record<Exclude<Parts['weapon'], 'none'>, string> = {
  knife: 'knife knives dagger stiletto dirk shiv blade',
  razor: 'razor scalpel',
  sword: 'sword broadsword longsword claymore',
  sabre: 'sabre saber katana cutlass rapier scimitar machete',
  axe: 'axe ax hatchet tomahawk',
  cleaver: 'cleaver',
  hammer: 'hammer mallet sledgehammer gavel wrench spanner',
  club: 'club bat cudgel truncheon mace pipe crowbar',
  chain: 'chain flail',
  whip: 'whip lash rope garrotte wire noose',
  pistol: 'pistol revolver gun derringer handgun',
  rifle: 'rifle shotgun musket carbine',
  bow: 'bow crossbow longbow arrow',
  spear: 'spear harpoon lance pike trident staff',
  scythe: 'scythe sickle',
  hook: 'hook boathook gaff',
  shears: 'shears scissors',
  needle: 'needle syringe hatpin',
  poison: 'poison venom acid vial bottle',
  torch: 'torch matches flamethrower',
  parasol: 'parasol umbrella',
  cane: 'cane stick',
  knuckles: 'fist knuckle knuckleduster hands',
  cards: 'cards',
  lantern: 'lantern lamp',
  rose: 'rose orchid thorn',
};

function byWord(entries: [words: string, leads: Leads][]): Map<string, Leads> {
  return new Map(entries.flatMap(([words, leads]) => words.split(' ').map((word) => [word, leads] as const)));
}

const [PERSON, LOOK] = [byWord(Object.entries(PEOPLE)), byWord(Object.entries(LOOKS))];
const ARM = byWord(Object.entries(ARMS).map(([weapon, words]) => [words, { weapon: weapon as Parts['weapon'] }]));
/** "My sister" and "the tailor’s" are other people. */
const OTHERS = /\b(my|our|his|her|their|your) (old |little |young )?\p{L}+|\p{L}+['’]s\b/gu;

function found(table: Map<string, Leads>, text: string): Leads[] {
  const words = text.match(/[\p{L}-]+/gu) ?? [];
  return words.flatMap(
    (word) => table.get(word) ?? (table === PERSON ? [] : (table.get(word.replace(/s$/, '')) ?? [])),
  );
}

/** Where two words disagree, what is described comes before a calling's usual look, and an earlier word before a later. */
export function leadsOf(words: Words): Leads {
  const [name = '', about = '', weapon = ''] = [words.name, words.about, words.weapon].map((text) =>
    text.toLowerCase(),
  );
  const people = [...found(PERSON, name), ...found(PERSON, about.replace(OTHERS, ''))];
  const looks = found(LOOK, `${name} ${about}`);
  const sex = [...people, ...found(LOOK, weapon), ...looks].find((leads) => leads.sex)?.sex;
  const all = [...found(ARM, `${weapon} ${about} ${name}`), ...looks, ...people];
  return Object.assign({}, ...all.toReversed(), sex && { sex });
}
