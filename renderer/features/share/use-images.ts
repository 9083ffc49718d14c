import { useEffect, useEffectEvent, useState } from 'react';
import { FORMATS } from '../../../shared/export/formats.ts';
import type { Image, ImageRequest } from '../../../shared/export/image.ts';
import type { Result } from '../../../shared/result.ts';
import { exportInBackground } from './background-export.tsx';
import type { Progress } from './canvas-rasteriser.ts';
import type { ExportWorker } from './open-export-worker.ts';
import { makeQuickly } from './page-export.ts';

const STARTING: Progress = { doing: 'Painting', done: null };
const NONE: Blob[] = [];
const SVG_PREVIEW = { preset: null, format: 'png', width: 1_400 } as const;

export interface ExportState {
  /** Null until they are made. But for an SVG, what is previewed is what is saved, so nothing is made twice. */
  images: Image[] | null;
  /** The last that were made, to show while the next are. */
  latest: Blob[];
  isStale: boolean;
  refusal: string | null;
  /** Null unless they are being made. */
  progress: Progress | null;
  isCancelled: boolean;
  cancel(): void;
  resume(): void;
  /** Does this as soon as the images are made, unless they are cancelled or refused. */
  whenMade(use: (images: Image[]) => void): void;
}

interface Made {
  exportWorker: ExportWorker;
  requests: ImageRequest[];
  result: Result<Image[]>;
}

/** A browser paints an SVG's grain anew for every path, which would freeze the window for seconds. */
async function previewsOf(
  exportWorker: ExportWorker,
  [request]: ImageRequest[],
  made: Result<Image[]>,
  signal: AbortSignal,
): Promise<Image[]> {
  if (!made.ok) return [];
  if (request?.format !== 'svg') return made.value;
  const painted = await makeQuickly(exportWorker, [{ ...request, ...SVG_PREVIEW }], { onProgress() {}, signal });
  return painted.ok ? painted.value : made.value;
}

/** Makes the images afresh whenever the worker is another, or `requests` is another array. */
export function useImages(exportWorker: ExportWorker, requests: ImageRequest[]): ExportState {
  const [made, setMade] = useState<Made | null>(null);
  const [shown, setShown] = useState<{ result: Result<Image[]>; blobs: Blob[] } | null>(null);
  const [cancelled, setCancelled] = useState<ImageRequest[] | null>(null);
  const [progress, setProgress] = useState(STARTING);
  const [pending, setPending] = useState<{ use(images: Image[]): void } | null>(null);
  const isCancelled = cancelled === requests;
  const result = made?.requests === requests && made.exportWorker === exportWorker ? made.result : null;

  useEffect(() => {
    if (isCancelled) return undefined;
    setProgress(STARTING);
    const controller = new AbortController();
    const { signal } = controller;
    void makeQuickly(exportWorker, requests, { onProgress: setProgress, signal }).then(
      (result) => signal.aborted || setMade({ exportWorker, requests, result }),
    );
    return () => controller.abort();
  }, [exportWorker, requests, isCancelled]);

  useEffect(() => {
    if (!pending || !result) return;
    setPending(null);
    if (result.ok) pending.use(result.value);
  }, [pending, result]);

  // After the save above, which must not wait for a preview.
  useEffect(() => {
    if (!result) return undefined;
    const controller = new AbortController();
    void previewsOf(exportWorker, requests, result, controller.signal).then(
      (images) => controller.signal.aborted || setShown({ result, blobs: images.map(blobOf) }),
    );
    return () => controller.abort();
  }, [exportWorker, requests, result]);

  // Closing the dialog to go on drawing must not lose a save that was asked for.
  const leave = useEffectEvent(() => pending && exportInBackground(exportWorker, requests, pending.use));
  useEffect(() => () => void leave(), []);

  return {
    images: result?.ok ? result.value : null,
    latest: shown?.blobs ?? NONE,
    isStale: !result?.ok || shown?.result !== result,
    refusal: result && !result.ok ? result.reason : null,
    progress: result || isCancelled ? null : progress,
    isCancelled,
    cancel() {
      setCancelled(requests);
      setPending(null);
    },
    resume: () => setCancelled(null),
    whenMade(use) {
      setCancelled(null);
      setPending({ use });
    },
  };
}

export function blobOf({ bytes, format }: Image): Blob {
  return new Blob([bytes], { type: FORMATS[format].type });
}

/** A URL for each blob, which lasts as long as it is shown. */
export function useObjectUrls(blobs: Blob[]): string[] {
  const [addresses, setAddresses] = useState<string[]>([]);
  useEffect(() => {
    const fresh = blobs.map(URL.createObjectURL);
    setAddresses(fresh);
    return () => fresh.forEach(URL.revokeObjectURL);
  }, [blobs]);
  return addresses;
}
