import type { ReactElement } from 'react';
import { actionPool } from '../../../../shared/games/scarlet-wake/dice.ts';
import { TEXT_LIMITS } from '../../../../shared/games/scarlet-wake/text.ts';
import { BOUGHT_TRAITS, type BoughtTrait, maxFuelOf } from '../../../../shared/games/scarlet-wake/traits.ts';
import { TextField } from '../../../ui/fields.tsx';
import { Hint } from '../../common/parts.tsx';
import type { Drafts } from './drafts.ts';
import { NameField, Outcome, ScoreField } from './fields.tsx';

const ASKS: Record<BoughtTrait, { label: string; placeholder: string }> = {
  style: { label: 'How do they fight?', placeholder: 'Unhurried, and always polite' },
  weapon: { label: 'What is their Weapon?', placeholder: 'A pair of tailor’s shears' },
  luck: { label: 'What is their lucky charm?', placeholder: 'Half a ferry ticket' },
  grudge: { label: 'What was done to them?', placeholder: 'Sold out, and left in the harbour' },
};

export function PcPage({ drafts: { sheet, pc, editPc } }: { drafts: Drafts }): ReactElement {
  const scores = { ...sheet.scores, ...pc.scores };
  return (
    <>
      <Hint>
        Your PC is the avenger whom you play. Spread {sheet.points} points over four traits: each adds one die to your
        rolls, and a higher score a bigger die. The words are optional.
      </Hint>
      <NameField label="The PC’s name" value={pc.name} onChange={(name) => editPc({ name })} />
      {BOUGHT_TRAITS.map((trait) => (
        <div key={trait} className="maker-pair">
          <ScoreField
            trait={trait}
            value={pc.scores[trait]}
            onChange={(score) => editPc({ scores: { ...pc.scores, [trait]: score } })}
          />
          <TextField
            {...ASKS[trait]}
            maxLength={TEXT_LIMITS.description}
            value={pc.words[trait]}
            onChange={(text) => editPc({ words: { ...pc.words, [trait]: text } })}
          />
        </div>
      ))}
      <Outcome pool={actionPool(scores)}>
        Maximum Fuel <b>{maxFuelOf(scores)}</b>
      </Outcome>
      <Hint>Fuel is the harm that you take, which you can burn for more dice. Name and Honour are earned in play.</Hint>
    </>
  );
}
