import { useEffect, useState } from 'react';
import type { Art } from '../../../shared/mural/art.ts';
import { messageOf, type Result, refuse } from '../../../shared/result.ts';
import { type Photo, readPhoto } from './read-photo.ts';

async function fileOf(source: File | Art): Promise<File> {
  return source instanceof File ? source : new File([await (await fetch(source.photo ?? '')).blob()], 'The photo');
}

/** Null while the page is being read. */
export function usePhoto(source: File | Art, page: number): Result<Photo> | null {
  const [done, setDone] = useState<{ source: File | Art; page: number; photo: Result<Photo> } | null>(null);
  useEffect(() => {
    const wanted = new AbortController();
    const reading = fileOf(source)
      .then((file) => readPhoto(file, page, wanted.signal))
      .catch((error) => refuse(`The photo could not be read: ${messageOf(error)}`));
    void reading.then((photo) => wanted.signal.aborted || setDone({ source, page, photo }));
    return () => {
      wanted.abort();
      setDone(null);
      void reading.then((photo) => photo.ok && photo.value.image.close());
    };
  }, [source, page]);
  return done?.source === source && done.page === page ? done.photo : null;
}
