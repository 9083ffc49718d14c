import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { FORMATS } from '../../../shared/export/formats.ts';
import type { Image, ImageRequest } from '../../../shared/export/image.ts';
import type { Result } from '../../../shared/result.ts';
import type { Progress } from './canvas-rasteriser.ts';
import { runErrand } from './errand.tsx';
import type { Press } from './press.ts';

const STARTING: Progress = { doing: 'Painting', done: null };

export interface Job {
  /** Null until they are made. What is previewed is what is saved, so nothing is made twice. */
  images: Image[] | null;
  /** The last that were made, to show while the next are. */
  latest: Image[];
  refusal: string | null;
  /** Null unless they are being made. */
  progress: Progress | null;
  isCancelled: boolean;
  cancel(): void;
  resume(): void;
  /** Does this as soon as the images are made, unless they are cancelled or refused. */
  whenMade(use: (images: Image[]) => void): void;
}

/** Makes the images afresh whenever `orders` is another array. */
export function useImages(press: Press, requests: ImageRequest[]): Job {
  const [made, setMade] = useState<{ requests: ImageRequest[]; result: Result<Image[]> } | null>(null);
  const [cancelled, setCancelled] = useState<ImageRequest[] | null>(null);
  const [progress, setProgress] = useState(STARTING);
  const [wish, setWish] = useState<{ use(images: Image[]): void } | null>(null);
  const isCancelled = cancelled === requests;
  const result = made?.requests === requests ? made.result : null;

  useEffect(() => {
    if (isCancelled) return undefined;
    setProgress(STARTING);
    const stopper = new AbortController();
    void press
      .run(requests, setProgress, stopper.signal)
      .then((ended) => ended && setMade({ requests, result: ended }));
    return () => stopper.abort();
  }, [press, requests, isCancelled]);

  useEffect(() => {
    if (!wish || !result) return;
    setWish(null);
    if (result.ok) wish.use(result.value);
  }, [wish, result]);

  // Closing the dialog to go on drawing must not lose a save that was asked for.
  const leave = useEffectEvent(() => wish && runErrand(press, requests, wish.use));
  useEffect(() => () => void leave(), []);

  return {
    images: result?.ok ? result.value : null,
    latest: useMemo(() => (made?.result.ok ? made.result.value : []), [made]),
    refusal: result && !result.ok ? result.reason : null,
    progress: result || isCancelled ? null : progress,
    isCancelled,
    cancel() {
      setCancelled(requests);
      setWish(null);
    },
    resume: () => setCancelled(null),
    whenMade(use) {
      setCancelled(null);
      setWish({ use });
    },
  };
}

export function blobOf({ bytes, format }: Image): Blob {
  return new Blob([bytes], { type: FORMATS[format].type });
}

/** An address for each image, which lasts as long as it is shown. */
export function useAddresses(images: Image[]): string[] {
  const [addresses, setAddresses] = useState<string[]>([]);
  useEffect(() => {
    const fresh = images.map((image) => URL.createObjectURL(blobOf(image)));
    setAddresses(fresh);
    return () => fresh.forEach(URL.revokeObjectURL);
  }, [images]);
  return addresses;
}
