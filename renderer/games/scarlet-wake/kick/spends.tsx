import type { ReactElement } from 'react';
import { z } from 'zod';
import { KICK_USES } from '../../../../shared/games/scarlet-wake/kick.ts';
import { peonPointsOf, RANKS, ranksSchema } from '../../../../shared/games/scarlet-wake/lists.ts';
import { titled } from '../../../../shared/games/scarlet-wake/nameless.ts';
import type { Menu } from '../../../../shared/games/scarlet-wake/offers.ts';
import {
  BOSS_TRAITS,
  type BossTrait,
  type DeprivableTrait,
  TOP_SCORE,
  TRAIT_NAMES,
} from '../../../../shared/games/scarlet-wake/traits.ts';
import type { Foe } from '../../../../shared/games/scarlet-wake/view.ts';
import { useDraft } from '../../../ui/draft.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { Hint } from '../../common/parts.tsx';
import { freshName } from '../making/drafts.ts';
import { NameField } from '../making/fields.tsx';
import { Amount } from '../play/fields.tsx';
import { Folds } from '../play/folds.tsx';
import { KarmaGauge } from '../play/gauges.tsx';
import { foesOf } from '../play/lookup.ts';
import { oneOf, someOf } from '../play/picks.ts';
import { FoePicker } from '../prompts/sending.tsx';
import { useWake } from '../wake.ts';
import { Proposal } from './proposal.tsx';

export function Peons({ menu, promotable }: { menu: Menu; promotable: number[] }): ReactElement {
  const { view } = useWake();
  const [ranks, setRanks] = useDraft(
    `/new Peons ${menu.target}`,
    RANKS.map(() => 0),
    ranksSchema,
  );
  const [promote, setPromote] = useDraft(`/promoted Peons ${menu.target}`, [], someOf(promotable));
  const left = menu.kick - peonPointsOf(ranks) - promote.length;
  return (
    <Proposal menu={menu} spend={{ use: 'peons', ranks, promote }}>
      <div className="wake-amounts">
        {RANKS.map((rank, place) => {
          const count = ranks[place] ?? 0;
          return (
            <Amount
              key={rank}
              label={`New R${rank} Peons`}
              value={count}
              max={count + Math.max(0, Math.floor(left / rank))}
              onChange={(to) => setRanks(ranks.with(place, to))}
            />
          );
        })}
      </div>
      <Folds
        folds={[
          promotable.length > 0 && {
            title: 'Raise Peons by one Rank',
            form: <FoePicker foes={foesOf(view, promotable)} value={promote} onChange={setPromote} />,
          },
        ]}
      />
    </Proposal>
  );
}

/** One of some Bosses and Sub-Bosses, with the field that chooses it. */
function useFoe(ids: number[]): [Foe | undefined, ReactElement] {
  const foes = foesOf(useWake().view, ids);
  const [id, setId] = useDraft('foe', ids[0] ?? 0, oneOf(ids));
  const foe = foes.find((one) => one.id === id) ?? foes[0];
  const options = foes.map((one) => ({ value: one.id, label: titled(one.name) }));
  return [foe, <Choice key="foe" label="Who" value={foe?.id ?? -1} onChange={setId} options={options} />];
}

export function Heal({ menu, foes }: { menu: Menu; foes: number[] }): ReactElement {
  const [foe, choice] = useFoe(foes);
  const most = Math.min(foe?.karma ?? 0, Math.floor(menu.kick / KICK_USES.heal.price));
  const [wish, setWish] = useDraft('karma', most, z.int());
  const karma = Math.min(wish, most);
  return (
    <Proposal menu={menu} spend={{ use: 'heal', foe: foe?.id ?? 0, karma }}>
      {foes.length > 1 && choice}
      {foe && <KarmaGauge foe={foe} />}
      <Amount label="Karma healed" value={karma} min={1} max={most} onChange={setWish} />
    </Proposal>
  );
}

export function Strengthen({ menu, foes }: { menu: Menu; foes: number[] }): ReactElement {
  const [foe, choice] = useFoe(foes);
  const scoreOf = (trait: BossTrait): number => foe?.scores?.[trait] ?? TOP_SCORE;
  const open = BOSS_TRAITS.filter((one) => scoreOf(one) < TOP_SCORE);
  const [trait, setTrait] = useDraft('trait', open[0] ?? 'style', oneOf(open));
  const [wish, setWish] = useDraft('points', 1, z.int());
  const most = Math.min(TOP_SCORE - scoreOf(trait), Math.floor(menu.kick / KICK_USES.strengthen.price));
  const points = Math.min(wish, most);
  return (
    <Proposal menu={menu} spend={{ use: 'strengthen', foe: foe?.id ?? 0, trait, points }}>
      {choice}
      <Choice
        label="The trait"
        value={trait}
        onChange={setTrait}
        options={open.map((value) => ({ value, label: `${TRAIT_NAMES[value]} ${scoreOf(value)}` }))}
      />
      <Amount label="Points added" value={points} min={1} max={most} onChange={setWish} />
    </Proposal>
  );
}

export function Deprive({ menu, traits }: { menu: Menu; traits: DeprivableTrait[] }): ReactElement {
  const scores = useWake().view.seats[menu.target]?.scores;
  const [best = 'weapon'] = traits.toSorted((a, b) => (scores?.[b] ?? 0) - (scores?.[a] ?? 0));
  const [trait, setTrait] = useDraft('trait', best, oneOf(traits));
  return (
    <Proposal menu={menu} spend={{ use: 'deprive', trait }}>
      <Choice
        label="The trait"
        value={trait}
        onChange={setTrait}
        options={traits.map((value) => ({ value, label: `${TRAIT_NAMES[value]} ${scores?.[value]}` }))}
      />
      <Hint>The Protagonist tells how it is lost, and later how it comes back.</Hint>
    </Proposal>
  );
}

export function SubBoss({ menu }: { menu: Menu }): ReactElement {
  const { view } = useWake();
  const { seats, bosses, subBosses, cameos } = view;
  const taken = [...seats, ...bosses, ...subBosses].map(({ name }) => name);
  const [name, setName] = useDraft(`/Sub-Boss ${menu.target}`, () => freshName(view, taken), z.string());
  const returning = new Set(cameos.map((cameo) => cameo.name).filter((one) => !taken.includes(one)));
  return (
    <Proposal menu={menu} spend={{ use: 'sub-boss', name }} ready={!!name.trim()}>
      <NameField label="The Sub-Boss’s name" value={name} onChange={setName} />
      {returning.size > 0 && (
        <Choice
          label="Or a cameo from an earlier game"
          value={name}
          onChange={setName}
          options={[...returning].map((value) => ({ value, label: value }))}
        />
      )}
    </Proposal>
  );
}
