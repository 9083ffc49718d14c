import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { KICK_USES, USES, type Use } from '../../../../shared/games/scarlet-wake/kick.ts';
import type { Menu } from '../../../../shared/games/scarlet-wake/offers.ts';
import { useDraft } from '../../../ui/draft.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { Form, Hint } from '../../common/parts.tsx';
import { type SeatAct, useAct, useSeatActs } from '../play/acts.ts';
import { Amount } from '../play/fields.tsx';
import { Folds } from '../play/folds.tsx';
import { pcName, playerName } from '../play/lookup.ts';
import { oneOf } from '../play/picks.ts';
import { useWake } from '../wake.ts';
import { Proposal } from './proposal.tsx';
import { Deprive, Heal, Peons, Strengthen, SubBoss } from './spends.tsx';

function formsOf(menu: Menu): Record<Use, ReactNode> {
  const { peons, heal, strengthen, deprive } = menu.uses;
  return {
    peons: peons.ok && <Peons menu={menu} {...peons.value} />,
    heal: heal.ok && <Heal menu={menu} {...heal.value} />,
    strengthen: strengthen.ok && <Strengthen menu={menu} {...strengthen.value} />,
    deprive: deprive.ok && <Deprive menu={menu} {...deprive.value} />,
    corner: <Proposal menu={menu} spend={{ use: 'corner' }} />,
    'sub-boss': <SubBoss menu={menu} />,
    fail: <Proposal menu={menu} spend={{ use: 'fail' }} />,
    kill: <Proposal menu={menu} spend={{ use: 'kill' }} />,
  };
}

const BY_THE_POINT: Use[] = ['peons', 'heal', 'strengthen'];

/** The use that this moment is for, if it can be bought. */
function timelyIn({ uses }: Menu): Use | undefined {
  return (['fail', 'kill'] as const).find((use) => uses[use].ok);
}

function KickMenu({ menu }: { menu: Menu }): ReactElement {
  const forms = formsOf(menu);
  const timely = timelyIn(menu);
  const uses = timely ? [timely, ...USES.filter((use) => use !== timely)] : USES;
  return (
    <>
      <Hint>Kick is the Antagonists’ to spend, when more than half of them agree.</Hint>
      <Folds
        name={`${menu.kick}`}
        folds={uses.map((use) => {
          const [{ name, price, does }, offer] = [KICK_USES[use], menu.uses[use]];
          return {
            title: name,
            price: BY_THE_POINT.includes(use) ? `${price} each` : `${price}`,
            detail: does,
            form: forms[use],
            barred: offer.ok ? undefined : offer.reason,
          };
        })}
      />
    </>
  );
}

function Bequest({ bequeath }: { bequeath: SeatAct<'bequeath'> }): ReactElement {
  const { view } = useWake();
  const { most, targets } = bequeath.limits;
  const [to, setTo] = useDraft(
    'to',
    targets.find((seat) => seat === view.turn?.seat) ?? targets[0] ?? 0,
    oneOf(targets),
  );
  const [kick, setKick] = useDraft(`kick of ${most}`, most, z.int().min(1).max(most));
  return (
    <Form submit={`Hand over ${kick} Kick`} onSubmit={() => bequeath.send({ to, kick })}>
      <Choice
        label="Onto the sheet of"
        value={to}
        onChange={setTo}
        options={targets.map((value) => ({ value, label: pcName(view, value) }))}
      />
      <Amount label="Kick" value={kick} min={1} max={most} onChange={setKick} />
    </Form>
  );
}

/** What the Antagonists may do at almost any time. */
export function Antagonists(): ReactNode {
  const { view } = useWake();
  const [propose, callTime, bequests] = [useAct('propose'), useAct('call-time'), useSeatActs('bequeath')];
  const menus = propose?.limits.menus ?? [];
  const titleOf = ({ target }: Menu): string => `Spend ${pcName(view, target)}’s Kick`;
  const timely = menus.find(timelyIn);
  if (menus.length + bequests.length === 0 && !callTime) return null;
  return (
    <section className="wake-antagonists" aria-label="The Antagonists">
      <h3 className="eyebrow">The Antagonists</h3>
      <Folds
        name={`of Kick ${view.seats.map(({ kick }) => kick)}`}
        first={timely && titleOf(timely)}
        folds={[
          ...menus.map((menu) => ({
            title: titleOf(menu),
            price: `${menu.kick}`,
            form: <KickMenu menu={menu} />,
          })),
          ...bequests.map((bequeath) => ({
            title: `${playerName(view, bequeath.seat)} hands out Kick`,
            price: `${bequeath.limits.most}`,
            form: <Bequest bequeath={bequeath} />,
          })),
          callTime && {
            title: 'Call time',
            form: (
              <Form submit="End the scene now" onSubmit={() => callTime.send({})}>
                <Hint>For a scene that has run past its {view.options.sceneMinutes} minutes.</Hint>
              </Form>
            ),
          },
        ]}
      />
    </section>
  );
}
