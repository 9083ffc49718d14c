import { BufferTarget, CanvasSource, canEncodeVideo, Output, QUALITY_HIGH, WebMOutputFormat } from 'mediabunny';
import { GAME_ICONS_CREDIT } from '../../../../shared/mural/credit.ts';
import { ok, type Result, refuse } from '../../../../shared/result.ts';
import { serve } from '../../../../shared/worker.ts';
import { decodePhotos } from '../../../mural/paint/photos.ts';
import { type Moment, momentAt, timelineOf } from '../replay/timeline.ts';
import { framePainter } from './frames.ts';
import { CANNOT_ENCODE, type Caption, type TimeLapseRequest } from './request.ts';

const FRAME = 1 / 24;
/** Seconds for which the finished mural stays. */
const HOLD = 3;
/** A picture that does not change is still sent this often, in frames: players seek and end badly without. */
const LONGEST_GAP = 12;

export async function encode(request: TimeLapseRequest, report: (done: number) => void): Promise<Result<Blob>> {
  const timeline = timelineOf(request.history);
  const { canvas, paintFrame } = framePainter(timeline, request);
  const { width, height } = canvas;
  if (!(await canEncodeVideo('vp9', { width, height }))) return refuse(CANNOT_ENCODE);
  await decodePhotos(timeline.start.art);

  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec: 'vp9', quality: QUALITY_HIGH, keyFrameInterval: 5 });
  output.addVideoTrack(source, { frameRate: 1 / FRAME });
  output.setMetadataTags({ title: request.title, ...(request.credit && { comment: GAME_ICONS_CREDIT }) });
  await output.start();

  const captionOf = (part: Caption['part']): Caption | undefined => request.captions.find((one) => one.part === part);
  const growing = Math.round(request.seconds / FRAME);
  const frames = growing + HOLD / FRAME;
  let last: { moment: Moment; caption: Caption | undefined } | undefined;
  for (let frame = 0; frame < frames; frame++) {
    const isOver = frame >= growing;
    const moment = momentAt(timeline, isOver ? timeline.seconds : (timeline.seconds * frame) / growing);
    const caption = (!isOver && captionOf(moment.bookmark.part)) || captionOf('closing');
    const isUnchanged = last?.moment.done === moment.done && last.caption === caption && moment.strokes.length === 0;
    if (isUnchanged && frame % LONGEST_GAP !== 0 && frame < frames - 1) continue;
    if (!isUnchanged) paintFrame(moment, caption);
    last = { moment, caption };
    await source.add(frame * FRAME, FRAME);
    report(frame / frames);
  }
  await output.finalize();
  const { buffer } = output.target;
  return buffer ? ok(new Blob([buffer], { type: 'video/webm' })) : refuse('The time-lapse came out empty.');
}

serve(self, encode);
