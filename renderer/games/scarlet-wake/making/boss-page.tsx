import type { ReactElement } from 'react';
import { isSameName } from '../../../../shared/games/common/text.ts';
import { bossPool } from '../../../../shared/games/scarlet-wake/dice.ts';
import { BUDGET, RANKS } from '../../../../shared/games/scarlet-wake/lists.ts';
import { TEXT_LIMITS } from '../../../../shared/games/scarlet-wake/text.ts';
import { BOSS_TRAITS, maxKarmaOf } from '../../../../shared/games/scarlet-wake/traits.ts';
import { listed } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Stepper } from '../../../ui/stepper.tsx';
import { Hint } from '../../common/parts.tsx';
import { listOf, rivalsFor } from '../sheet/standing.ts';
import { useWake } from '../wake.ts';
import { Cameos, Sharing } from './borrowing.tsx';
import type { Drafts } from './drafts.ts';
import { NameField, Outcome, ScoreField } from './fields.tsx';

interface BossProps {
  drafts: Drafts;
  place: number;
}

function BossFields({ drafts: { seat, sheet, bossAt, editBoss }, place }: BossProps): ReactElement {
  const { view } = useWake();
  const { name, about, retinue, scores, ranks } = bossAt(place);
  const saved = listOf(view, sheet)[place - 1];
  const rivals = saved ? rivalsFor(view, saved, seat) : [];
  const cameo = view.cameos.find((one) => isSameName(one.name, name));
  const isLocked = sheet.may['make-boss']?.locked.includes(place);
  const facts = [
    cameo && `A cameo from ${cameo.from}.`,
    rivals.length > 0 && `Shared with ${listed(rivals)}: a change here changes every List that it is on.`,
    isLocked && 'Its traits are for a sharer who uses the rigid method to define.',
  ].filter(Boolean);
  return (
    <>
      <div className="maker-pair">
        <NameField label={`Boss ${place}’s name`} value={name} onChange={(text) => editBoss(place, { name: text })} />
        <TextField
          label="Who are their Peons?"
          placeholder="Dock guards"
          maxLength={TEXT_LIMITS.description}
          value={retinue}
          onChange={(text) => editBoss(place, { retinue: text })}
        />
      </div>
      <TextField
        label="Who are they, and what did they do?"
        placeholder="The harbour master, who looked the other way"
        rows={2}
        maxLength={TEXT_LIMITS.about}
        value={about}
        onChange={(text) => editBoss(place, { about: text })}
      />
      {facts.length > 0 && <p className="maker-facts">{facts.join(' ')}</p>}
      <div className="maker-pair">
        {BOSS_TRAITS.map((trait) => (
          <ScoreField
            key={trait}
            trait={trait}
            value={scores[trait]}
            disabled={isLocked}
            onChange={(score) => editBoss(place, { scores: { ...scores, [trait]: score } })}
          />
        ))}
      </div>
      <Outcome pool={bossPool(rivals.length + 1, scores)}>
        Name <b>{rivals.length + 1}</b> · Maximum Karma <b>{maxKarmaOf(scores)}</b>
      </Outcome>
      <div className="maker-ranks">
        {RANKS.map((rank) => (
          <div key={rank} className="field">
            <span className="field-label" aria-hidden>
              R{rank} Peons <span>{rank > 1 && rank}d4</span>
            </span>
            <Stepper
              label={`R${rank} Peons`}
              typed
              min={0}
              max={Math.floor(BUDGET.peonPoints / rank)}
              value={ranks[rank - 1] ?? 0}
              onChange={(count) => editBoss(place, { ranks: ranks.with(rank - 1, count) })}
            />
          </div>
        ))}
      </div>
      <Hint>
        Crime is how badly they wronged you. Karma is harm: a Boss falls at its maximum, and a Peon at its Rank.
      </Hint>
    </>
  );
}

/** Where the page takes its Boss from. */
export type Source = 'made' | 'shared' | 'cameo';

export function BossPage({
  drafts,
  place,
  source,
  setSource,
}: BossProps & { source: Source; setSource(source: Source): void }): ReactElement {
  const { view, play } = useWake();
  const { seat, sheet, discard } = drafts;
  const borrowing = { drafts, place, onDone: () => setSource('made') };
  const isShared = (listOf(view, sheet)[place - 1]?.lists.length ?? 0) > 1;

  async function drop(): Promise<void> {
    if (await play(seat, { type: 'drop-boss', place })) discard(place);
  }

  return (
    <>
      <div className="maker-sources">
        <Button aria-pressed={source === 'made'} onClick={() => setSource('made')}>
          This Boss
        </Button>
        <Button aria-pressed={source === 'shared'} onClick={() => setSource('shared')}>
          Share another’s
        </Button>
        {view.cameos.length > 0 && !isShared && (
          <Button aria-pressed={source === 'cameo'} onClick={() => setSource('cameo')}>
            A cameo
          </Button>
        )}
        {sheet.may['drop-boss']?.places.includes(place) && (
          <Button look="quiet" onClick={drop}>
            {isShared ? 'Stop sharing' : 'Take off the List'}
          </Button>
        )}
      </div>
      {source === 'shared' && <Sharing {...borrowing} />}
      {source === 'cameo' && <Cameos {...borrowing} />}
      {source === 'made' && <BossFields drafts={drafts} place={place} />}
    </>
  );
}
