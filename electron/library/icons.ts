import { chosenIcons, type Icons, readEveryIcon } from 'virtual:game-icons';
import type { Art } from '../../shared/mural/art.ts';
import { fittedArt } from './outlines.ts';

let wholeSet: Icons | undefined;

function everyIcon(): Icons {
  wholeSet ??= readEveryIcon();
  return wholeSet;
}

export function iconArt(name: string): Art | undefined {
  const body = (chosenIcons[name] ?? everyIcon()[name])?.body ?? '';
  const d = / d="([^"]*)"/.exec(body)?.[1];
  return d ? fittedArt([{ d }], 'game-icons') : undefined;
}

export function iconNames(): string[] {
  return Object.keys(everyIcon());
}
