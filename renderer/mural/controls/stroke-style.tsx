import { Brush } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { replacing } from '../../../shared/mural/editing.ts';
import { opacityOf } from '../../../shared/mural/marks/stroke.ts';
import type { Stroke } from '../../../shared/mural/marks.ts';
import { type Restyling, restyled, widthOfStroke } from '../../../shared/mural/restyle.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Slider } from '../../ui/fields.tsx';
import { Popover } from '../../ui/popover.tsx';
import { BRUSHES, MEDIUM_KINDS } from '../easel/brushes.ts';
import { showLive, useEasel } from '../easel/easel.ts';
import { commit } from '../easel/edits.ts';
import { lift } from '../tools/carry.ts';
import { sizeAt, sizeInWords, travelOf } from './sizes.ts';

/** More strokes than this could not be painted as fast as a slider moves, and change when it is let go. */
const MOST_PREVIEWED = 120;

function Styles({ strokes }: { strokes: Stroke[] }): ReactElement {
  const easel = useEasel();
  const [trial, setTrial] = useState<Restyling | null>(null);
  const widest = strokes.reduce((best, stroke) => (widthOfStroke(stroke) > widthOfStroke(best) ? stroke : best));
  const { kind } = widest.brush;
  const width = widthOfStroke(widest) * (trial?.widen ?? 1);
  const percent = Math.round((trial?.opacity ?? opacityOf(widest)) * 100);
  const isPreviewed = trial !== null && strokes.length <= MOST_PREVIEWED;

  useEffect(() => {
    if (!isPreviewed) return undefined;
    lift(easel, strokes);
    return () => {
      lift(easel, []);
      showLive(easel, easel.live && { ...easel.live, untilPainted: true });
    };
  }, [easel, strokes, isPreviewed]);
  useEffect(() => {
    if (isPreviewed) showLive(easel, { marks: () => strokes.map((stroke) => restyled(stroke, trial)) });
  }, [easel, strokes, trial, isPreviewed]);

  function apply(style: Restyling | null): void {
    setTrial(null);
    if (style) commit(easel, replacing(strokes.map((stroke) => restyled(stroke, style))));
  }

  return (
    <>
      <fieldset className="bar-choices" aria-label="Medium">
        {MEDIUM_KINDS.map((each) => {
          const isIt = strokes.every(({ brush }) => brush.kind === each);
          return (
            <Button key={each} aria-pressed={isIt} onClick={() => isIt || apply({ kind: each })}>
              {BRUSHES[each].name}
            </Button>
          );
        })}
      </fieldset>
      <Slider
        label="Width"
        min={0}
        max={100}
        value={travelOf(kind, width)}
        reading={sizeInWords(Math.round(width * 10) / 10)}
        onChange={(travel) => setTrial({ widen: sizeAt(kind, travel) / widthOfStroke(widest) })}
        onSettle={() => apply(trial)}
      />
      <Slider
        label="Opacity"
        min={5}
        max={100}
        step={5}
        value={percent}
        reading={`${percent}%`}
        onChange={(chosen) => setTrial({ opacity: chosen / 100 })}
        onSettle={() => apply(trial)}
      />
    </>
  );
}

/** Several strokes keep their widths in proportion, and the slider shows the widest. */
export function StrokeStyle({ strokes }: { strokes: Stroke[] }): ReactElement | null {
  if (strokes.length === 0) return null;
  return (
    <Popover label="Style" side="top" trigger={<IconButton icon={Brush} label="Style" caption="Style" />}>
      <Styles strokes={strokes} />
    </Popover>
  );
}
