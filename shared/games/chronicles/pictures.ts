import type { Terrain } from './terrain.ts';

export function placePicture(_name: string, _terrain: Terrain): string {
  return 'icon:castle';
}

export function lootPicture(_name: string): string {
  return 'icon:open-treasure-chest';
}
