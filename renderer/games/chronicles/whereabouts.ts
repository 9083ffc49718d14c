import { CULTURE_NAMES } from '../../../shared/games/chronicles/terms.ts';
import { partOf, type View } from '../../../shared/games/chronicles/view.ts';

export function placeName({ locations }: View, site: string): string {
  return locations.find(({ id }) => id === site)?.name ?? '';
}

export function whenInTheWar({ locations }: View, site: string): string {
  const share = locations.findIndex(({ id }) => id === site) / (locations.length - 1);
  if (share === 0) return 'as the war begins';
  if (share === 1) return 'as the war ends';
  if (share === 0.5) return 'midway through the war';
  return share < 0.5 ? 'early in the war' : 'late in the war';
}

/** The line above every prompt. */
export function whereabouts(view: View): string {
  const { scene, stage, seats, traits, locations } = view;
  if (scene?.record) {
    const { culture, site } = scene.record;
    return `Among the ${CULTURE_NAMES[culture]} at ${placeName(view, site)}, ${whenInTheWar(view, site)}`;
  }
  if (scene) return `${seats[scene.scribe]?.name} is the Scribe and ${seats[scene.enemy]?.name} the Enemy`;
  if (stage === 'outcome') return `Scene ${view.scenes.length + 1} of ${seats.length}, played with your own cards`;
  if (view.war) return stage === 'over' ? 'The war is over' : 'The war scene';
  if (partOf(stage) === 'emblems') return `The emblems: card ${traits.filter(({ text }) => text).length + 1} of 8`;
  if (view.mode === 'practice') return 'One scene, in about ten minutes';
  return `The locations: ${locations.length} of ${seats.length} on the SKIN`;
}
