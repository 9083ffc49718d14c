import { Copy, Download } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { overflowOf, WHOLE_MURAL } from '../../../shared/export/export-scene.ts';
import { bytesInWords, FORMATS, type Format, grouped } from '../../../shared/export/formats.ts';
import type { ExportSource, Image, ImageRequest } from '../../../shared/export/image.ts';
import { PRESET_IDS, PRESETS, type PresetId } from '../../../shared/export/presets.ts';
import { altText } from '../../../shared/export/story-text.ts';
import { suppliesOf } from '../../../shared/games/registry.ts';
import { groundOf } from '../../../shared/mural/ground/grounds.ts';
import { missingWarning } from '../../../shared/protocol/export-kit.ts';
import { saveFile } from '../../desktop/save-file.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Choice } from '../../ui/fields.tsx';
import { copyImage } from './clipboard.ts';
import type { ExportWorker } from './open-export-worker.ts';
import { CopyField, TabLayout } from './parts.tsx';
import { useImages, useObjectUrls } from './use-images.ts';
import { WidthField } from './width-field.tsx';

const WIDTH = { whole: 4_096, closeUp: 1_200 };
export const FIRST_REQUEST: ImageRequest = { ...WHOLE_MURAL, preset: null, format: 'png', width: WIDTH.whole };

const DESTINATIONS = [
  { value: 'any' as const, label: 'Any use' },
  ...PRESET_IDS.map((value) => ({ value, label: PRESETS[value].name })),
];
const FORMAT_IDS = ['png', 'jpeg', 'webp', 'svg'] as const;
const PLAIN_GROUNDS = [
  { value: 'white', label: 'White' },
  { value: 'transparent', label: 'Transparent' },
] as const;

export interface ImageTabProps {
  game: string;
  source: ExportSource;
  exportWorker: ExportWorker;
  request: ImageRequest;
  onRequest(request: ImageRequest): void;
}

function usualWidth(site: string | null): number {
  return site === null ? WIDTH.whole : WIDTH.closeUp;
}

function Options({ game, source: { title, mural, kit }, request, onRequest }: ImageTabProps): ReactElement {
  const { preset, format, width, ground, site, legend, beyond = false } = request;
  const overflows = useMemo(() => overflowOf(mural) !== null, [mural]);

  function change(changes: Partial<ImageRequest>): void {
    const next = { ...request, ...changes };
    if (JSON.stringify(next) !== JSON.stringify(request)) onRequest(next);
  }
  function sendTo(to: PresetId | 'any'): void {
    change(
      to === 'any'
        ? { preset: null, format: 'png', width: usualWidth(site) }
        : { preset: to, format: null, width: null },
    );
  }
  function show(id: string): void {
    change({ site: id || null, width: preset ? null : usualWidth(id || null) });
  }

  const formats = FORMAT_IDS.map((value) => ({ value, label: FORMATS[value].name }));
  const grounds = [{ value: 'own' as const, label: groundOf(mural.sheet).label }, ...PLAIN_GROUNDS];
  return (
    <>
      <Choice label="For" options={DESTINATIONS} value={preset ?? 'any'} onChange={sendTo} />
      {preset && <p className="muted share-note">{PRESETS[preset].note}</p>}
      <Choice<Format | 'best'>
        label="Format"
        options={preset ? [{ value: 'best', label: 'Best' }, ...formats] : formats}
        value={format ?? 'best'}
        onChange={(chosen) => change({ format: chosen === 'best' ? null : chosen })}
      />
      {width !== null && format !== 'svg' && <WidthField value={width} onChange={(to) => change({ width: to })} />}
      <Choice label="Ground" options={grounds} value={ground} onChange={(to) => change({ ground: to })} />
      {kit.legends.length > 0 && (
        <div className="share-row">
          <select
            className="input"
            aria-label="What it shows"
            value={site ?? ''}
            onChange={({ target }) => show(target.value)}
          >
            <option value="">The whole {suppliesOf(game).muralName}</option>
            {kit.story.places.map((place) => (
              <option key={place.site} value={place.site}>
                {place.name}
              </option>
            ))}
          </select>
          {kit.legends.some((one) => one.site === site) && (
            <Check label="Legend" value={legend} onChange={(to) => change({ legend: to })} />
          )}
        </div>
      )}
      {overflows && site === null && (
        <Check
          label="Some marks lie beyond the edge. Include them"
          value={beyond}
          onChange={(to) => change({ beyond: to })}
        />
      )}
      <CopyField label="Alt text" rows={3} text={altText(title, kit.story, site)} />
    </>
  );
}

function factsOf({ format, width, height, bytes }: Image): string {
  const size = format === 'svg' ? 'sharp at any size' : `${grouped(width)} × ${grouped(height)} px`;
  return `${FORMATS[format].name} · ${size} · ${bytesInWords(bytes.length)}`;
}

export function ImageTab(props: ImageTabProps): ReactElement {
  const { source, exportWorker, request, onRequest } = props;
  const { title, kit } = source;
  const state = useImages(
    exportWorker,
    useMemo(() => [request], [request]),
  );
  const [address] = useObjectUrls(state.latest);
  const [image] = state.images ?? [];
  const format = request.format ?? image?.format;
  const other = format === 'svg' ? 'png' : 'svg';
  const place = kit.story.places.find(({ site }) => site === request.site);

  function save(): void {
    const stem = place ? `${title} - ${place.name}` : title;
    state.whenMade(([made]) => made && saveFile(`${stem}.${FORMATS[made.format].extension}`, made.bytes));
  }
  function saveOther(): void {
    onRequest({ ...request, preset: null, format: other, width: request.width ?? usualWidth(request.site) });
    save();
  }

  const fits = request.preset && request.preset !== 'print' ? ` · fits ${PRESETS[request.preset].name}` : '';
  const isRefused = state.refusal !== null;
  return (
    <TabLayout
      state={state}
      preview={address && <img className={request.ground} src={address} alt="Preview" decoding="async" />}
      facts={image && factsOf(image) + fits}
      warning={missingWarning(kit, request.legend ? ['mural', 'legend'] : ['mural'])}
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
      <Options {...props} />
    </TabLayout>
  );
}
