import type { ReactElement } from 'react';
import { MARKUPS, type Markup } from '../../../shared/export/markup.ts';
import { type Instalment, seriesNote } from '../../../shared/export/series.ts';
import { listed } from '../../../shared/words.ts';
import { Choice } from '../../ui/fields.tsx';
import { CopyField } from './parts.tsx';

function stepsFor(markup: Markup, images: string[]): string {
  if (images.length === 0) return 'This post has no image. Paste its text.';
  if (markup === 'bbcode')
    return `Save the images. Attach ${listed(images)}${images.length > 1 ? ', in that order' : ''}, and then paste the text.`;
  const steps =
    'Save the images and paste the text. Discourse adds a line of its own for an upload, so delete each line that begins with ![ and upload the image that it names there.';
  return images.length > 1 ? `${steps} A new member may post only 1 image, and should turn Close-ups off.` : steps;
}

interface PostingProps {
  markup: Markup;
  /** Empty until the images are made. */
  series: Instalment[];
  part: number;
  onPart(part: number): void;
}

/** One post's text, and how to put it on the forum. */
export function Posting({ markup, series, part, onPart }: PostingProps): ReactElement {
  const post = series[part];
  const parts = series.map((_, value) => ({ value, label: value + 1 }));
  return (
    <>
      {series.length > 1 && (
        <>
          <p className="share-note">{seriesNote(markup, series.length)} Post each as a reply to the last.</p>
          <Choice label="Post" options={parts} value={part} onChange={onPart} />
        </>
      )}
      {post && <p className="muted share-note">{stepsFor(markup, post.images)}</p>}
      <CopyField label={MARKUPS[markup].name} rows={4} text={post?.text ?? ''} />
    </>
  );
}
