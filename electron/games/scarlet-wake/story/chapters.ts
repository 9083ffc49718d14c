// A chapter is a run of scenes that ends with the fall of a Boss and its killers' Snippets, and takes the Boss's name.
import { INKS } from '../../../../shared/mural/pigments.ts';
import type { Bookmark } from '../../../../shared/protocol/history.ts';
import { type Chapter, factsOf, present, type Sign, type StoryLine } from '../../../../shared/protocol/story.ts';
import { counted } from '../../../../shared/words.ts';
import { chronicleOf } from '../chronicle.ts';
import { type Boss, type Entry, livingOf, type State, sharersOf } from '../state.ts';
import { namesOf } from './names.ts';
import { siteOf } from './places.ts';

interface Run {
  first: number;
  last: number;
  boss: Boss | undefined;
}

function runsOf({ scenes, bosses }: State): Run[] {
  const falls = new Map(bosses.map((boss) => [boss.fate?.scene, boss]));
  const runs: Run[] = [];
  for (const { number, kind, seat } of scenes) {
    const run = runs.at(-1);
    const isOpen = run && (!run.boss || (kind === 'snippet' && run.boss.fate?.by.includes(seat)));
    if (isOpen) Object.assign(run, { last: number, boss: run.boss ?? falls.get(number) });
    else runs.push({ first: number, last: number, boss: falls.get(number) });
  }
  return runs;
}

function entriesIn({ chronicle }: State, first: number, last: number): Entry[] {
  return chronicle.filter(({ scene }) => scene >= first && scene <= last);
}

/** The lines of these scenes. Scene 0 is the making, and the one after the last is the finale. */
export function linesIn(state: State, first: number, last: number = first): StoryLine[] {
  const lines = chronicleOf(state, entriesIn(state, first, last));
  let told = '';
  return lines.flatMap(({ lead, story, narration, play }) => {
    // A PC comes for a Boss's Peons and then for the Boss, which a story need not say twice.
    const line = { lead, story: story === told && !lead ? '' : story, narration, play };
    told = story || told;
    return line.story || narration || play ? line : [];
  });
}

/** What was narrated of the last blow or the mercy, or else as the scene closed. */
function fallTold(state: State, scene: number): string {
  const entries = entriesIn(state, scene, scene);
  const fall = entries.findIndex(({ event }) => event.type === 'boss-killed' || event.type === 'boss-spared');
  const telling = entries.slice(entries[fall]?.event.type === 'boss-killed' ? fall - 1 : fall);
  const tellers: Entry['event']['type'][] = ['wave-fought', 'boss-spared', 'scene-ended'];
  return telling.find(({ event, narration }) => narration && tellers.includes(event.type))?.narration ?? '';
}

export function fateSign(state: State, { fate }: Boss): Sign | null {
  if (!fate) return null;
  const [symbol, how] = fate.how === 'killed' ? ['ink:slash', 'Killed'] : ['ink:ring', 'Spared'];
  return { symbol, color: INKS.scarlet, text: `${how} by ${namesOf(state, fate.by)}` };
}

export function peonsSign(count: number): Sign {
  return { symbol: 'ink:tally', color: INKS.black, text: `${counted(count, 'Peon')} slain` };
}

type Told = Pick<Chapter, 'site' | 'heading' | 'caption' | 'gist' | 'signs' | 'facts'>;

function fallOf(state: State, boss: Boss): Told {
  const { id, name, about, retinue, fallen, fate } = boss;
  const scene = fate && state.scenes[fate.scene - 1];
  const hunters = sharersOf(state, id);
  return {
    site: siteOf(boss),
    heading: name,
    caption: about,
    gist: scene ? fallTold(state, scene.number) : '',
    signs: present<Sign>([fateSign(state, boss), fallen > 0 && peonsSign(fallen)]),
    facts: factsOf({
      'Hunted by': hunters.length > 1 && namesOf(state, hunters),
      [fate?.how === 'spared' ? 'Spared by' : 'Killed by']: namesOf(state, fate?.by ?? []),
      Where: scene?.location,
      'Peons slain': fallen > 0 && `${fallen}${retinue && ` (${retinue})`}`,
    }),
  };
}

function lastChapterOf(state: State): Told {
  const living = livingOf(state);
  const isHunting = state.bosses.some(
    ({ id, fate }) => !fate && sharersOf(state, id).some((seat) => living.includes(seat)),
  );
  return {
    site: null,
    heading: isHunting ? 'The hunt goes on' : 'Afterwards',
    caption: '',
    gist: '',
    signs: [],
    facts: [],
  };
}

export function chaptersOf(state: State): Chapter[] {
  return runsOf(state).map(({ first, last, boss }, index) => ({
    number: index + 1,
    place: index + 1,
    setting: first === last ? `scene ${last}` : `scenes ${first} to ${last}`,
    ...(boss ? fallOf(state, boss) : lastChapterOf(state)),
    lines: linesIn(state, first, last),
  }));
}

/** It words only the part at hand. */
export function bookmark(state: State): Bookmark {
  const finale = linesIn(state, state.scenes.length + 1);
  if (finale.length > 0 || state.winners) return { part: 'epilogue', lines: finale.length };
  const runs = runsOf(state);
  const { first, last } = runs.at(-1) ?? { first: 0, last: 0 };
  return { part: runs.length || 'prologue', lines: linesIn(state, first, last).length };
}
