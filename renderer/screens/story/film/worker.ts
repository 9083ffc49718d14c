import { BufferTarget, CanvasSource, canEncodeVideo, Output, QUALITY_HIGH, WebMOutputFormat } from 'mediabunny';
import { GAME_ICONS_CREDIT } from '../../../../shared/mural/credit.ts';
import { messageOf, ok, type Result, refuse } from '../../../../shared/result.ts';
import { decodePhotos } from '../../../mural/paint/photos.ts';
import { type Moment, momentAt, reelOf } from '../replay/reel.ts';
import { cameraFor } from './frames.ts';
import { CANNOT_ENCODE, type Caption, type FilmJob, type FilmNews } from './job.ts';

const FRAME = 1 / 24;
/** Seconds for which the finished mural stays. */
const HOLD = 3;
/** A picture that does not change is still sent this often, in frames: players seek and end badly without. */
const LONGEST_STILL = 12;

function tell(news: FilmNews): void {
  postMessage(news);
}

async function film(job: FilmJob): Promise<Result<Blob>> {
  const reel = reelOf(job.footage);
  const { canvas, shoot } = cameraFor(reel, job);
  const { width, height } = canvas;
  if (!(await canEncodeVideo('vp9', { width, height }))) return refuse(CANNOT_ENCODE);
  await decodePhotos(reel.start.art);

  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec: 'vp9', quality: QUALITY_HIGH, keyFrameInterval: 5 });
  output.addVideoTrack(source, { frameRate: 1 / FRAME });
  output.setMetadataTags({ title: job.title, ...(job.credit && { comment: GAME_ICONS_CREDIT }) });
  await output.start();

  const captionOf = (part: Caption['part']): Caption | undefined => job.captions.find((one) => one.part === part);
  const growing = Math.round(job.seconds / FRAME);
  const frames = growing + HOLD / FRAME;
  let last: { moment: Moment; caption: Caption | undefined } | undefined;
  for (let frame = 0; frame < frames; frame++) {
    const isOver = frame >= growing;
    const moment = momentAt(reel, isOver ? reel.seconds : (reel.seconds * frame) / growing);
    const caption = (!isOver && captionOf(moment.bookmark.part)) || captionOf('closing');
    const isStill = last?.moment.done === moment.done && last.caption === caption && moment.strokes.length === 0;
    if (isStill && frame % LONGEST_STILL !== 0 && frame < frames - 1) continue;
    if (!isStill) shoot(moment, caption);
    last = { moment, caption };
    await source.add(frame * FRAME, FRAME);
    tell({ progress: frame / frames });
  }
  await output.finalize();
  const { buffer } = output.target;
  return buffer ? ok(new Blob([buffer], { type: 'video/webm' })) : refuse('The time-lapse came out empty.');
}

addEventListener('message', async ({ data }: MessageEvent<FilmJob>) => {
  tell({ result: await film(data).catch((error) => refuse(`The time-lapse could not be made: ${messageOf(error)}`)) });
});
