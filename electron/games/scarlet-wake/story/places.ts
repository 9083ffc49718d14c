import { type Place, present } from '../../../../shared/protocol/story.ts';
import { counted } from '../../../../shared/words.ts';
import { layouts } from '../layouts/layouts.ts';
import { type Boss, bossAt, type State, sharersOf } from '../state.ts';
import { nameOf, namesOf } from './names.ts';

export function siteOf({ id }: Boss): string {
  return `boss-${id}`;
}

export function siteOfPc(seat: number): string {
  return `pc-${seat}`;
}

function sentence(text: string): string {
  return text === '' || /[.!?…]$/.test(text) ? text : `${text}.`;
}

function describeBoss(state: State, { id, about, fate, fallen }: Boss): string[] {
  const look = fate?.how === 'killed' ? 'Struck through in red' : 'Ringed in red';
  return present<string>([
    sentence(about),
    fate ? `${look}: ${fate.how} by ${namesOf(state, fate.by)}.` : `Hunted by ${namesOf(state, sharersOf(state, id))}.`,
    fallen > 0 && `A tally counts ${counted(fallen, 'Peon')} slain.`,
  ]);
}

/** The PCs, and then the Bosses by their place on the Lists. */
export function placesOf(state: State): Place[] {
  const areas = layouts.of(state).areas(state);
  const pcs = state.pcs.map(({ words, dead }, seat) => ({
    site: siteOfPc(seat),
    name: nameOf(state, seat),
    area: areas.pcs[seat],
    description: present<string>([
      words.weapon && `Weapon: ${sentence(words.weapon)}`,
      dead && 'Crossed out in black: dead.',
      state.winners?.includes(seat) && 'A red seal marks a winner.',
    ]),
  }));
  const bosses = areas.bosses.map(({ id, area }) => {
    const boss = bossAt(state, id);
    return { site: siteOf(boss), name: boss.name, area, description: describeBoss(state, boss) };
  });
  return [...pcs, ...bosses];
}
