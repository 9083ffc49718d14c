import { CULTURE_NAMES, CULTURES, type Culture, corpseSymbol } from '../../../../shared/games/chronicles/terms.ts';
import type { Location } from '../../../../shared/games/chronicles/view.ts';
import type { SiteFacts } from '../../../../shared/mural/scenery.ts';
import type { State } from '../state.ts';

export function siteFacts(state: State, { id, name, slot }: Location, colors: Record<Culture, string>): SiteFacts {
  const scene = state.scenes.find(({ site }) => site === id);
  const corpses = scene?.corpses;
  return {
    id,
    name,
    slot,
    slots: state.players.length,
    scene: scene ? `Scene ${scene.number} · ${CULTURE_NAMES[scene.culture]}` : null,
    glyphs: [scene?.atrocity, scene?.theme].flatMap((glyph) =>
      glyph ? [{ symbol: glyph.symbol, label: glyph.name }] : [],
    ),
    tallies: corpses
      ? CULTURES.map((culture) => ({
          role: corpseSymbol(culture),
          label: `${CULTURE_NAMES[culture]} dead`,
          symbol: corpseSymbol(culture),
          color: colors[culture],
          count: corpses[culture],
        }))
      : [],
  };
}
