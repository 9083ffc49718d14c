import { Copy, Download } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { namedImages, requestsFor } from '../../../shared/export/bundle.ts';
import { WHOLE_MURAL } from '../../../shared/export/export-scene.ts';
import { bytesInWords } from '../../../shared/export/formats.ts';
import type { ExportSource, Image, ImageRequest } from '../../../shared/export/image.ts';
import { MARKUPS, type Markup, writePost } from '../../../shared/export/markup.ts';
import { type Detail, type Post, postOf } from '../../../shared/export/post.ts';
import { PRESETS } from '../../../shared/export/presets.ts';
import { printedPostOf } from '../../../shared/export/printed-post.ts';
import { materialOf } from '../../../shared/mural/materials.ts';
import { missingWarning } from '../../../shared/protocol/export-kit.ts';
import { counted } from '../../../shared/words.ts';
import { dataAddress, savePdf } from '../../desktop/print.ts';
import { saveFolder } from '../../desktop/save-file.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Choice } from '../../ui/fields.tsx';
import { copyText } from './clipboard.ts';
import type { ExportWorker } from './open-export-worker.ts';
import { CopyField, TabLayout } from './parts.tsx';
import postCss from './printed-post.css?inline';
import { blobOf, useImages, useObjectUrls } from './use-images.ts';

type PostFormat = Markup | 'pdf';

const FORUMS = [
  { value: 'bbcode', label: 'BBCode (phpBB)' },
  { value: 'markdown', label: 'Markdown (Discourse)' },
] as const;
const DETAILS = [
  { value: 'story', label: 'The story' },
  { value: 'narration', label: 'Every line' },
  { value: 'record', label: 'Full record' },
] as const;
const DETAIL_NOTES: Record<Exclude<Detail, 'story'>, string> = {
  narration: 'All that was narrated, in the order played.',
  record: 'Every line, with the players’ names, the sums and the undos.',
};
const STEPS: Record<Markup, string> = {
  bbcode: 'Save the images, attach them to your post in their order, then paste the text.',
  markdown: 'Save the images, paste the text, then drop each image onto the line that names it.',
};
/** Over 300 dots an inch on A4. */
const ON_PAPER = { whole: 2_400, closeUp: 800 };

function imageRequestsOf(post: Post, format: PostFormat, legend: boolean): ImageRequest[] {
  const framing = { ...WHOLE_MURAL, legend };
  if (format !== 'pdf')
    return requestsFor(post, { ...framing, preset: MARKUPS[format].preset, format: null, width: null });
  return requestsFor(post, { ...framing, preset: 'print', format: 'jpeg', width: ON_PAPER.whole }, ON_PAPER.closeUp);
}

function bySite(requests: ImageRequest[], addresses: string[]): Map<string | null, string> {
  return new Map(requests.flatMap(({ site }, index) => (addresses[index] ? [[site, addresses[index]]] : [])));
}

interface PostTabProps {
  source: ExportSource;
  exportWorker: ExportWorker;
  format: PostFormat;
  onFormat(format: Markup): void;
}

/** The written chronicle, for a forum or for paper. */
export function PostTab({ source, exportWorker, format, onFormat }: PostTabProps): ReactElement {
  const { title, mural, kit } = source;
  const material = materialOf(mural.sheet);
  const [detail, setDetail] = useState<Detail>(format === 'pdf' ? 'narration' : 'story');
  const [closeUps, setCloseUps] = useState(true);
  const [legend, setLegend] = useState(false);
  const post = useMemo(() => postOf(source, detail), [source, detail]);
  const requests = useMemo(
    () => imageRequestsOf(post, format, legend).filter(({ site }) => closeUps || site === null),
    [post, format, legend, closeUps],
  );
  const state = useImages(exportWorker, requests);
  const addresses = useObjectUrls(state.latest);

  const textOf = (markup: Markup, images: Image[]): string =>
    writePost(post, markup, namedImages(title, requests, images).names);

  function savePost(markup: Markup, images: Image[]): Promise<void> {
    const text = { name: `post.${MARKUPS[markup].extension}`, bytes: new TextEncoder().encode(textOf(markup, images)) };
    return saveFolder(title, [...namedImages(title, requests, images).files, text]);
  }

  async function print(images: Image[]): Promise<void> {
    const pictures = bySite(requests, await Promise.all(images.map(blobOf).map(dataAddress)));
    await savePdf({ title, css: `body { margin: 0 } ${postCss}`, body: printedPostOf(post, pictures, material) });
  }

  const sizes = state.images?.map(({ bytes }) => bytes.length) ?? [];
  const count = counted(sizes.length, 'image');
  const fits = format === 'pdf' ? 'A4' : `each fits ${PRESETS[MARKUPS[format].preset].name}`;
  // This is the page that is printed, and printedPostOf escapes every text.
  const printed = {
    __html: `<style>${postCss}</style>${printedPostOf(post, state.images ? bySite(requests, addresses) : new Map(), material)}`,
  };
  return (
    <TabLayout
      state={state}
      preview={
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        <section className="share-paper" aria-label="Preview" tabIndex={0} dangerouslySetInnerHTML={printed} />
      }
      facts={`${count} · ${bytesInWords(sizes.reduce((sum, size) => sum + size, 0))} · ${fits}`}
      warning={missingWarning(kit, [
        'mural',
        ...(format === 'pdf' ? ['story' as const] : legend ? ['legend' as const] : []),
      ])}
      actions={
        format === 'pdf' ? (
          <Button look="primary" onClick={() => state.whenMade(print)}>
            <Download size={18} aria-hidden /> {window.seriphin ? 'Save PDF' : 'Print'}
          </Button>
        ) : (
          <>
            <Button onClick={() => state.whenMade((images) => copyText('The post', textOf(format, images)))}>
              <Copy size={18} aria-hidden /> Copy post
            </Button>
            <Button look="primary" onClick={() => state.whenMade((images) => savePost(format, images))}>
              <Download size={18} aria-hidden /> Save post and images
            </Button>
          </>
        )
      }
    >
      {format !== 'pdf' && <Choice label="Written in" options={FORUMS} value={format} onChange={onFormat} />}
      {kit.story.sides.length > 0 && (
        <>
          <Choice label="It tells" options={DETAILS} value={detail} onChange={setDetail} />
          <p className="muted share-note">{detail === 'story' ? kit.story.terms.shortest : DETAIL_NOTES[detail]}</p>
          <div className="share-row">
            <Check label="Close-ups" value={closeUps} onChange={setCloseUps} />
            <Check label="Legend" value={legend} onChange={setLegend} />
          </div>
        </>
      )}
      {format !== 'pdf' && (
        <>
          <CopyField label={MARKUPS[format].name} rows={5} text={state.images ? textOf(format, state.images) : ''} />
          <p className="muted share-note">{STEPS[format]}</p>
        </>
      )}
    </TabLayout>
  );
}
