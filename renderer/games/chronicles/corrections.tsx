import type { ReactElement, ReactNode } from 'react';
import { type Correction, OVERRIDE_LIMITS, TEXT_LIMITS } from '../../../shared/games/chronicles/commands.ts';
import { CULTURE_NAMES, CULTURES, TRAIT_NAMES } from '../../../shared/games/chronicles/terms.ts';
import type { View } from '../../../shared/games/chronicles/view.ts';
import { type Correctable, CorrectionsForm, Overrides, ScoreRow } from '../common/corrections-form.tsx';
import { Hint } from '../common/parts.tsx';
import { useWar } from './war.ts';
import { placeName } from './whereabouts.ts';

type Text = Correctable<Correction>;

function textsOf({ mode, seats, traits, locations, characters, scenes, beatenPushes }: View): Text[] {
  const texts: Text[] = [];
  function add(label: string, most: number, correction: Correction): void {
    texts.push({ label, most, correction });
  }
  for (const [seat, { name }] of seats.entries()) {
    add(`Player ${seat + 1}`, TEXT_LIMITS.player, { of: 'player', seat, text: name });
  }
  for (const { culture, card, text } of traits) {
    const label = `${CULTURE_NAMES[culture]} ${TRAIT_NAMES[card.suit]}`;
    if (text) add(label, TEXT_LIMITS.trait, { of: 'trait', culture, suit: card.suit, text });
  }
  for (const [place, { id, name }] of locations.entries()) {
    add(`Location ${place + 1}`, TEXT_LIMITS.name, { of: 'location', site: id, text: name });
  }
  for (const [character, text] of characters.entries()) {
    add(`Character ${character + 1}`, TEXT_LIMITS.name, { of: 'character', character, text });
  }
  for (const { number, loot } of scenes) {
    if (!loot && mode !== 'real-cards') continue;
    add(`Loot of scene ${number}`, TEXT_LIMITS.loot, { of: 'loot', scene: number, text: loot?.name ?? '' });
  }
  for (const [place, { line, scene, character, retelling }] of beatenPushes.entries()) {
    const label = `Beaten push ${place + 1}, in scene ${scene}: what ${character} did instead`;
    add(label, TEXT_LIMITS.narration, { of: 'retelling', line, text: retelling });
  }
  return texts;
}

function Scores(): ReactNode {
  const { view, play } = useWar();
  if (view.war?.tally) return <Hint>The war has been tallied. To change a score, undo back to before that.</Hint>;
  const voters = view.may['set-votes'] ? view.seats : [];
  if (voters.length === 0 && !view.may['set-corpses']) return <Hint>There is no score to mend at the moment.</Hint>;
  return (
    <Overrides>
      {(narration) => (
        <>
          {voters.map(({ name, votes }, seat) => (
            <ScoreRow
              key={`${name} ${votes}`}
              label={`${name}’s Votes`}
              score={votes}
              most={OVERRIDE_LIMITS.votes}
              onSet={(to) => play(null, { type: 'set-votes', seat, votes: to, narration })}
            />
          ))}
          {view.scenes.flatMap(({ number: scene, site, corpses }) =>
            CULTURES.map(
              (culture) =>
                corpses && (
                  <ScoreRow
                    key={`${scene} ${culture} ${corpses[culture]}`}
                    label={`${CULTURE_NAMES[culture]} dead at ${placeName(view, site)}`}
                    score={corpses[culture]}
                    most={OVERRIDE_LIMITS.corpses}
                    onSet={(to) => play(null, { type: 'set-corpses', scene, culture, corpses: to, narration })}
                  />
                ),
            ),
          )}
        </>
      )}
    </Overrides>
  );
}

export function Corrections(): ReactElement {
  const { view } = useWar();
  return (
    <CorrectionsForm
      labels={{ texts: 'Names and Traits', scores: 'Votes and corpses' }}
      texts={textsOf(view)}
      scores={<Scores />}
    />
  );
}
