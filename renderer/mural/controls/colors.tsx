import { Palette } from 'lucide-react';
import { type ComponentProps, type CSSProperties, type ReactElement, useEffect, useState } from 'react';
import { HexColorInput, HexColorPicker } from 'react-colorful';
import { colorSchema } from '../../../shared/mural/pigments.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';
import { takeUpColor } from '../easel/brushes.ts';
import { useEasel } from '../easel/easel.ts';
import { chooseColor } from '../easel/selection.ts';
import { changeSettings, useSettings } from '../easel/settings.ts';
import { nameOfColor, PALETTE } from './palette.ts';

const MOST_RECENT = 6;

function Swatch({ name, color = '', ...rest }: ComponentProps<'button'>): ReactElement {
  const isInHand = useSettings((settings) => settings.color === color);
  const style = { '--swatch': color } as CSSProperties;
  return (
    <button
      type="button"
      className="swatch"
      aria-label={name}
      aria-pressed={isInHand}
      title={name}
      style={style}
      {...rest}
    />
  );
}

function mix(typed: string): void {
  const digits = typed.length === 4 ? typed.replace(/\w/g, '$&$&') : typed;
  const color = colorSchema.safeParse(digits.toLowerCase()).data;
  if (color) changeSettings({ color });
}

function Tray({ name, colors, onPick }: { name: string; colors: string[]; onPick(color: string): void }): ReactElement {
  return (
    <fieldset>
      <legend className="field-label">{name}</legend>
      <div className="tray">
        {colors.map((color) => (
          <Swatch key={color} name={nameOfColor(color)} color={color} onClick={() => onPick(color)} />
        ))}
      </div>
    </fieldset>
  );
}

function ColorPicker({ onPick }: { onPick(color: string): void }): ReactElement {
  const { color, recentColors, savedColors } = useSettings();
  const others = savedColors.filter((saved) => saved !== color);
  const isSaved = others.length < savedColors.length;
  return (
    <>
      <fieldset className="pigments" aria-label="Pigments and their tints">
        {PALETTE.map((tints) => (
          <div key={tints[0]?.name}>
            {tints.map((tint) => (
              <Swatch key={tint.name} {...tint} onClick={() => onPick(tint.color)} />
            ))}
          </div>
        ))}
      </fieldset>
      <div className="mixing">
        <div className="stack">
          <Tray name="Recent" colors={recentColors} onPick={onPick} />
          <Tray name="Saved" colors={savedColors} onPick={onPick} />
          <Button onClick={() => changeSettings({ savedColors: isSaved ? others : [...others, color] })}>
            {isSaved ? 'Forget' : 'Save'} {nameOfColor(color)}
          </Button>
        </div>
        <div className="stack">
          <HexColorPicker className="mixer" color={color} onChange={mix} />
          <div className="row unwrapped">
            <HexColorInput className="input" aria-label="Hex colour" prefixed color={color} onChange={mix} />
            <Button look="primary" onClick={() => onPick(color)}>
              Use it
            </Button>
          </div>
        </div>
      </div>
    </>
  );
}

/** The game's own colours, the last other one that was in hand, and the palette. */
export function Colors({ side }: { side: 'left' | 'right' | 'top' }): ReactElement {
  const easel = useEasel();
  const { swatches } = easel.supplies;
  const inHand = useSettings((settings) => settings.color);
  const mixed = useSettings((settings) => settings.mixed);
  const isOwn = swatches.some(({ color }) => color === inHand);
  const [open, setOpen] = useState(false);

  useEffect(() => {
    takeUpColor(easel);
    return easel.store.subscribe((now, before) => {
      if (now.tool !== before.tool || now.writing !== before.writing) takeUpColor(easel);
    });
  }, [easel]);

  // However it came to hand, but not each shade that the mixer passes through.
  useEffect(() => {
    const { recentColors } = useSettings.getState();
    if (open || isOwn || inHand === recentColors[0]) return;
    changeSettings({ mixed: inHand, recentColors: [...new Set([inHand, ...recentColors])].slice(0, MOST_RECENT) });
  }, [inHand, isOwn, open]);

  // A selection is recoloured only now, so that it is one undo.
  function pick(color: string): void {
    setOpen(false);
    chooseColor(easel, color);
  }

  const last = isOwn ? mixed : inHand;
  return (
    <fieldset className="rail-group" aria-label="Colour">
      {swatches.map((swatch) => (
        <Swatch key={swatch.name} {...swatch} onClick={() => pick(swatch.color)} />
      ))}
      <Swatch name={`Last other colour: ${nameOfColor(last)}`} color={last} onClick={() => pick(last)} />
      <Popover
        label="Any colour"
        side={side}
        open={open}
        onOpenChange={setOpen}
        trigger={<IconButton icon={Palette} label="Any colour" caption="Colour" />}
      >
        <ColorPicker onPick={pick} />
      </Popover>
    </fieldset>
  );
}
