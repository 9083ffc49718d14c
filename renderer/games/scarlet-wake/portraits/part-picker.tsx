import { type ReactElement, useState } from 'react';
import { choicesOf, isBeast, type Part, type Parts } from '../../../../shared/games/scarlet-wake/portraits/parts.ts';
import { Button } from '../../../ui/button.tsx';
import { Hint } from '../../common/parts.tsx';
import { Likeness } from './likeness.tsx';

const PART_NAMES: Record<Part, string> = {
  face: 'Face',
  eyes: 'Eyes',
  mouth: 'Mouth',
  skin: 'Skin',
  hair: 'Hair',
  dye: 'Hair colour',
  beard: 'Beard',
  hat: 'Hat',
  mask: 'Mask',
  collar: 'Collar',
  weapon: 'Weapon',
  backdrop: 'Backdrop',
  pose: 'Pose',
  light: 'Light',
};
const UNDER_A_BEAST: Part[] = ['face', 'eyes', 'mouth', 'hair', 'beard', 'light'];

function nameOf(choice: string): string {
  return choice.charAt(0).toUpperCase() + choice.slice(1).replaceAll('-', ' ');
}

interface PartPickerProps {
  parts: Parts;
  place: number;
  onPick(change: Partial<Parts>): void;
}

/** Each choice is shown on the sitter. */
export function PartPicker({ parts, place, onPick }: PartPickerProps): ReactElement {
  const [part, setPart] = useState<Part>('face');
  const isCovered = isBeast(parts.mask) && UNDER_A_BEAST.includes(part);
  const changeTo = (choice: string): Partial<Parts> => ({ [part]: choice, ...(isCovered && { mask: 'none' }) });
  return (
    <div className="portrait-picker">
      <fieldset className="portrait-parts" aria-label="The part to change">
        {(Object.keys(PART_NAMES) as Part[]).map((one) => (
          <Button key={one} look="quiet" aria-pressed={one === part} onClick={() => setPart(one)}>
            {PART_NAMES[one]}
          </Button>
        ))}
      </fieldset>
      {isCovered && <Hint>Choosing one of these takes off the {parts.mask} mask.</Hint>}
      <fieldset className="portrait-tiles" aria-label={PART_NAMES[part]}>
        {choicesOf(part).map((choice) => (
          <Button
            key={`${part} ${choice}`}
            aria-pressed={choice === parts[part]}
            onClick={() => onPick(changeTo(choice))}
          >
            <Likeness parts={{ ...parts, ...changeTo(choice) }} place={place} />
            <span>{nameOf(choice)}</span>
          </Button>
        ))}
      </fieldset>
    </div>
  );
}
