import { type ReactElement, useState } from 'react';
import { z } from 'zod';
import { lootPictures } from '../../../shared/games/chronicles/pictures.ts';
import { idSchema } from '../../../shared/id.ts';
import type { SymbolGroup } from '../../../shared/mural/symbol-groups.ts';
import { SymbolIcon } from '../../stamps/symbol-icon.tsx';
import { SymbolPicker } from '../../stamps/symbol-picker.tsx';
import { useSymbol } from '../../stamps/symbols.ts';
import { Button } from '../../ui/button.tsx';
import { useDraft } from '../../ui/draft.tsx';
import { Hint } from '../common/parts.tsx';
import './picture-choice.css';

const SUGGESTIONS = 4;
const PAINTED: SymbolGroup[] = ['pictures'];

interface PictureChoiceProps {
  group: SymbolGroup;
  /** The most fitting first. */
  suggested: string[];
  /** Null is a picture to be drawn. */
  value: string | null;
  onChange(value: string | null): void;
}

function Suggestion({ id, pressed, onClick }: { id: string; pressed: boolean; onClick(): void }): ReactElement {
  return (
    <Button className="picture-suggestion" aria-pressed={pressed} onClick={onClick}>
      <SymbolIcon id={id} size={36} />
      <small>{useSymbol(id)?.name ?? 'Picture'}</small>
    </Button>
  );
}

export function PictureChoice({ group, suggested, value, onChange }: PictureChoiceProps): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const first = suggested.slice(0, SUGGESTIONS);
  const shown = value === null || first.includes(value) ? first : [...first.slice(0, -1), value];
  return (
    <fieldset className="choice picture-choice">
      <legend className="field-label">Its picture</legend>
      <div className="picture-suggestions">
        {shown.map((id) => (
          <Suggestion key={id} id={id} pressed={id === value} onClick={() => onChange(id)} />
        ))}
      </div>
      <div className="row">
        <Button aria-pressed={value === null} onClick={() => onChange(null)}>
          I will draw it
        </Button>
        <Button look="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer pictures' : 'More pictures'}
        </Button>
      </div>
      {showsAll && (
        <SymbolPicker
          groups={[...(group === 'places' ? PAINTED : []), group, 'figures', 'own']}
          value={value ?? undefined}
          onPick={({ id }) => onChange(id)}
        />
      )}
      {value === null && <Hint>Draw in its place on the SKIN whenever you like: a few lines are plenty.</Hint>}
    </fieldset>
  );
}

/** The Loot's picture follows its name, until somebody chooses one. */
export function useLootPicture(
  name: string,
): Pick<PictureChoiceProps, 'suggested' | 'onChange'> & { stamp: string | null } {
  const [chosen, choose] = useDraft('Loot picture', null, z.object({ stamp: idSchema.nullable() }).nullable());
  const suggested = lootPictures(name);
  return { suggested, stamp: chosen ? chosen.stamp : (suggested[0] ?? null), onChange: (stamp) => choose({ stamp }) };
}
