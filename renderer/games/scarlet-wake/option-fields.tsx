import type { ReactElement } from 'react';
import { type Options, SCENE_MINUTES } from '../../../shared/games/scarlet-wake/setup.ts';
import { Check } from '../../ui/fields.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { Hint } from '../common/parts.tsx';
import './new-game.css';

export function OptionFields({
  options,
  onChange,
}: {
  options: Options;
  onChange(options: Options): void;
}): ReactElement {
  const change = (some: Partial<Options>): void => onChange({ ...options, ...some });
  return (
    <div className="wake-option-fields">
      <div className="row">
        Minutes for a scene
        <Stepper
          label="Minutes for a scene"
          typed
          min={1}
          max={SCENE_MINUTES.most}
          value={options.sceneMinutes}
          onChange={(sceneMinutes) => change({ sceneMinutes })}
        />
      </div>
      <Check
        label="Roll real dice, and type in the totals"
        value={options.realDice}
        onChange={(realDice) => change({ realDice })}
      />
      <Check
        label="Show the odds before a fight"
        value={options.showOdds}
        onChange={(showOdds) => change({ showOdds })}
      />
      <Check
        label="The Troubleshooting Rule"
        value={options.troubleshooting}
        onChange={(troubleshooting) => change({ troubleshooting })}
      />
      <Hint>
        Each evening ends in a secret vote for the best narrator, who gains a trait point or takes one off a rival.
      </Hint>
    </div>
  );
}
