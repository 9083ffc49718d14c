import type { ReactElement } from 'react';
import type { SymbolGroup } from '../../../shared/mural/symbol-groups.ts';
import { SymbolPicker } from '../../stamps/symbol-picker.tsx';
import { Choice } from '../../ui/fields.tsx';
import { Hint } from '../common/parts.tsx';

interface PictureChoiceProps {
  group: SymbolGroup;
  /** The stamp first offered. */
  usual: string;
  /** Null is a picture to be drawn. */
  value: string | null;
  onChange(value: string | null): void;
}

export function PictureChoice({ group, usual, value, onChange }: PictureChoiceProps): ReactElement {
  return (
    <>
      <Choice
        label="Its picture"
        value={value === null ? 'drawn' : 'stamp'}
        onChange={(way) => onChange(way === 'drawn' ? null : (value ?? usual))}
        options={[
          { value: 'drawn', label: 'I will draw it' },
          { value: 'stamp', label: 'Use a stamp' },
        ]}
      />
      {value === null ? (
        <Hint>A faint ring will mark its place on the SKIN. Draw in it whenever you like: a few lines are plenty.</Hint>
      ) : (
        <SymbolPicker groups={[group, 'figures', 'own']} value={value} onPick={({ id }) => onChange(id)} />
      )}
    </>
  );
}
