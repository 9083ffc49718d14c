import { Copy, Download } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { bytesInWords, FORMATS, type Format, grouped } from '../../../shared/export/formats.ts';
import type { Image, ImageRequest } from '../../../shared/export/image.ts';
import { PRESET_IDS, PRESETS, type PresetId } from '../../../shared/export/presets.ts';
import { altText } from '../../../shared/export/story-text.ts';
import type { Box } from '../../../shared/mural/geometry.ts';
import { groundOf } from '../../../shared/mural/ground/grounds.ts';
import { missingWarning } from '../../../shared/protocol/export-kit.ts';
import { saveFile } from '../../desktop/save-file.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Choice } from '../../ui/fields.tsx';
import { copyImage } from './clipboard.ts';
import { Cropper } from './cropper.tsx';
import { CopyField, TabLayout, type TabProps } from './parts.tsx';
import { croppedTo, type Subject } from './subjects.ts';
import { useImages, useObjectUrls } from './use-images.ts';
import { WidthField } from './width-field.tsx';

/** What the tab's options hold. It outlives a look at another tab. */
export interface ImageChoices extends Pick<ImageRequest, 'preset' | 'format' | 'width' | 'ground' | 'legend'> {
  subject: Subject;
}

export function firstChoices(subject: Subject): ImageChoices {
  return { subject, preset: null, format: 'png', width: subject.width, ground: 'own', legend: false };
}

const DESTINATIONS = [
  { value: 'any' as const, label: 'Any use' },
  ...PRESET_IDS.map((value) => ({ value, label: PRESETS[value].name })),
];
const FORMAT_IDS = ['png', 'jpeg', 'webp', 'svg'] as const;
const PLAIN_GROUNDS = [
  { value: 'white', label: 'White' },
  { value: 'transparent', label: 'Transparent' },
] as const;

interface ImageTabProps extends TabProps {
  subjects: Subject[];
  choices: ImageChoices;
  onChoices(choices: ImageChoices): void;
}

function showing(choices: ImageChoices, subject: Subject): ImageChoices {
  return { ...choices, subject, width: choices.preset ? null : subject.width };
}

function Options(props: ImageTabProps & { cropButton: ReactElement }): ReactElement {
  const { source, subjects, choices, onChoices, cropButton } = props;
  const { title, mural, kit } = source;
  const { subject, preset, format, width, ground, legend } = choices;
  const { site, only, crop } = subject.framing;

  function change(changes: Partial<ImageChoices>): void {
    const next = { ...choices, ...changes };
    if (JSON.stringify(next) !== JSON.stringify(choices)) onChoices(next);
  }
  function sendTo(to: PresetId | 'any'): void {
    change(
      to === 'any' ? { preset: null, format: 'png', width: subject.width } : { preset: to, format: null, width: null },
    );
  }

  const formats = FORMAT_IDS.map((value) => ({ value, label: FORMATS[value].name }));
  const grounds = [{ value: 'own' as const, label: groundOf(mural.sheet).label }, ...PLAIN_GROUNDS];
  const offered = subjects.some(({ id }) => id === subject.id) ? subjects : [subject, ...subjects];
  return (
    <>
      <div className="share-row">
        <select
          className="input"
          aria-label="What it shows"
          value={subject.id}
          onChange={({ target }) => onChoices(showing(choices, offered[target.selectedIndex] ?? subject))}
        >
          {offered.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        {cropButton}
        {!only && !crop && kit.legends.some((one) => one.site === site) && (
          <Check label="Legend" value={legend} onChange={(to) => change({ legend: to })} />
        )}
      </div>
      <Choice label="For" options={DESTINATIONS} value={preset ?? 'any'} onChange={sendTo} />
      {preset && <p className="muted share-note">{PRESETS[preset].note}</p>}
      <Choice<Format | 'best'>
        label="Format"
        options={preset ? [{ value: 'best', label: 'Best' }, ...formats] : [...formats, { value: 'psd', label: 'PSD' }]}
        value={format ?? 'best'}
        onChange={(chosen) => change({ format: chosen === 'best' ? null : chosen })}
      />
      {width !== null && format !== 'svg' && (
        <WidthField value={width} most={FORMATS[format ?? 'png'].side} onChange={(to) => change({ width: to })} />
      )}
      <Choice label="Ground" options={grounds} value={ground} onChange={(to) => change({ ground: to })} />
      {!only && !crop && <CopyField label="Alt text" rows={3} text={altText(title, kit.story, site)} />}
    </>
  );
}

function factsOf({ format, width, height, bytes }: Image): string {
  const size = format === 'svg' ? 'sharp at any size' : `${grouped(width)} × ${grouped(height)} px`;
  return `${FORMATS[format].name} · ${size} · ${bytesInWords(bytes.length)}`;
}

/** The last is the file. A page cannot show a PSD, so the same picture as a PNG goes before that. */
function requestsOf({ subject, ...choices }: ImageChoices, beyond: boolean): ImageRequest[] {
  const request = { ...choices, ...subject.framing, beyond };
  return request.format === 'psd' ? [{ ...request, format: 'png' }, request] : [request];
}

export function ImageTab(props: ImageTabProps): ReactElement {
  const { source, exportWorker, beyond, omissions, choices, onChoices } = props;
  const { title, kit } = source;
  const { subject, preset, ground, legend } = choices;
  const [isCropping, setCropping] = useState(false);
  const state = useImages(
    exportWorker,
    useMemo(() => requestsOf(choices, beyond), [choices, beyond]),
  );
  const [address] = useObjectUrls(state.latest);
  const image = state.images?.at(-1);
  const format = choices.format ?? image?.format;
  const other = format === 'svg' ? 'png' : 'svg';

  function save(): void {
    const stem = subject.detail ? `${title} - ${subject.detail}` : title;
    state.whenMade((images) => {
      const made = images.at(-1);
      if (made) void saveFile(`${stem}.${FORMATS[made.format].extension}`, made.bytes);
    });
  }
  function saveOther(): void {
    onChoices({ ...choices, preset: null, format: other, width: choices.width ?? subject.width });
    save();
  }
  function crop(box: Box): void {
    onChoices(showing(choices, croppedTo(subject, box)));
    setCropping(false);
  }
  function preview(shown: string): ReactElement {
    if (isCropping && image) return <Cropper address={shown} area={image.area} onCrop={crop} />;
    return <img className={ground} src={shown} alt="Preview" decoding="async" />;
  }

  const fits = preset && preset !== 'print' ? ` · fits ${PRESETS[preset].name}` : '';
  const isRefused = state.refusal !== null;
  const cropButton = (
    <Button aria-pressed={isCropping} onClick={() => setCropping(!isCropping)}>
      Crop
    </Button>
  );
  return (
    <TabLayout
      state={state}
      preview={address && preview(address)}
      facts={image && factsOf(image) + fits}
      warnings={[image?.caution, missingWarning(kit, legend ? ['mural', 'legend'] : ['mural'])]}
      omissions={omissions}
      actions={
        <>
          <Button disabled={isRefused} onClick={() => state.whenMade(([made]) => made && copyImage(made))}>
            <Copy size={18} aria-hidden /> Copy
          </Button>
          <Button onClick={saveOther}>Save {FORMATS[other].name}</Button>
          <Button look="primary" disabled={isRefused} onClick={save}>
            <Download size={18} aria-hidden /> Save {format ? FORMATS[format].name : 'image'}
          </Button>
        </>
      }
    >
      <Options {...props} cropButton={cropButton} />
    </TabLayout>
  );
}
