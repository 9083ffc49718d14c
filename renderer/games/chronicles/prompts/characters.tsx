import type { ReactNode } from 'react';
import { TEXT_LIMITS } from '../../../../shared/games/chronicles/commands.ts';
import { TRAIT_NAMES } from '../../../../shared/games/chronicles/terms.ts';
import type { Reading } from '../../../../shared/games/chronicles/view.ts';
import { isSameName } from '../../../../shared/games/common/text.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Box, NarratedForm, Title } from '../../common/parts.tsx';
import { PlayingCard } from '../cards.tsx';
import { useWar } from '../war.ts';

const PARITIES: Record<Reading['parity'], [string, string]> = {
  even: ['Even', 'they live by it, stand up for it, or profit from it.'],
  odd: ['Odd', 'they go without it, stand against it, or have lost by it.'],
};

const STATUSES: Record<Reading['status'], [string, string]> = {
  highest: ['Highest', 'no other principal character outranks them.'],
  middle: ['Middling', 'they answer to some here, and command others.'],
  lowest: ['Lowest', 'they stand at the foot of this company.'],
  level: ['Level', 'they are among equals.'],
};

export function CharacterPrompt(): ReactNode {
  const { actor, act, offer } = useWar();
  const [name, setName] = useDraft('name');
  if (!actor?.reading || !actor.card || actor.card === 'hidden') return null;
  const { card, reading } = actor;
  const earlier = offer('introduce')?.earlier ?? [];
  const returning = earlier.find((character) => isSameName(character.name, name));
  const readings = [[TRAIT_NAMES[card.suit], `“${reading.trait}”`], PARITIES[reading.parity], STATUSES[reading.status]];
  return (
    <>
      <Title>{actor.name} brings in a character</Title>
      <p>Describe someone who belongs in this scene and wants something. They are your principal character.</p>
      <Box title="What your card says of them">
        <div className="war-reading">
          <PlayingCard card={card} large />
          <dl>
            {readings.map(([term, meaning]) => (
              <div key={term}>
                <dt>{term}:</dt> <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </div>
      </Box>
      <NarratedForm
        label="Who they are"
        submit="Bring them in"
        ready={name.trim() !== ''}
        onSubmit={(narration) => act({ type: 'introduce', name, narration })}
      >
        <TextField label="The character’s name" maxLength={TEXT_LIMITS.name} value={name} onChange={setName} />
        {earlier.length > 0 && (
          <details className="play-more">
            <summary>Bring back an earlier character</summary>
            <div className="row">
              {earlier.map((character) => (
                <Button
                  key={character.name}
                  aria-pressed={character === returning}
                  onClick={() => setName(character.name)}
                >
                  {character.name}
                </Button>
              ))}
            </div>
          </details>
        )}
        {returning?.diedAt && (
          <p className="warning" role="status">
            {returning.name} died at {returning.diedAt}, earlier in the war. They may return if you can explain it.
          </p>
        )}
      </NarratedForm>
    </>
  );
}
