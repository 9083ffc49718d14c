import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.mjs';

export const ICON = 'renderer/ui/icon.svg';

export async function iconPng(size) {
  const { Resvg } = await import('@resvg/resvg-js');
  const options = { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } };
  return new Resvg(readFileSync(join(root, ICON)), options).render().asPng();
}

/** A window cannot take an SVG for its icon. */
export function windowIcon() {
  return {
    name: 'window-icon',
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'icon.png', source: await iconPng(128) });
    },
  };
}
