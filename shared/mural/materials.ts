import { z } from 'zod';
import type { Box } from './geometry.ts';

export const materialSchema = z.enum(['hide', 'paper']);
export type MaterialId = z.infer<typeof materialSchema>;

/** A mural's extent and what it is made of, which is hide unless it says otherwise. */
export interface Sheet extends Box {
  material?: MaterialId | undefined;
  /** Of the material's look. With none it is 1. */
  version?: 1 | undefined;
  /** A photo hides the ground, so paint may run to the sheet's own edge. */
  covered?: true | undefined;
}

export function materialOf({ material = 'hide' }: Sheet): MaterialId {
  return material;
}
