import { type ReactElement, useState } from 'react';
import {
  type Correction,
  type Figure,
  figureSchema,
  MOST_OVERRIDE,
} from '../../../../shared/games/scarlet-wake/commands.ts';
import { TEXT_LIMITS } from '../../../../shared/games/scarlet-wake/text.ts';
import { BOUGHT_TRAITS, leastOf, TRAIT_NAMES, withinBounds } from '../../../../shared/games/scarlet-wake/traits.ts';
import type { Sheet, View } from '../../../../shared/games/scarlet-wake/view.ts';
import { DraftScope } from '../../../ui/draft.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { type Correctable, CorrectionsForm, Overrides, ScoreRow } from '../../common/corrections-form.tsx';
import { Hint } from '../../common/parts.tsx';
import { useWake } from '../wake.ts';
import { useAct, useHindrances } from './acts.ts';
import { bossOf } from './lookup.ts';

function textsOf(view: View, seat: number, { player, name, words, list }: Sheet): Correctable<Correction>[] {
  const texts: Correctable<Correction>[] = [];
  function add(label: string, most: number, correction: Correction): void {
    texts.push({ label, most, correction });
  }
  if (view.scene?.seat === seat) {
    add('This scene’s location', TEXT_LIMITS.location, {
      of: 'location',
      scene: view.scene.number,
      text: view.scene.location,
    });
  }
  add('Player', TEXT_LIMITS.player, { of: 'player', seat, text: player });
  if (name) {
    add('PC', TEXT_LIMITS.name, { of: 'pc', seat, text: name });
    for (const trait of BOUGHT_TRAITS) {
      add(TRAIT_NAMES[trait], TEXT_LIMITS.description, { of: 'trait', seat, trait, text: words[trait] });
    }
  }
  for (const boss of list.flatMap((id) => bossOf(view, id) ?? [])) {
    add(`Boss ${boss.place}`, TEXT_LIMITS.name, { of: 'boss', boss: boss.id, text: boss.name });
    add(`About Boss ${boss.place}`, TEXT_LIMITS.about, { of: 'about', boss: boss.id, text: boss.about });
    add(`Boss ${boss.place}’s Peons`, TEXT_LIMITS.description, { of: 'retinue', boss: boss.id, text: boss.retinue });
  }
  for (const [place, { id, name: text }] of view.subBosses.filter((foe) => foe.seat === seat).entries()) {
    add(`Sub-Boss ${place + 1}`, TEXT_LIMITS.name, { of: 'sub-boss', foe: id, text });
  }
  return texts;
}

function rowOf(pc: Sheet, figure: Figure): { label: string; score: number; least?: number; most: number } {
  if (figure === 'fuel') return { label: 'Fuel', score: pc.fuel, most: pc.maxFuel };
  if (figure === 'kick') return { label: 'Kick', score: pc.kick, most: MOST_OVERRIDE };
  return {
    label: TRAIT_NAMES[figure],
    score: pc.scores[figure],
    least: leastOf(figure),
    most: withinBounds(figure, MOST_OVERRIDE),
  };
}

function Figures({ seat, pc }: { seat: number; pc: Sheet }): ReactElement {
  const override = useAct('override');
  const why = useHindrances();
  if (!override) return <Hint>{why('override') ?? 'There is no figure to mend at the moment.'}</Hint>;
  return (
    <Overrides>
      {(narration) =>
        figureSchema.options.map((figure) => {
          const row = rowOf(pc, figure);
          return (
            <ScoreRow
              key={`${figure} ${row.score}`}
              {...row}
              onSet={(value) => override.send({ seat, figure, value, narration })}
            />
          );
        })
      }
    </Overrides>
  );
}

export function Corrections(): ReactElement {
  const { view } = useWake();
  const [seat, setSeat] = useState(0);
  const pc = view.seats[seat];
  return (
    <CorrectionsForm
      labels={{ texts: 'Names and words', scores: 'Traits, Fuel and Kick' }}
      texts={pc ? textsOf(view, seat, pc) : []}
      scores={
        pc && (
          <DraftScope name={`seat ${seat}`}>
            <Figures seat={seat} pc={pc} />
          </DraftScope>
        )
      }
      onOpen={() => setSeat(view.turn?.seat ?? 0)}
    >
      <Choice
        label="Whose?"
        value={seat}
        onChange={setSeat}
        options={view.seats.map(({ player }, value) => ({ value, label: player }))}
      />
    </CorrectionsForm>
  );
}
