import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';

/** Opens the system's file picker. It never settles if the user thinks better of it. */
export function chooseFile(accept: string): Promise<File> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  return new Promise((resolve) => {
    input.onchange = () => input.files?.[0] && resolve(input.files[0]);
    input.click();
  });
}

/** While it is mounted, the whole window takes files that are dragged in. A screen has one. */
export function FileDrop({ hint, onDrop }: { hint: string; onDrop(files: File[]): void }): ReactElement | null {
  const [isOver, setOver] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && handle(event), listening);
    listen('dragover', (event) => {
      setOver(true);
      event.preventDefault();
    });
    listen('dragleave', (event) => event.relatedTarget === null && setOver(false));
    listen('drop', (event) => {
      setOver(false);
      drop([...(event.dataTransfer?.files ?? [])]);
      event.preventDefault();
    });
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div className="veil drop-veil">
      <p>{hint}</p>
    </div>
  );
}
