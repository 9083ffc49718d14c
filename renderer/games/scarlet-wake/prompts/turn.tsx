import type { ReactElement } from 'react';
import { SCENES_IN_A_TURN } from '../../../../shared/games/scarlet-wake/view.ts';
import { listed } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Form, Hint, NarratedForm } from '../../common/parts.tsx';
import { Throws } from '../dice/throws.tsx';
import { type Act, useAct, useHindrances } from '../play/acts.ts';
import { LocationField } from '../play/fields.tsx';
import { Folds } from '../play/folds.tsx';
import { bossOf, playerName, protagonistOf } from '../play/lookup.ts';
import { useWake } from '../wake.ts';
import { SetBind } from './bind.tsx';

function BeginScene({ begin }: { begin: Act<'begin-scene'> }): ReactElement {
  const { view } = useWake();
  const [location, setLocation] = useDraft('location');
  const isSnippet = begin.limits.kind === 'snippet';
  const number = (view.turn?.scenes ?? 0) + 1;
  return (
    <Form
      submit={isSnippet ? 'Begin the Snippet' : `Begin scene ${number} of ${SCENES_IN_A_TURN}`}
      onSubmit={() => begin.send({ location })}
    >
      <p>
        {isSnippet
          ? 'A Snippet is owed: a glimpse of your PC’s past, with no dice.'
          : 'You are the Protagonist, and play your PC alone. The others are the Antagonists, and play everyone else.'}
      </p>
      <LocationField value={location} onChange={setLocation} />
    </Form>
  );
}

export function TurnPrompt(): ReactElement {
  const { view } = useWake();
  const [begin, bind, pass, close] = [
    useAct('begin-scene'),
    useAct('set-bind'),
    useAct('end-turn'),
    useAct('end-evening'),
  ];
  const why = useHindrances();
  const lapses = pass?.limits.lapses.map((id) => bossOf(view, id)?.name ?? '') ?? [];
  const loss = lapses.length > 0 ? ` You lose the right to kill ${listed(lapses)}.` : '';
  return (
    <>
      {begin && <BeginScene begin={begin} />}
      {bind && <SetBind bind={bind} />}
      <Folds
        folds={[
          {
            title: 'End the turn',
            detail: `Give up the scenes that are left.${loss}`,
            onChoose: pass && (() => pass.send({})),
            barred: why('end-turn'),
          },
          {
            title: 'End the evening',
            detail: view.options.troubleshooting ? 'Then name the best narrator.' : 'Stop here until next time.',
            form: close && <Button onClick={() => close.send({})}>End evening {view.evening}</Button>,
            barred: why('end-evening'),
          },
        ]}
      />
      <Hint>Tonight’s order: {view.order.map((seat) => playerName(view, seat)).join(' › ')}</Hint>
      <Throws view={view} />
    </>
  );
}

/** A Snippet, or what is left of a Bind once it is escaped. */
export function ClosingPrompt(): ReactElement {
  const { view } = useWake();
  const end = useAct('end-scene');
  const isSnippet = view.scene?.kind === 'snippet';
  const hasKilled = view.bosses.some(({ fate }) => fate?.by.includes(view.turn?.seat ?? -1));
  const snippet = hasKilled
    ? 'Show something new of your PC: their past, their hunt, or what it has cost them.'
    : `Show what was done to ${protagonistOf(view)?.name}, and why there is a List.`;
  return (
    <>
      <Throws view={view} />
      <p>{isSnippet ? snippet : 'Tell how your PC gets clear, and what goes through their head.'}</p>
      {end && (
        <NarratedForm
          label={isSnippet ? 'The Snippet' : 'The escape'}
          submit={isSnippet ? 'End the Snippet' : 'End the scene'}
          onSubmit={(narration) => end.send({ narration })}
        />
      )}
    </>
  );
}
