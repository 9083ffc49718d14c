import { WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  BUDGET,
  faultsOf,
  type Method,
  methodSchema,
  PLACES,
  rigidPointsAt,
} from '../../../../shared/games/scarlet-wake/lists.ts';
import { listed } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Box, Hint, Option } from '../../common/parts.tsx';
import { TheList } from '../sheet/list.tsx';
import { listOf } from '../sheet/standing.ts';
import { useWake } from '../wake.ts';
import type { Drafts } from './drafts.ts';

const METHODS: Record<Method, { title: string; detail: string }> = {
  rigid: {
    title: 'Rigid: the quicker',
    detail: `The Bosses have ${listed(PLACES.map((place) => String(rigidPointsAt(place))))} trait points, and ${BUDGET.peonsOfEachRank} Peons of each Rank among them.`,
  },
  flexible: {
    title: 'Flexible: the freer',
    detail: `Spread ${BUDGET.traitPoints} trait points and ${BUDGET.peonPoints} Peon points as you like. A Peon costs its Rank.`,
  },
};

export function ListPage({ drafts: { seat, sheet, list, isChanged, save } }: { drafts: Drafts }): ReactElement {
  const { view, play } = useWake();
  const faults = faultsOf(sheet.method, list);

  async function fill(): Promise<void> {
    for (const place of PLACES.filter(isChanged)) if (!(await save(place))) return;
    await play(seat, { type: 'fill-list' });
  }

  return (
    <>
      <Hint>
        Your List is the five Bosses who wronged your PC, to be hunted in order: Boss 5 is behind it all. Each is
        guarded by Peons, from Rank 1 up to Rank 5. The other players will play them against you.
      </Hint>
      <fieldset className="maker-pair" aria-label="The method">
        {methodSchema.options.map((method) => (
          <Option
            key={method}
            {...METHODS[method]}
            pressed={method === sheet.method}
            onClick={() => method !== sheet.method && play(seat, { type: 'choose-method', method })}
          />
        ))}
      </fieldset>
      <div className="maker-fill">
        <Button onClick={fill}>
          <WandSparkles size={18} aria-hidden /> Fill this List
        </Button>
        <Hint>
          Gives five legal Bosses to edit. It keeps your names, stories and shared Bosses, and deals the other traits
          and Peons anew.
        </Hint>
      </div>
      {list.length > 0 && faults.length > 0 && (
        <Box title="Still to do">
          <ul className="maker-faults">
            {faults.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </Box>
      )}
      <div className="pc-sheet maker-list">
        <TheList view={view} seat={seat} list={listOf(view, sheet)} />
      </div>
    </>
  );
}
