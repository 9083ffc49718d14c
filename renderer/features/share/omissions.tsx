import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { overflowOf } from '../../../shared/export/export-scene.ts';
import { guidesWarning, untracedGuides } from '../../../shared/export/guides.ts';
import type { Mural } from '../../../shared/mural/mural.ts';
import { Check } from '../../ui/fields.tsx';

export interface Included {
  guides: boolean;
  beyond: boolean;
}

interface OmissionsProps {
  mural: Mural;
  included: Included;
  onChange(included: Included): void;
}

/** What shows at the table but not in an export, and the offer to put it in. */
export function Omissions({ mural, included, onChange }: OmissionsProps): ReactElement {
  const guides = useMemo(() => untracedGuides(mural).length, [mural]);
  const overflows = useMemo(() => overflowOf(mural) !== null, [mural]);
  const offer = (what: keyof Included, label: string): ReactElement => (
    <div className={`share-omission ${included[what] ? '' : 'warning'}`}>
      <TriangleAlert size={18} aria-hidden />
      <Check label={label} value={included[what]} onChange={(to) => onChange({ ...included, [what]: to })} />
    </div>
  );
  return (
    <>
      {guides > 0 && offer('guides', `${guidesWarning(guides)} Use the guides as they are`)}
      {overflows && offer('beyond', 'Some marks lie beyond the edge. Include them')}
    </>
  );
}
