import { type ReactElement, useEffect, useRef } from 'react';
import { IDENTITY, scaling } from '../../../shared/mural/geometry.ts';
import { TEXTURES, type Texture } from '../../../shared/mural/marks/fill.ts';
import { Check, Slider } from '../../ui/fields.tsx';
import { changeSettings, useSettings, WIDEST_GAP } from '../easel/settings.ts';
import { resetContext } from '../paint/canvas.ts';
import { forCanvas, paintCoats } from '../paint/coats.ts';
import { OpacitySlider } from './brush-picker.tsx';

const NAMES: Record<Texture, string> = {
  pigment: 'Pigment',
  wash: 'Wash',
  flat: 'Flat',
  hatching: 'Hatching',
  dots: 'Dots',
  scales: 'Scales',
  bricks: 'Bricks',
};

/** In sheet units, and the canvas's pixels to one of them. */
const [WIDTH, HEIGHT, SHARPNESS] = [200, 56, 1.3];

/** A rounded patch with an uneven edge. */
const PATCH = Array.from({ length: 48 }, (_, index) => {
  const angle = (index * Math.PI) / 24;
  const reach = (0.43 + 0.012 * Math.sin(angle * 5)) / (Math.cos(angle) ** 4 + Math.sin(angle) ** 4) ** 0.25;
  return { x: WIDTH * (0.5 + reach * Math.cos(angle)), y: HEIGHT * (0.5 + reach * Math.sin(angle)) };
});

function Sample({ texture }: { texture: Texture }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const color = useSettings((settings) => settings.color);
  const opacity = useSettings(({ strength }) => (texture === 'wash' ? strength : 1));
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    resetContext(context);
    const coats = forCanvas(TEXTURES[texture]([PATCH], opacity));
    paintCoats(context, coats, { at: IDENTITY, view: scaling(SHARPNESS), color });
  }, [texture, color, opacity]);
  return <canvas ref={canvas} width={WIDTH * SHARPNESS} height={HEIGHT * SHARPNESS} />;
}

export function FillOptions(): ReactElement {
  const { texture: chosen, gap } = useSettings();
  return (
    <>
      <fieldset className="samples" aria-label="Fill with">
        {(Object.keys(NAMES) as Texture[]).map((texture) => (
          <button
            key={texture}
            type="button"
            aria-pressed={texture === chosen}
            onClick={() => changeSettings({ texture })}
          >
            <Sample texture={texture} />
            <span>{NAMES[texture]}</span>
          </button>
        ))}
      </fieldset>
      {chosen === 'wash' && <OpacitySlider kind="wash" />}
      <Slider
        label="Close gaps"
        min={0}
        max={WIDEST_GAP}
        step={2}
        value={gap}
        reading={gap ? `up to ${gap} px` : 'none'}
        onChange={(gap) => changeSettings({ gap })}
      />
    </>
  );
}

export function StayInside(): ReactElement {
  const staysInside = useSettings((settings) => settings.staysInside);
  return (
    <Check label="Stay inside the lines" value={staysInside} onChange={(to) => changeSettings({ staysInside: to })} />
  );
}
