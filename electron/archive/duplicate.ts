import { newId } from '../../shared/id.ts';
import type { Answers, Params } from '../../shared/protocol/calls.ts';
import { MAX_TITLE_LENGTH } from '../../shared/protocol/table.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import type { Services } from '../table/play.ts';
import { inNewLayout } from './new-layout.ts';
import { readWhole, saveRebuilt } from './rebuild.ts';

const COPY = ' (copy)';

function titleOfCopy(title: string): string {
  // A cut must not leave half of an emoji.
  return title.slice(0, MAX_TITLE_LENGTH - COPY.length).replace(/\p{Surrogate}$/u, '') + COPY;
}

export function duplicate(
  services: Services,
  { campaign, newLayout }: Params<'archive.duplicate'>,
): Result<Answers['archive.duplicate']> {
  const original = readWhole(services, campaign);
  if (!original.ok) return original;
  const source = newLayout ? inNewLayout(services, original.value) : original.value;
  if (!source) return refuse('That campaign’s mural has no layout.');
  const copy = { id: newId(), title: titleOfCopy(original.value.head.title) };
  const head = { ...source.head, ...copy, origin: null, binned: false, updatedAt: new Date().toISOString() };
  const saved = services.store.write(() => saveRebuilt(services.store, { ...source, head }));
  return saved.ok ? ok(copy) : saved;
}
