import { type ComponentProps, type CSSProperties, type ReactElement, useEffect, useState } from 'react';
import { HexColorInput, HexColorPicker } from 'react-colorful';
import type { Supplies } from '../../../shared/games/common/game-info.ts';
import { GAME_INFOS } from '../../../shared/games/registry.ts';
import { colorSchema } from '../../../shared/mural/pigments.ts';
import { Button } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';
import { useEasel } from '../easel/easel.ts';
import { chooseColor } from '../easel/selection.ts';
import { changeSettings, useSettings } from '../easel/settings.ts';

function Swatch({ name, color, className = '', ...rest }: ComponentProps<'button'>): ReactElement {
  const style = { '--swatch': color } as CSSProperties;
  return (
    <button type="button" className={`swatch ${className}`} aria-label={name} title={name} style={style} {...rest} />
  );
}

function mix(typed: string): void {
  const digits = typed.length === 4 ? typed.replace(/\w/g, '$&$&') : typed;
  const color = colorSchema.safeParse(digits.toLowerCase()).data;
  if (color) changeSettings({ color, mixed: color });
}

/** A swatch from another game gives way to the one in its place here, and a mixed colour stays in hand. */
function takeUp(swatches: Supplies['swatches']): void {
  const { color: inHand } = useSettings.getState();
  const places = GAME_INFOS.map(({ supplies }) => supplies.swatches.findIndex(({ color }) => color === inHand));
  const color = swatches[Math.max(...places)]?.color;
  if (color && color !== inHand) changeSettings({ color });
}

export function Colors({ side }: { side: 'left' | 'right' | 'top' }): ReactElement {
  const easel = useEasel();
  const { swatches } = easel.supplies;
  useEffect(() => takeUp(swatches), [swatches]);
  const inHand = useSettings((settings) => settings.color);
  const isMixed = swatches.every(({ color }) => color !== inHand);
  const mixed = useSettings((settings) => (isMixed ? settings.color : settings.mixed));
  const [mixing, setMixing] = useState(false);

  function open(isOpen: boolean): void {
    setMixing(isOpen);
    if (isOpen) mix(mixed);
  }

  // A selection is recoloured only now, so that it is one undo.
  function finish(): void {
    setMixing(false);
    chooseColor(easel, mixed);
  }

  return (
    <fieldset className="rail-group" aria-label="Colour">
      {swatches.map((swatch) => (
        <Swatch
          key={swatch.name}
          {...swatch}
          aria-pressed={swatch.color === inHand}
          onClick={() => chooseColor(easel, swatch.color)}
        />
      ))}
      <Popover
        label="Any colour"
        side={side}
        open={mixing}
        onOpenChange={open}
        trigger={<Swatch className="mixed" name="Any colour" color={mixed} aria-pressed={isMixed} />}
      >
        <HexColorPicker className="mixer" color={mixed} onChange={mix} />
        <div className="row unwrapped">
          <HexColorInput className="input" aria-label="Hex colour" prefixed color={mixed} onChange={mix} />
          <Button look="primary" onClick={finish}>
            Use it
          </Button>
        </div>
      </Popover>
    </fieldset>
  );
}
