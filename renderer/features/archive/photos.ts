import { create } from 'zustand';

/** Photos that wait their turn to become campaigns. */
export const usePhotos = create<{ photos: { key: number; file: File }[] }>(() => ({ photos: [] }));
let lastKey = 0;

export function addPhoto(file: File): void {
  usePhotos.setState(({ photos }) => ({ photos: [...photos, { key: ++lastKey, file }] }));
}

export function dropPhoto(key: number): void {
  usePhotos.setState(({ photos }) => ({ photos: photos.filter((photo) => photo.key !== key) }));
}
