import type { ReactElement, ReactNode } from 'react';
import { captorWords } from '../../../../shared/games/scarlet-wake/lists.ts';
import { titled } from '../../../../shared/games/scarlet-wake/nameless.ts';
import type { View } from '../../../../shared/games/scarlet-wake/view.ts';
import { foesOf, pcName } from '../play/lookup.ts';
import { Dice } from './die.tsx';

/** One roller's name and dice, with whatever stands for the total. */
export function Hand({ name, dice, children }: { name: string; dice: ReactNode; children?: ReactNode }): ReactElement {
  return (
    <li>
      <div>
        <b>{titled(name)}</b>
        {dice}
      </div>
      {children}
    </li>
  );
}

/** Those in the Wave, while it lasts: "Brass Abbot and 2 R2 Peons". */
function oppositionIn(view: View): string {
  const foes = foesOf(view, view.encounter?.wave?.foes ?? []);
  return view.stage === 'split' ? `Against ${captorWords(foes.map(({ name }) => name))}` : 'Against';
}

/** The latest roll, die by die. */
export function Throws({ view }: { view: View }): ReactNode {
  const { rolled } = view;
  if (!rolled) return null;
  const best = Math.max(...rolled.throws.map(({ total }) => total));
  return (
    <ul key={rolled.count} className="wake-hands" aria-label="The roll">
      {rolled.throws.map(({ seat, pool, faces, total }) => (
        <Hand
          key={seat}
          name={seat === null ? oppositionIn(view) : pcName(view, seat)}
          dice={<Dice pool={pool} faces={faces} opposed={seat === null} />}
        >
          <span className="wake-total" data-best={total === best}>
            {total}
          </span>
        </Hand>
      ))}
    </ul>
  );
}
