import { CREDIT_LINE } from '../../shared/mural/credit.ts';
import { textOf } from '../../shared/mural/marks.ts';
import type { Mural } from '../../shared/mural/mural.ts';
import { exportedStack } from '../../shared/mural/svg.ts';
import type { ExportKit } from '../../shared/protocol/export-kit.ts';
import type { Story } from '../../shared/protocol/story.ts';
import type { Work } from '../../shared/work.ts';
import { missingFrom } from '../library/lettering.ts';
import { createLibrary, type Library } from '../library/library.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../table/table.ts';
import { textsIn, toldStory } from '../table/told-story.ts';
import { legendsOf } from './legend.ts';

function legendTexts({ sides, chapters }: Story): string[] {
  return textsIn([
    sides.map(({ title, signs }) => [title, signs]),
    chapters.map(({ heading, signs }) => [heading, signs]),
  ]);
}

export function* kitFrom(library: Library, story: Story, mural: Mural, title: string): Work<ExportKit> {
  const lettered = [...mural.marks.values()].filter(textOf);
  const onMural = exportedStack(mural, mural.sheet, lettered)
    .flatMap(({ marks }) => marks)
    .flatMap((mark) => textOf(mark) ?? []);
  const missingIn = (texts: string[]): string[] => missingFrom(texts.join('\n'), 'story');
  return {
    story,
    legends: yield* legendsOf(library, story, mural),
    credit: library.letter({ text: CREDIT_LINE, face: 'story', align: 'centre' }).art,
    missing: {
      mural: missingIn(onMural),
      legend: missingIn(legendTexts(story)),
      story: missingIn(textsIn([title, story])),
    },
  };
}

export function* kitOf(store: Store, table: Table): Work<ExportKit> {
  const { mural, campaign, scenery } = table;
  const frames = Object.fromEntries(scenery.sites.flatMap(({ id, frame }) => (frame ? [[id, frame]] : [])));
  return { ...(yield* kitFrom(createLibrary(store), toldStory(table), mural, campaign.title)), frames };
}
