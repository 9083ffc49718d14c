import { Copy, Download } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { materialOf } from '../../shared/mural/materials.ts';
import { bookOf } from '../../shared/share/book.ts';
import { namedImages, ordersFor } from '../../shared/share/bundle.ts';
import { bytesInWords } from '../../shared/share/formats.ts';
import type { Image, ImageOrder, Subject } from '../../shared/share/image.ts';
import { missingWarning } from '../../shared/share/kit.ts';
import { MARKUPS, type Markup, writePost } from '../../shared/share/markup.ts';
import { WHOLE_MURAL } from '../../shared/share/plate.ts';
import { type Detail, type Post, postOf } from '../../shared/share/post.ts';
import { PRESETS } from '../../shared/share/presets.ts';
import { counted } from '../../shared/words.ts';
import { Button } from '../ui/button.tsx';
import { Check, Choice } from '../ui/fields.tsx';
import bookCss from './book.css?inline';
import { copyText } from './clipboard.ts';
import { CopyField, TabLayout } from './parts.tsx';
import type { Press } from './press.ts';
import { dataAddress, savePdf } from './print.ts';
import { saveFolder } from './save-file.ts';
import { blobOf, useAddresses, useImages } from './use-images.ts';

type Form = Markup | 'pdf';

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

function ordersOf(post: Post, form: Form, legend: boolean): ImageOrder[] {
  const framing = { ...WHOLE_MURAL, legend };
  if (form !== 'pdf') return ordersFor(post, { ...framing, preset: MARKUPS[form].preset, format: null, width: null });
  return ordersFor(post, { ...framing, preset: 'print', format: 'jpeg', width: ON_PAPER.whole }, ON_PAPER.closeUp);
}

function bySite(orders: ImageOrder[], addresses: string[]): Map<string | null, string> {
  return new Map(orders.flatMap(({ site }, index) => (addresses[index] ? [[site, addresses[index]]] : [])));
}

interface PostTabProps {
  subject: Subject;
  press: Press;
  form: Form;
  onForm(form: Markup): void;
}

/** The written chronicle, for a forum or for paper. */
export function PostTab({ subject, press, form, onForm }: PostTabProps): ReactElement {
  const { title, mural, kit } = subject;
  const material = materialOf(mural.sheet).id;
  const [detail, setDetail] = useState<Detail>(form === 'pdf' ? 'narration' : 'story');
  const [closeUps, setCloseUps] = useState(true);
  const [legend, setLegend] = useState(false);
  const post = useMemo(() => postOf(subject, detail), [subject, detail]);
  const orders = useMemo(
    () => ordersOf(post, form, legend).filter(({ site }) => closeUps || site === null),
    [post, form, legend, closeUps],
  );
  const job = useImages(press, orders);
  const addresses = useAddresses(job.latest);

  const textOf = (markup: Markup, images: Image[]): string =>
    writePost(post, markup, namedImages(title, orders, images).names);

  function savePost(markup: Markup, images: Image[]): Promise<void> {
    const text = { name: `post.${MARKUPS[markup].extension}`, bytes: new TextEncoder().encode(textOf(markup, images)) };
    return saveFolder(title, [...namedImages(title, orders, images).files, text]);
  }

  async function print(images: Image[]): Promise<void> {
    const pictures = bySite(orders, await Promise.all(images.map(blobOf).map(dataAddress)));
    await savePdf({ title, css: `body { margin: 0 } ${bookCss}`, body: bookOf(post, pictures, material) });
  }

  const sizes = job.images?.map(({ bytes }) => bytes.length) ?? [];
  const count = counted(sizes.length, 'image');
  const fits = form === 'pdf' ? 'A4' : `each fits ${PRESETS[MARKUPS[form].preset].name}`;
  // This is the page that is printed, and bookOf escapes every text.
  const book = {
    __html: `<style>${bookCss}</style>${bookOf(post, job.images ? bySite(orders, addresses) : new Map(), material)}`,
  };
  return (
    <TabLayout
      job={job}
      preview={
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        <section className="share-paper" aria-label="Preview" tabIndex={0} dangerouslySetInnerHTML={book} />
      }
      facts={`${count} · ${bytesInWords(sizes.reduce((sum, size) => sum + size, 0))} · ${fits}`}
      warning={missingWarning(kit, [
        'mural',
        ...(form === 'pdf' ? ['story' as const] : legend ? ['legend' as const] : []),
      ])}
      actions={
        form === 'pdf' ? (
          <Button look="primary" onClick={() => job.whenMade(print)}>
            <Download size={18} aria-hidden /> {window.seriphin ? 'Save PDF' : 'Print'}
          </Button>
        ) : (
          <>
            <Button onClick={() => job.whenMade((images) => copyText('The post', textOf(form, images)))}>
              <Copy size={18} aria-hidden /> Copy post
            </Button>
            <Button look="primary" onClick={() => job.whenMade((images) => savePost(form, images))}>
              <Download size={18} aria-hidden /> Save post and images
            </Button>
          </>
        )
      }
    >
      {form !== 'pdf' && <Choice label="Written in" options={FORUMS} value={form} onChange={onForm} />}
      {kit.story.sides.length > 0 && (
        <>
          <Choice label="It tells" options={DETAILS} value={detail} onChange={setDetail} />
          <p className="muted share-note">{detail === 'story' ? kit.story.terms.shortest : DETAIL_NOTES[detail]}</p>
          <div className="share-subject">
            <Check label="Close-ups" value={closeUps} onChange={setCloseUps} />
            <Check label="Legend" value={legend} onChange={setLegend} />
          </div>
        </>
      )}
      {form !== 'pdf' && (
        <>
          <CopyField label={MARKUPS[form].name} rows={5} text={job.images ? textOf(form, job.images) : ''} />
          <p className="muted share-note">{STEPS[form]}</p>
        </>
      )}
    </TabLayout>
  );
}
