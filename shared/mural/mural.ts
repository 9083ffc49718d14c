import { z } from 'zod';
import { idSchema } from '../id.ts';
import { type Art, boxSchema, coordinateSchema } from './art.ts';
import { type Box, heightOf, widthOf } from './geometry.ts';
import { artIdOf, type Mark } from './marks.ts';
import { materialSchema, type Sheet } from './materials.ts';

export const MAX_LAYERS = 32;
export const MAX_SHEET_WIDTH = 9_600;
export const DEFAULT_SHEET: Box = { minX: 0, minY: 0, maxX: 2_400, maxY: 1_560 };

/** Every mural has these three, and they cannot be deleted. */
export const WASH_LAYER = 'wash';
export const RULES_LAYER = 'rules';
export const INK_LAYER = 'ink';
export const BUILT_IN_LAYERS: readonly string[] = [WASH_LAYER, RULES_LAYER, INK_LAYER];
/** The lowest layer of a mural that has a painted landscape. */
export const LAND_LAYER = 'land';

export const layerSchema = z.object({
  id: idSchema,
  name: z.string().min(1).max(60),
  hidden: z.boolean(),
  locked: z.boolean(),
  opacity: z.number().min(0).max(1),
});
export type Layer = z.infer<typeof layerSchema>;

/** Bottom first. */
export const layersSchema = z
  .array(layerSchema)
  .max(MAX_LAYERS, `A mural holds at most ${MAX_LAYERS} layers`)
  .refine((layers) => new Set(layers.map(({ id }) => id)).size === layers.length, 'Two layers share an id')
  .refine(
    (layers) => BUILT_IN_LAYERS.every((id) => layers.some((layer) => layer.id === id)),
    'The three built-in layers cannot be deleted',
  );

export const sheetSchema = boxSchema
  .extend({
    material: materialSchema.optional(),
    version: z.literal(1).optional(),
    covered: z.literal(true).optional(),
  })
  .refine(
    (sheet) => [widthOf(sheet), heightOf(sheet)].every((side) => side >= 600 && side <= MAX_SHEET_WIDTH),
    `A mural's sides run from 600 to ${MAX_SHEET_WIDTH}`,
  );

/** Where one of the game's locations stands on the sheet. */
export const siteSchema = z.object({ id: idSchema, x: coordinateSchema, y: coordinateSchema });
export type Site = z.infer<typeof siteSchema>;

/** A location's own picture fits in a square that reaches this far from its site. */
export const SITE_REACH = 150;

/** A mural as it is stored and sent. */
export interface Snapshot {
  sheet: Sheet;
  layers: Layer[];
  sites: Site[];
  art: Art[];
  marks: Mark[];
}

/** A mural in use. It is changed in place, so that a stroke costs the same however many there are. */
export interface Mural {
  sheet: Sheet;
  layers: Layer[];
  sites: Map<string, Site>;
  art: Map<string, Art>;
  marks: Map<string, Mark>;
  /** No mark has a higher `z`. */
  topZ: number;
}

export function newLayer(id: string, name: string): Layer {
  return { id, name, hidden: false, locked: false, opacity: 1 };
}

export function blankSnapshot(): Snapshot {
  const layers = [newLayer(WASH_LAYER, 'Washes'), newLayer(RULES_LAYER, 'Story marks'), newLayer(INK_LAYER, 'Ink')];
  return { sheet: DEFAULT_SHEET, layers, sites: [], art: [], marks: [] };
}

function byId<T extends { id: string }>(items: T[]): Map<string, T> {
  return new Map(items.map((item) => [item.id, item]));
}

export function muralFrom({ sheet, layers, sites, art, marks }: Snapshot): Mural {
  const topZ = marks.reduce((top, { z }) => Math.max(top, z), 0);
  return { sheet, layers, sites: byId(sites), art: byId(art), marks: byId(marks), topZ };
}

export function snapshotOf({ sheet, layers, sites, art, marks }: Mural): Snapshot {
  return { sheet, layers, sites: [...sites.values()], art: [...art.values()], marks: [...marks.values()] };
}

/** A mural keeps all the art that it ever used. This is what its marks use now. */
export function artInUse({ art, marks }: Snapshot): Art[] {
  const used = new Set(marks.map(artIdOf));
  return art.filter(({ id }) => used.has(id));
}

export function sitesLeftToRight(mural: Mural): Site[] {
  return [...mural.sites.values()].sort((a, b) => a.x - b.x || (a.id < b.id ? -1 : 1));
}

/** Back to front within one layer. */
export function byDepth(a: Mark, b: Mark): number {
  return a.z - b.z || (a.id < b.id ? -1 : 1);
}

/** The layers that can be seen, bottom first, each with its share of `marks` from back to front. */
export function stackOf(layers: Layer[], marks: Iterable<Mark>): { layer: Layer; marks: Mark[] }[] {
  const stack = layers.filter((layer) => !layer.hidden).map((layer) => ({ layer, marks: [] as Mark[] }));
  const sheets = new Map(stack.map(({ layer, marks }) => [layer.id, marks]));
  for (const mark of marks) sheets.get(mark.layer)?.push(mark);
  for (const entry of stack) entry.marks.sort(byDepth);
  return stack;
}
