import { type ReactElement, useEffect, useRef, useState } from 'react';
import { hideOutline } from '../../../shared/mural/hide.ts';
import { DEFAULT_SHEET } from '../../../shared/mural/mural.ts';
import { wantThumbnail } from './queue.ts';

const OUTLINE = hideOutline(DEFAULT_SHEET);

/** Stands in for a mural that is not painted yet. */
function BareHide(): ReactElement {
  return (
    <svg className="bare-hide" viewBox={`0 0 ${DEFAULT_SHEET.maxX} ${DEFAULT_SHEET.maxY}`} aria-hidden>
      <path d={OUTLINE} />
    </svg>
  );
}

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
      {image ? <img src={`data:image/webp;base64,${image}`} alt="" draggable={false} /> : <BareHide />}
    </div>
  );
}
