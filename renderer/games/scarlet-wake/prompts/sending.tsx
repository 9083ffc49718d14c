import type { ReactElement } from 'react';
import { z } from 'zod';
import { poolWords } from '../../../../shared/games/scarlet-wake/dice.ts';
import type { Foe } from '../../../../shared/games/scarlet-wake/view.ts';
import { counted } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Check, Choice } from '../../../ui/fields.tsx';
import { Form, Hint, Narration, toggled } from '../../common/parts.tsx';
import { WaveOdds } from '../dice/odds.tsx';
import { RollForm } from '../dice/roll-form.tsx';
import { type Act, useAct } from '../play/acts.ts';
import { type Band, bandsOf, foeLabel, weakestFirst } from '../play/bands.ts';
import { Amount } from '../play/fields.tsx';
import { Foes } from '../play/gauges.tsx';
import { foesOf } from '../play/lookup.ts';
import { useWake } from '../wake.ts';

interface FoePickerProps {
  foes: Foe[];
  /** Choosing more than this lets go of those chosen first. */
  most?: number;
  value: number[];
  onChange(ids: number[]): void;
}

export function FoePicker({ foes, most = foes.length, value, onChange }: FoePickerProps): ReactElement {
  function take({ ids }: Band, count: number): void {
    onChange([...value.filter((id) => !ids.includes(id)), ...ids.slice(0, count)].slice(-most));
  }
  return (
    <div className="wake-amounts">
      {bandsOf(foes).map((band) => {
        const { key, foe, ids } = band;
        const count = ids.filter((id) => value.includes(id)).length;
        return foe.kind === 'peon' ? (
          <Amount
            key={key}
            label={foeLabel(foe)}
            note={`of ${ids.length}`}
            value={count}
            max={Math.min(most, ids.length)}
            onChange={(to) => take(band, to)}
          />
        ) : (
          <Check
            key={key}
            label={`${foeLabel(foe)}, ${poolWords(foe.pool)}`}
            value={count > 0}
            onChange={() => onChange(toggled(value, foe.id))}
          />
        );
      })}
    </div>
  );
}

/** Kept as text, which only a step that carries it clears: a vote on Kick closes this form, and must not reset it. */
function useFoes(key: string, usual: number[]): [ids: number[], set: (ids: number[]) => void] {
  const [ids, setIds] = useDraft(key, usual.map(String), z.array(z.string()));
  return [ids.map(Number), (to) => setIds(to.map(String))];
}

function SendForm({ send }: { send: Act<'send'> }): ReactElement {
  const { view, viewer, playAll } = useWake();
  const { sure, choice, least, most } = send.limits;
  const ranked = weakestFirst(foesOf(view, choice)).map(({ id }) => id);
  const presets = { Weakest: ranked.slice(0, least), Strongest: ranked.slice(ranked.length - most).reverse() };
  const [picked, setChosen] = useFoes('chosen', presets.Strongest);
  const [heldBack, setHeldBack] = useFoes('held back', []);
  const [narration, setNarration] = useDraft('How they come');
  // Kick may buy more foes while the Antagonists choose.
  const chosen = picked.filter((id) => choice.includes(id)).slice(0, most);
  const others = (ids: number[]): number[] => send.limits.extras.filter((id) => !ids.includes(id));
  const extras = others(heldBack);
  const foes = [...sure, ...chosen, ...extras];
  const move = send.move({ foes, narration });
  const lacking = least - chosen.length;
  const rollsToo = viewer === 'host' && !view.options.realDice;
  const number = least === most ? counted(most, 'Peon') : `from ${least} to ${most}`;
  return (
    <>
      <Form
        submit={lacking > 0 ? `Choose ${lacking} more` : rollsToo ? 'Send them and roll' : 'Send them'}
        ready={lacking <= 0}
        onSubmit={() => playAll(rollsToo ? [move, [null, { type: 'roll' }]] : [move])}
      >
        {sure.length > 0 && <Hint>These come in any case:</Hint>}
        <Foes foes={foesOf(view, sure)} />
        {choice.length > 0 && (
          <Choice
            label={`The Antagonists choose ${number}`}
            value={Object.entries(presets).find(([, ids]) => ids.join() === chosen.join())?.[0] ?? ''}
            onChange={(name) => setChosen(presets[name as keyof typeof presets])}
            options={Object.keys(presets).map((name) => ({ value: name, label: name }))}
          />
        )}
        <FoePicker foes={foesOf(view, choice)} most={most} value={chosen} onChange={setChosen} />
        <FoePicker
          foes={foesOf(view, send.limits.extras)}
          value={extras}
          onChange={(ids) => setHeldBack(others(ids))}
        />
        {lacking <= 0 && <WaveOdds view={view} musters={[foesOf(view, foes)]} />}
        <Narration label="How they come" value={narration} onChange={setNarration} />
      </Form>
      {rollsToo && (
        <Button look="quiet" className="wake-aside" disabled={lacking > 0} onClick={() => playAll([move])}>
          Send them, but do not roll yet
        </Button>
      )}
    </>
  );
}

export function SendingPrompt(): ReactElement {
  const { view } = useWake();
  const send = useAct('send');
  if (send) return <SendForm send={send} />;
  return <Foes foes={foesOf(view, view.encounter?.foes ?? [])} />;
}

export function WavePrompt(): ReactElement {
  const { view } = useWake();
  const foes = foesOf(view, view.encounter?.wave?.foes ?? []);
  return (
    <>
      <Foes foes={foes} />
      <RollForm>
        <WaveOdds view={view} musters={[foes]} />
      </RollForm>
    </>
  );
}
