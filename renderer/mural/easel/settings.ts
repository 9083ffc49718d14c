import { z } from 'zod';
import { create } from 'zustand';
import { formerOf } from '../../../shared/mural/layer-changes.ts';
import { textureSchema } from '../../../shared/mural/marks/fill.ts';
import { colorSchema, PIGMENTS } from '../../../shared/mural/pigments.ts';
import { ok } from '../../../shared/result.ts';
import { ask, call, isGuest } from '../../connection/connection.ts';

const KEY = 'drawing';

export const WIDEST_GAP = 40;

export const SIZE_LIMITS = {
  pen: { min: 0.5, max: 60 },
  ink: { min: 1, max: 60 },
  charcoal: { min: 3, max: 160 },
  brush: { min: 2, max: 160 },
  'dry-brush': { min: 6, max: 240 },
  pattern: { min: 16, max: 600 },
  wash: { min: 6, max: 400 },
  eraser: { min: 2, max: 300 },
  stamp: { min: 16, max: 900 },
  text: { min: 12, max: 240 },
} as const;
export type Sized = keyof typeof SIZE_LIMITS;

const size = (tool: Sized, usual: number): z.ZodCatch<z.ZodNumber> =>
  z.number().min(SIZE_LIMITS[tool].min).max(SIZE_LIMITS[tool].max).catch(usual);

/** Each setting falls back by itself, so one that a version cannot read costs no other. */
const settingsSchema = z.object({
  pen: size('pen', 8),
  ink: size('ink', 10),
  charcoal: size('charcoal', 22),
  brush: size('brush', 22),
  'dry-brush': size('dry-brush', 48),
  pattern: size('pattern', 120),
  wash: size('wash', 90),
  eraser: size('eraser', 36),
  stamp: size('stamp', 140),
  text: size('text', 48),
  /** The media that the Ink pen and the Brush hold. */
  penIs: z.enum(['ink', 'pen', 'charcoal']).catch('ink'),
  brushIs: z.enum(['dry-brush', 'brush']).catch('dry-brush'),
  /** By kind of brush. A wash has `strength`. */
  opacities: z.record(z.string(), z.number().min(0.05).max(1)).catch({}),
  /** The colour in hand, whose it is, and those that were put away; see `takeUpColor`. */
  color: colorSchema.catch(PIGMENTS.soot),
  colorFor: z.string().catch(''),
  colors: z.record(z.string(), colorSchema).catch({}),
  /** The latest first. */
  recentColors: z.array(colorSchema).catch([]),
  savedColors: z.array(colorSchema).catch([]),
  /** The colour on the rail's last swatch. */
  mixed: colorSchema.catch('#6b3f69'),
  /** The stabiliser's reach, in screen pixels. */
  steady: z.number().min(0).max(40).catch(3),
  curve: z.number().min(0.25).max(4).catch(1),
  /** A wash's opacity. */
  strength: z.number().min(0.05).max(0.8).catch(0.5),
  /** Whether new stamps and lettering take the grain of each ground. */
  grained: z.object({ hide: z.boolean(), paper: z.boolean() }).catch({ hide: true, paper: false }),
  /** Whether a stamp of several colours is laid in tints of the colour in hand. */
  dyes: z.boolean().catch(false),
  straighten: z.boolean().catch(true),
  erases: z.enum(['marks', 'cuts']).catch('cuts'),
  /** On every layer, and not only the chosen one. */
  erasesAll: z.boolean().catch(false),
  texture: textureSchema.catch('pigment'),
  /** The widest gap that a fill closes, in screen pixels. */
  gap: z.number().min(0).max(WIDEST_GAP).catch(16),
  staysInside: z.boolean().catch(false),
  fingers: z.enum(['until-pen', 'always', 'never']).catch('until-pen'),
  barrel: z.enum(['pan', 'eraser', 'eyedropper', 'lasso']).catch('pan'),
  leftHanded: z.boolean().catch(false),
});
export type Settings = z.infer<typeof settingsSchema>;

export const useSettings = create<Settings>(() => settingsSchema.parse({}));

function settingsFrom(text: string): Settings {
  try {
    // Whoever drew before there was a choice of media keeps the pen and the brush that they know.
    return settingsSchema.parse({ penIs: 'pen', brushIs: 'brush', ...JSON.parse(text) });
  } catch {
    return settingsSchema.parse({});
  }
}

/** A guest's settings are its own device's, and never the host's. */
export async function loadSettings(): Promise<void> {
  // If the store cannot be read, the first screen says so.
  const stored = isGuest ? ok(localStorage.getItem(KEY)) : await call('settings.read', { key: KEY });
  if (stored.ok && stored.value) useSettings.setState(settingsFrom(stored.value));
}

let saving = false;
/** The artist's own values of the settings that are lent for now. Only these are ever saved. */
let own: Partial<Settings> = {};

/** One write at a time, so that a slider's drag does not queue up a hundred. */
async function save(): Promise<void> {
  saving = true;
  const settings = useSettings.getState();
  const value = JSON.stringify({ ...settings, ...own });
  if (isGuest) localStorage.setItem(KEY, value);
  else await ask('settings.write', { key: KEY, value });
  saving = false;
  if (useSettings.getState() !== settings) await save();
}

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  if (!saving) void save();
}

/** Until `takeBackSettings`, these and any change to them are not kept. */
export function lendSettings(lent: Partial<Settings>): void {
  own = { ...formerOf(useSettings.getState(), lent), ...own };
  useSettings.setState(lent);
}

export function takeBackSettings(): void {
  useSettings.setState(own);
  own = {};
}
