import { Copy, Download } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { namedImages, requestsFor } from '../../../shared/export/bundle.ts';
import { WHOLE_MURAL } from '../../../shared/export/export-scene.ts';
import { bytesInWords } from '../../../shared/export/formats.ts';
import type { Image, ImageRequest } from '../../../shared/export/image.ts';
import { MARKUPS, type Markup } from '../../../shared/export/markup.ts';
import { type Detail, type Post, postOf } from '../../../shared/export/post.ts';
import { PRESETS } from '../../../shared/export/presets.ts';
import { printedPostOf } from '../../../shared/export/printed-post.ts';
import { type Instalment, seriesOf, takesCloseUps } from '../../../shared/export/series.ts';
import { materialOf } from '../../../shared/mural/materials.ts';
import { missingWarning } from '../../../shared/protocol/export-kit.ts';
import { counted } from '../../../shared/words.ts';
import { dataAddress, savePdf } from '../../desktop/print.ts';
import { saveFolder } from '../../desktop/save-file.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Choice } from '../../ui/fields.tsx';
import { copyText } from './clipboard.ts';
import { TabLayout, type TabProps } from './parts.tsx';
import { Posting } from './posting.tsx';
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
/** Over 300 dots an inch on A4. */
const ON_PAPER = { whole: 2_400, closeUp: 800 };

function imageRequestsOf(post: Post, format: PostFormat, legend: boolean, beyond: boolean): ImageRequest[] {
  const framing = { ...WHOLE_MURAL, legend, beyond };
  if (format !== 'pdf')
    return requestsFor(post, { ...framing, preset: MARKUPS[format].preset, format: null, width: null });
  return requestsFor(post, { ...framing, preset: 'print', format: 'jpeg', width: ON_PAPER.whole }, ON_PAPER.closeUp);
}

function bySite(requests: ImageRequest[], addresses: string[]): Map<string | null, string> {
  return new Map(requests.flatMap(({ site }, index) => (addresses[index] ? [[site, addresses[index]]] : [])));
}

interface PostTabProps extends TabProps {
  format: PostFormat;
  onFormat(format: Markup): void;
}

/** The written chronicle, for a forum or for paper. */
export function PostTab({ source, exportWorker, beyond, omissions, format, onFormat }: PostTabProps): ReactElement {
  const { title, mural, kit } = source;
  const material = materialOf(mural.sheet);
  const [detail, setDetail] = useState<Detail>(format === 'pdf' ? 'narration' : 'story');
  const [wantsCloseUps, setCloseUps] = useState<boolean | null>(null);
  const [wantedPart, setPart] = useState(0);
  const [legend, setLegend] = useState(false);
  const post = useMemo(() => postOf(source, detail), [source, detail]);
  const closeUps = wantsCloseUps ?? (format === 'pdf' || takesCloseUps(post, format));
  const requests = useMemo(
    () => imageRequestsOf(post, format, legend, beyond).filter(({ site }) => closeUps || site === null),
    [post, format, legend, beyond, closeUps],
  );
  const state = useImages(exportWorker, requests);
  const addresses = useObjectUrls(state.latest);

  const seriesFor = (markup: Markup, images: Image[]): Instalment[] =>
    seriesOf(post, markup, namedImages(title, requests, images).names);
  const series = format !== 'pdf' && state.images ? seriesFor(format, state.images) : [];
  const part = Math.max(0, Math.min(wantedPart, series.length - 1));
  const partName = series.length > 1 ? `post ${part + 1}` : 'post';

  function copyPost(markup: Markup, images: Image[]): Promise<void> {
    const all = seriesFor(markup, images);
    return copyText(all.length > 1 ? `Post ${part + 1} of ${all.length}` : 'The post', all[part]?.text ?? '');
  }

  function savePost(markup: Markup, images: Image[]): Promise<void> {
    const texts = seriesFor(markup, images).map(({ text }, index, { length }) => ({
      name: `post${length > 1 ? `-${index + 1}` : ''}.${MARKUPS[markup].extension}`,
      bytes: new TextEncoder().encode(text),
    }));
    return saveFolder(title, [...namedImages(title, requests, images).files, ...texts]);
  }

  async function print(images: Image[]): Promise<void> {
    const pictures = bySite(requests, await Promise.all(images.map(blobOf).map(dataAddress)));
    await savePdf({ title, css: `body { margin: 0 } ${postCss}`, body: printedPostOf(post, pictures, material) });
  }

  const sizes = state.images?.map(({ bytes }) => bytes.length) ?? [];
  const count = counted(sizes.length, 'image');
  const fits =
    format === 'pdf' ? 'A4' : `${sizes.length > 1 ? 'each ' : ''}fits ${PRESETS[MARKUPS[format].preset].name}`;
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
      facts={`${series.length > 1 ? `${series.length} posts · ` : ''}${count} · ${bytesInWords(sizes.reduce((sum, size) => sum + size, 0))} · ${fits}`}
      warnings={[
        missingWarning(kit, ['mural', ...(format === 'pdf' ? ['story' as const] : legend ? ['legend' as const] : [])]),
      ]}
      omissions={omissions}
      actions={
        format === 'pdf' ? (
          <Button look="primary" onClick={() => state.whenMade(print)}>
            <Download size={18} aria-hidden /> {window.seriphin ? 'Save PDF' : 'Print'}
          </Button>
        ) : (
          <>
            <Button onClick={() => state.whenMade((images) => copyPost(format, images))}>
              <Copy size={18} aria-hidden /> Copy {partName}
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
      {format !== 'pdf' && !closeUps && !takesCloseUps(post, format) && (
        <p className="muted share-note">{MARKUPS[format].limits.words} a post, so close-ups would make a series.</p>
      )}
      {format !== 'pdf' && <Posting markup={format} series={series} part={part} onPart={setPart} />}
    </TabLayout>
  );
}
