// Which medium each painting tool holds, and the colour that each keeps.
import { GAME_INFOS } from '../../../shared/games/registry.ts';
import type { Brush } from '../../../shared/mural/media/media.ts';
import { chooseTool, type Easel, type ToolName } from './easel.ts';
import { changeSettings, type Settings, useSettings } from './settings.ts';

export type BrushKind = Brush['kind'];
export type MediumKind = Exclude<BrushKind, 'pattern'>;

/** In the order of the picker. `caption` fits under an icon. */
export const BRUSHES: Record<MediumKind, { name: string; caption: string; hint: string }> = {
  ink: { name: 'Ink', caption: 'Ink', hint: 'A dense line that takes the grain, and swells with pressure.' },
  charcoal: { name: 'Charcoal', caption: 'Charcoal', hint: 'Press to darken it, and lean the pen over to shade.' },
  'dry-brush': { name: 'Dry brush', caption: 'Brush', hint: 'Its bristles run dry, and sooner under a light hand.' },
  wash: { name: 'Wash', caption: 'Wash', hint: 'Thin colour beneath the lines. Strokes side by side run together.' },
  pen: { name: 'Smooth pen', caption: 'Pen', hint: 'A crisp, flat line that swells with pressure.' },
  brush: { name: 'Smooth brush', caption: 'Brush', hint: 'It tapers at both ends, and broadens as the pen leans.' },
};

export const MEDIUM_KINDS = Object.keys(BRUSHES) as MediumKind[];

/** Undefined for a tool that makes no strokes. */
export function brushKindOf(tool: ToolName, { penIs, brushIs }: Settings): BrushKind | undefined {
  if (tool === 'pen') return penIs;
  if (tool === 'brush') return brushIs;
  return tool === 'wash' || tool === 'pattern' ? tool : undefined;
}

export function opacityOfBrush(kind: BrushKind, { strength, opacities }: Settings): number {
  return kind === 'wash' ? strength : (opacities[kind] ?? 1);
}

export function setOpacityOfBrush(kind: BrushKind, opacity: number): void {
  const { opacities } = useSettings.getState();
  changeSettings(kind === 'wash' ? { strength: opacity } : { opacities: { ...opacities, [kind]: opacity } });
}

type Holder = BrushKind | 'fill' | 'stamp' | 'text';

/** The game's swatch that each begins with. The others begin with the colour in hand. */
const FIRST_SWATCH: Partial<Record<Holder, number>> = { charcoal: 0, 'dry-brush': 1, wash: 2, fill: 1 };

/** Each game has colours of its own, so that a Wake is never drawn in soot. */
function keyOf({ supplies }: Easel, holder: Holder): string {
  return `${supplies.muralName} ${holder}`;
}

export function colorOf(easel: Easel, holder: Holder, settings: Settings): string {
  const key = keyOf(easel, holder);
  if (key === settings.colorFor) return settings.color;
  // A swatch of another game gives way to the one in its place here.
  const places = GAME_INFOS.map(({ supplies }) => supplies.swatches.findIndex(({ color }) => color === settings.color));
  const place = FIRST_SWATCH[holder] ?? Math.max(...places);
  return settings.colors[key] ?? easel.supplies.swatches[place]?.color ?? settings.color;
}

/** Puts away the colour in hand for the tool's own. A tool that lays no colour leaves it as it is. */
export function takeUpColor(easel: Easel): void {
  const { tool: chosen, writing } = easel.store.getState();
  const settings = useSettings.getState();
  // Words are placed a moment after another tool is taken.
  const tool = writing ? 'text' : chosen;
  const holder = tool === 'fill' || tool === 'stamp' || tool === 'text' ? tool : brushKindOf(tool, settings);
  if (!holder || keyOf(easel, holder) === settings.colorFor) return;
  const { color, colorFor, colors } = settings;
  changeSettings({
    color: colorOf(easel, holder, settings),
    colorFor: keyOf(easel, holder),
    colors: colorFor ? { ...colors, [colorFor]: color } : colors,
  });
}

export function chooseBrush(easel: Easel, kind: MediumKind): void {
  if (kind === 'wash') chooseTool(easel, 'wash');
  else if (kind === 'brush' || kind === 'dry-brush') {
    changeSettings({ brushIs: kind });
    chooseTool(easel, 'brush');
  } else {
    changeSettings({ penIs: kind });
    chooseTool(easel, 'pen');
  }
  takeUpColor(easel);
}
