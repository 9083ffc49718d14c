import { Feather } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { wantThumbnail } from './queue.ts';

/** It asks for its picture only once it is in sight. */
export function Thumbnail({ campaign }: { campaign: string }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [image, setImage] = useState<string | null>(null);

  useEffect(() => {
    let callOff = (): void => undefined;
    const observer = new IntersectionObserver((entries) => {
      callOff();
      if (entries.at(-1)?.isIntersecting) callOff = wantThumbnail(campaign, setImage);
    });
    if (frame.current) observer.observe(frame.current);
    return () => {
      observer.disconnect();
      callOff();
    };
  }, [campaign]);

  return (
    <div ref={frame} className="thumbnail">
      {image ? (
        <img src={`data:image/webp;base64,${image}`} alt="" draggable={false} />
      ) : (
        <Feather className="unpainted" strokeWidth={1} aria-hidden />
      )}
    </div>
  );
}
