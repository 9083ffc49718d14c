import { type Framing, frameRound } from '../../../shared/export/export-scene.ts';
import type { ExportSource } from '../../../shared/export/image.ts';
import { type Box, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import type { Mark } from '../../../shared/mural/marks.ts';

/** In pixels, at first. A part has this for its longer side. */
const WIDTH = { whole: 4_096, closeUp: 1_200, part: 2_000 };

/** One of the things that an image can show. */
export interface Subject {
  id: string;
  name: string;
  /** What follows the title in its file's name. */
  detail: string | null;
  width: number;
  framing: Pick<Framing, 'site' | 'only' | 'crop'>;
}

function widthFor(box: Box): number {
  return Math.ceil((WIDTH.part * widthOf(box)) / Math.max(widthOf(box), heightOf(box)));
}

export function croppedTo(subject: Subject, crop: Box): Subject {
  const detail = subject.detail ?? 'detail';
  return { id: 'crop', name: 'The crop', detail, width: widthFor(crop), framing: { ...subject.framing, crop } };
}

/** What is chosen at first comes first. */
export function subjectsOf(
  { mural, kit }: ExportSource,
  muralName: string,
  selection: Mark[] | null,
): [Subject, ...Subject[]] {
  const whole = {
    id: 'whole',
    name: `The whole ${muralName}`,
    detail: null,
    width: WIDTH.whole,
    framing: { site: null },
  };
  const places = kit.story.places.map(({ site, name }) => {
    return { id: `site ${site}`, name, detail: name, width: WIDTH.closeUp, framing: { site } };
  });
  if (!selection) return [whole, ...places];
  const crop = frameRound(selection, mural);
  const part = { detail: 'detail', width: widthFor(crop) };
  return [
    { ...part, id: 'alone', name: 'The selection alone', framing: { site: null, only: selection.map(({ id }) => id) } },
    { ...part, id: 'round', name: 'The selection in its place', framing: { site: null, crop } },
    whole,
    ...places,
  ];
}
