import type { Terrain } from './terrain.ts';

export function placePictures(_name: string, _terrain: Terrain | null): string[] {
  return ['icon:castle', 'icon:village', 'icon:forest'];
}

export function lootPictures(_name: string): string[] {
  return ['icon:open-treasure-chest'];
}

export function placePicture(_name: string, _terrain: Terrain): string {
  return 'icon:castle';
}

export function lootPicture(_name: string): string {
  return 'icon:open-treasure-chest';
}
