import type { NamedFile } from '../protocol/bridge.ts';
import { ok, type Result } from '../result.ts';
import type { Image, ImageOrder } from './image.ts';
import { type ImageNames, imageName } from './markup.ts';
import { type Post, sitesShown } from './post.ts';

/** A forum has no use for larger close-ups. */
const CLOSE_UP_WIDTH = 480;

/** The post's images in their order. `whole` says how the whole mural is made, and the close-ups follow it. */
export function ordersFor(post: Post, whole: ImageOrder, width = CLOSE_UP_WIDTH): ImageOrder[] {
  return sitesShown(post).map((site) => (site === null ? whole : { ...whole, site, width, legend: false }));
}

export async function makeAll(
  orders: ImageOrder[],
  make: (order: ImageOrder) => Promise<Result<Image>>,
): Promise<Result<Image[]>> {
  const images: Image[] = [];
  for (const order of orders) {
    const image = await make(order);
    if (!image.ok) return image;
    images.push(image.value);
  }
  return ok(images);
}

export function namedImages(
  stem: string,
  orders: ImageOrder[],
  images: Image[],
): { names: ImageNames; files: NamedFile[] } {
  const files = images.map(({ format, bytes }, index) => ({ name: imageName(stem, index, format), bytes }));
  return { files, names: new Map(files.map(({ name }, index) => [orders[index]?.site ?? null, name])) };
}
