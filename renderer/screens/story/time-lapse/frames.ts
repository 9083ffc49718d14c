import { ART_SIZE, type Art } from '../../../../shared/mural/art.ts';
import { type Box, centreOf, heightOf, widthOf } from '../../../../shared/mural/geometry.ts';
import { type Context, newContext } from '../../../mural/paint/canvas.ts';
import { paintArt } from '../../../mural/paint/marks.ts';
import { TABLE_COLOR } from '../../../mural/paint/tiles.ts';
import type { Moment, Timeline } from '../replay/timeline.ts';
import { even, timelinePainter } from '../replay/timeline-painter.ts';
import type { Caption, TimeLapseRequest } from './request.ts';

/** The rows beneath the mural. Lengths are shares of its longer side. */
const HEADING = { height: 0.036, em: 0.026, color: '#e2ac4f' };
const WORDS = { height: 0.052, em: 0.021, color: '#efe4d0' };
const CREDIT = { height: 0.02, em: 0.012, color: '#b5a690' };
const PADDING = 0.006;
/** A narrow mural still leaves room to read under it. */
const LEAST_WIDTH = 0.75;

interface FramePainter {
  canvas: OffscreenCanvas;
  paintFrame(moment: Moment, caption: Caption | undefined): void;
}

function letter(context: Context, art: Art, room: Box, em: number, color: string): void {
  const scale = Math.min(em / ART_SIZE, widthOf(room) / widthOf(art.box), heightOf(room) / heightOf(art.box));
  const [from, to] = [centreOf(art.box), centreOf(room)];
  context.setTransform(scale, 0, 0, scale, to.x - from.x * scale, to.y - from.y * scale);
  paintArt(context, art, color);
}

/** A frame is the mural, with its caption and any credit beneath. */
export function framePainter(timeline: Timeline, { history, credit, size }: TimeLapseRequest): FramePainter {
  const { width, height, paintMoment } = timelinePainter(timeline, history.mural.sheet, size, size * LEAST_WIDTH);
  const band = size * (PADDING * 2 + HEADING.height + WORDS.height + (credit ? CREDIT.height : 0));
  const context = newContext(width, even(height + band), false);

  function paintFrame(moment: Moment, caption: Caption | undefined): void {
    paintMoment(context, moment);
    context.resetTransform();
    context.globalAlpha = 1;
    context.fillStyle = TABLE_COLOR;
    context.fillRect(0, height, width, context.canvas.height);
    let top = height + size * PADDING;
    for (const row of [
      { ...HEADING, art: caption?.heading },
      { ...WORDS, art: caption?.words },
      { ...CREDIT, art: credit },
    ]) {
      const room = { minX: width * 0.03, minY: top, maxX: width * 0.97, maxY: top + size * row.height };
      if (row.art) letter(context, row.art, room, size * row.em, row.color);
      top = room.maxY;
    }
  }

  return { canvas: context.canvas, paintFrame };
}
