import type { ReactElement } from 'react';
import { TRAIT_NAMES, TRAITS, totalOf } from '../../../../shared/games/scarlet-wake/traits.ts';
import type { View } from '../../../../shared/games/scarlet-wake/view.ts';
import { listed } from '../../../../shared/words.ts';
import { Hint, NarratedForm } from '../../common/parts.tsx';
import { useAct } from '../play/acts.ts';
import { pcName, protagonistOf } from '../play/lookup.ts';
import { Rematch } from '../sheet/rematch.tsx';
import { useWake } from '../wake.ts';
import './ending.css';

export function FinalePrompt(): ReactElement {
  const { view } = useWake();
  const tell = useAct('tell-final-scene');
  return (
    <>
      <p>The Lists are finished. What becomes of {protagonistOf(view)?.name}, with nobody left to hunt?</p>
      {tell && (
        <NarratedForm
          label="The final scene"
          submit="End the final scene"
          onSubmit={(narration) => tell.send({ narration })}
        />
      )}
    </>
  );
}

export function Victory({ view }: { view: View }): ReactElement {
  const names = view.winners?.map((seat) => pcName(view, seat)) ?? [];
  const verb = names.length > 1 ? 'share the win' : 'wins';
  return (
    <p className="wake-victory">
      {names.length > 0 ? `${listed(names)} ${verb}` : 'Every PC is dead, and nobody wins'}
    </p>
  );
}

export function OverPrompt(): ReactElement {
  const { view, viewer } = useWake();
  const ranked = [...view.seats.entries()].sort(
    ([, a], [, b]) => Number(a.dead) - Number(b.dead) || totalOf(b.scores) - totalOf(a.scores),
  );
  return (
    <>
      <Victory view={view} />
      <table className="wake-scores" aria-label="The final scores">
        <thead>
          <tr>
            <td />
            {[...TRAITS.map((trait) => TRAIT_NAMES[trait]), 'Score'].map((name) => (
              <th key={name} scope="col">
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked.map(([seat, { name, player, scores, dead }]) => (
            <tr key={seat} data-won={view.winners?.includes(seat)}>
              <th scope="row">
                {name} <small>{dead ? `${player} · dead` : player}</small>
              </th>
              {TRAITS.map((trait) => (
                <td key={trait}>{scores[trait]}</td>
              ))}
              <td>{totalOf(scores)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Hint>A score is the sum of the traits, with permanent Fire counted in Name. A dead PC cannot win.</Hint>
      {viewer === 'host' && (
        <>
          <p>
            Draw any faces that are missing. Then choose <b>Share</b> to save the Wake and show it off.
          </p>
          <Rematch />
        </>
      )}
    </>
  );
}
