import { type FormEvent, type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import type { Correction } from '../../../../shared/games/scarlet-wake/commands.ts';
import { TEXT_LIMITS } from '../../../../shared/games/scarlet-wake/text.ts';
import { TRAIT_NAMES, TRAITS } from '../../../../shared/games/scarlet-wake/traits.ts';
import type { Sheet } from '../../../../shared/games/scarlet-wake/view.ts';
import { useDraft } from '../../../ui/draft.tsx';
import { TextField } from '../../../ui/fields.tsx';
import type { Correctable } from '../../common/corrections-form.tsx';
import { Hint } from '../../common/parts.tsx';
import { useWake } from '../wake.ts';
import { listOf } from './standing.ts';

/** Saves as it is left, so that closing the sheet loses nothing. */
function Words({ label, most, rows, correction }: Correctable<Correction> & { rows?: number }): ReactElement {
  const { play } = useWake();
  const [typed, setTyped] = useDraft(`/sheet ${JSON.stringify({ ...correction, text: '' })}`, correction.text);
  const sending = useRef<string | null>(null);

  async function save(event?: FormEvent): Promise<void> {
    event?.preventDefault();
    if (typed === correction.text || typed === sending.current) return;
    sending.current = typed;
    const isSaved = await play(null, { type: 'correct', correction: { ...correction, text: typed } });
    sending.current = null;
    if (isSaved) setTyped((now) => (now === typed ? correction.text : now));
  }
  const leave = useEffectEvent(() => void save());
  useEffect(() => () => leave(), []);

  return (
    <form onSubmit={save} onBlur={save}>
      <TextField label={label} maxLength={most} rows={rows} value={typed} onChange={setTyped} />
    </form>
  );
}

/** Every text of a sheet, to correct. */
export function SheetWords({ sheet, seat }: { sheet: Sheet; seat: number }): ReactElement {
  const { view } = useWake();
  const { notes, player, name, words } = sheet;
  const bosses = listOf(view, sheet).filter((boss) => boss !== undefined);
  return (
    <div className="stack wake">
      <Hint>Each field is saved as you leave it. Everyone at the table can read the sheet.</Hint>
      <Words label="Notes" rows={3} most={TEXT_LIMITS.narration} correction={{ of: 'notes', seat, text: notes }} />
      <div className="pc-sheet-editor">
        <Words label="The player" most={TEXT_LIMITS.player} correction={{ of: 'player', seat, text: player }} />
        {name && <Words label="The PC" most={TEXT_LIMITS.name} correction={{ of: 'pc', seat, text: name }} />}
        {TRAITS.map((trait) => (
          <Words
            key={trait}
            label={`${TRAIT_NAMES[trait]}, in words`}
            most={TEXT_LIMITS.description}
            correction={{ of: 'trait', seat, trait, text: words[trait] }}
          />
        ))}
      </div>
      {bosses.map(({ id: boss, place, ...texts }) => (
        <div key={boss} className="pc-sheet-editor">
          <Words label={`Boss ${place}`} most={TEXT_LIMITS.name} correction={{ of: 'boss', boss, text: texts.name }} />
          <Words
            label={`Boss ${place}’s story`}
            rows={2}
            most={TEXT_LIMITS.about}
            correction={{ of: 'about', boss, text: texts.about }}
          />
          <Words
            label={`Boss ${place}’s Peons`}
            most={TEXT_LIMITS.description}
            correction={{ of: 'retinue', boss, text: texts.retinue }}
          />
        </div>
      ))}
      {view.subBosses
        .filter((foe) => foe.seat === seat)
        .map(({ id, name: text }, place) => (
          <Words
            key={id}
            label={`Sub-Boss ${place + 1}`}
            most={TEXT_LIMITS.name}
            correction={{ of: 'sub-boss', foe: id, text }}
          />
        ))}
    </div>
  );
}
