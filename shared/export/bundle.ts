import type { NamedFile } from '../protocol/bridge.ts';
import { ok, type Result } from '../result.ts';
import type { Image, ImageRequest } from './image.ts';
import { type ImageNames, imageName } from './markup.ts';
import { type Post, sitesShown } from './post.ts';

/** A forum has no use for larger close-ups. */
const CLOSE_UP_WIDTH = 480;

/** The post's images in their order. `whole` says how the whole mural is made, and the close-ups follow it. */
export function requestsFor(post: Post, whole: ImageRequest, width = CLOSE_UP_WIDTH): ImageRequest[] {
  return sitesShown(post).map((site) => (site === null ? whole : { ...whole, site, width, legend: false }));
}

export async function makeAll(
  requests: ImageRequest[],
  make: (request: ImageRequest) => Promise<Result<Image>>,
): Promise<Result<Image[]>> {
  const images: Image[] = [];
  for (const request of requests) {
    const image = await make(request);
    if (!image.ok) return image;
    images.push(image.value);
  }
  return ok(images);
}

export function namedImages(
  stem: string,
  requests: ImageRequest[],
  images: Image[],
): { names: ImageNames; files: NamedFile[] } {
  const files = images.map(({ format, bytes }, index) => ({ name: imageName(stem, index, format), bytes }));
  return { files, names: new Map(files.map(({ name }, index) => [requests[index]?.site ?? null, name])) };
}
