import { z } from 'zod';
import { textOf } from '../../shared/mural/marks.ts';
import type { Mural } from '../../shared/mural/mural.ts';
import type { Story } from '../../shared/protocol/story.ts';
import { IN_ARCHIVE } from './campaigns.ts';
import { wordsOf } from './fold.ts';
import { json } from './rows.ts';
import type { Store } from './store.ts';

const passagesSchema = json.pipe(z.array(z.string())).catch([]);

function toldIn({ sides, players, places, prologue, chapters, epilogue, outcome }: Story): string[] {
  const lines = [...prologue, ...chapters.flatMap((chapter) => chapter.lines), ...epilogue];
  return [
    ...sides.flatMap(({ traits }) => traits.map(({ text }) => text)),
    ...places.map(({ name }) => name),
    ...chapters.flatMap(({ caption, facts }) => [caption, ...facts.map(({ text }) => text)]),
    players.join(', '),
    ...lines.map(({ narration }) => narration),
    ...lines.map(({ story }) => story),
    outcome?.text ?? '',
    ...places.flatMap(({ description }) => description),
  ];
}

/** What the artist has hidden stays out of the search. */
function letteredOn({ layers, marks }: Mural): string[] {
  const hidden = new Set(layers.filter((layer) => layer.hidden).map(({ id }) => id));
  const texts: string[] = [];
  for (const mark of marks.values()) {
    const words = textOf(mark);
    if (words && mark.show === 'shown' && !hidden.has(mark.layer)) texts.push(words);
  }
  return texts;
}

/** The texts by which a campaign is found, its title first. */
export function selectPassages(store: Store, campaign: string): string[] {
  return passagesSchema.parse(store.sql('SELECT texts FROM passages WHERE campaign = ?').pluck().get(campaign));
}

/**
 * Call it in the transaction that changed the title, the story or the mural's words. Indexing costs as much as the whole
 * story, so it is left until the table is closed or somebody searches.
 */
export function unindexCampaign(store: Store, id: string): void {
  store.sql('DELETE FROM passages WHERE campaign = ?').run(id);
}

export function selectUnindexed(store: Store): { id: string; title: string }[] {
  const rows = store.sql(
    `SELECT id, title FROM campaigns WHERE ${IN_ARCHIVE} AND id NOT IN (SELECT campaign FROM passages)`,
  );
  return z.array(z.object({ id: z.string(), title: z.string() })).parse(rows.all());
}

export function indexCampaign(
  store: Store,
  { id, title }: { id: string; title: string },
  story: Story,
  mural: Mural,
): void {
  const all = [title, ...toldIn(story), ...letteredOn(mural)];
  const passages = [...new Set(all.map((text) => text.normalize('NFC')))].filter(Boolean);
  unindexCampaign(store, id);
  const { lastInsertRowid } = store
    .sql('INSERT INTO passages (campaign, texts) VALUES (?, ?)')
    .run(id, JSON.stringify(passages));
  const words = passages.flatMap((text) => wordsOf(text).flatMap(({ forms }) => forms));
  store.sql('INSERT INTO search (rowid, words) VALUES (?, ?)').run(lastInsertRowid, words.join(' '));
}

/** Every term is quoted, so nothing that is typed is read as FTS5's own syntax. */
export function matchOf(terms: string[][]): string {
  return terms.map((term) => `"${term.join(' ').replaceAll('"', '""')}"*`).join(' ') || '""';
}
