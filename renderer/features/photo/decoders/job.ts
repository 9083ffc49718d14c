import type { PictureFormat } from '../../../../shared/picture-format.ts';

export interface Job {
  file: File;
  format: PictureFormat;
  /** From 0. */
  page: number;
}

/** One page of a file, and how many it has. */
export interface Decoded<Image> {
  image: Image;
  pages: number;
}
