import iconSetText from '@iconify-json/game-icons/icons.json?raw';
import type { Art } from '../../shared/mural/art.ts';
import { fittedArt } from './outlines.ts';

let paths: Map<string, string> | undefined;

function everyPath(): Map<string, string> {
  if (!paths) {
    const { icons }: { icons: Record<string, { body: string }> } = JSON.parse(iconSetText);
    paths = new Map(Object.entries(icons).map(([name, { body }]) => [name, / d="([^"]*)"/.exec(body)?.[1] ?? '']));
  }
  return paths;
}

export function iconArt(name: string): Art | undefined {
  const d = everyPath().get(name);
  return d ? fittedArt([{ d }], 'game-icons') : undefined;
}

export function iconNames(): string[] {
  return [...everyPath().keys()];
}
