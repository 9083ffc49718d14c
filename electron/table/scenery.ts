import { isDeepStrictEqual } from 'node:util';
import { applyChange, type Change, changeSchema } from '../../shared/mural/changes.ts';
import { scaleOf, unionOf } from '../../shared/mural/geometry.ts';
import { layingOut, type Wish } from '../../shared/mural/layout/free-spots.ts';
import { placeSite } from '../../shared/mural/layout/place-site.ts';
import { isProposed } from '../../shared/mural/marks.ts';
import type { Mural } from '../../shared/mural/mural.ts';
import type { Proposal, Scenery } from '../../shared/mural/scenery.ts';
import { isDrawnInstead, isStandIn } from '../../shared/mural/yielding.ts';
import { whole } from '../../shared/whole.ts';
import { finish, type Work } from '../../shared/work.ts';
import { expectValid } from '../store/rows.ts';
import { type Drawn, drawingProposal, type Figures, pointOf, revising, tieOf } from './proposals.ts';

export const NO_SCENERY: Scenery = { sites: [], ordered: false, proposals: [] };

const wholeChangeSchema = whole(changeSchema);

/** A copy of the mural to work on, and the changes made to it so far. */
interface Draft {
  mural: Mural;
  changes: Change[];
}

function change(draft: Draft, made: Change): void {
  // A mark that could not be read again would lock the whole campaign.
  const applied = applyChange(draft.mural, expectValid(wholeChangeSchema, made, 'A mark that the rules asked for'));
  if (!applied.ok) throw new Error(applied.reason);
  draft.changes.push(made);
}

/** A mark that has only now become a stand-in shows unless somebody has drawn in its place. */
function add(draft: Draft, { mark, art }: Partial<Drawn> & Pick<Drawn, 'mark'>, isNew = true): void {
  if (art && !draft.mural.art.has(art.id)) change(draft, { op: 'art', art });
  if (!isNew || !isStandIn(mark)) change(draft, { op: 'add', mark });
  else change(draft, { op: 'add', mark: { ...mark, show: isDrawnInstead(mark, draft.mural) ? 'hidden' : 'shown' } });
}

function byKey({ proposals }: Scenery): Map<string, Proposal> {
  return new Map(proposals.map((proposal) => [proposal.key, proposal]));
}

/** Withdraws and revises the marks that are there. What the artist erased is not there, and so stays erased. */
function* reviseMarks(draft: Draft, figures: Figures, before: Scenery, after: Scenery): Work<void> {
  const [former, current] = [byKey(before), byKey(after)];
  for (const mark of [...draft.mural.marks.values()]) {
    const { id, tie } = mark;
    if (!tie) continue;
    const [was, is] = [former.get(tie.key), current.get(tie.key)];
    if (was && is) {
      if (isDeepStrictEqual(was, is)) continue;
      if (isProposed(mark)) {
        change(draft, { op: 'remove', id });
        const revised = yield* revising(figures, draft.mural, mark, [was, is]);
        add(draft, revised, !isStandIn(mark));
        yield;
      } else {
        const { byHand } = tie;
        change(draft, { op: 'set', id, patch: { tie: { ...tieOf(is, tie.step), ...(byHand && { byHand }) } } });
      }
    } else if ((was || is) && isProposed(mark)) {
      // With `is` alone, the artist's undo brought a withdrawn mark back, and the new proposal replaces it.
      change(draft, { op: 'remove', id });
    } else if (was || (tie.site && !draft.mural.sites.has(tie.site))) {
      change(draft, { op: 'set', id, patch: { tie: null } });
    }
  }
}

/** Marks with a place of their own go down first, so that the rest keep clear of them. */
function* addMarks(
  draft: Draft,
  figures: Figures,
  proposals: Proposal[],
  { sites }: Scenery,
  step: number,
): Work<void> {
  const wishes: (Wish & Drawn)[] = [];
  for (const proposal of proposals) {
    yield;
    const drawn = yield* drawingProposal(figures, draft.mural, proposal, step);
    const site = draft.mural.sites.get(proposal.site ?? '');
    if (site && proposal.spot.kind === 'near') {
      const tallies = sites.find(({ id }) => id === site.id)?.tallies ?? [];
      const inRows = tallies.some(({ role }) => role === proposal.role);
      // The dead of both sides share rows, so each takes the room of the larger.
      const fellows = inRows ? tallies.flatMap(({ symbol }) => figures.symbol(symbol)?.art.box ?? []) : [];
      const box = unionOf([drawn.art.box, ...fellows]);
      const point = pointOf(proposal, draft.mural);
      const follows = wishes.find(({ mark }) => mark.tie?.key === proposal.follows);
      wishes.push({ ...drawn, site, point, box, scale: scaleOf(drawn.mark.at), inRows, follows });
    } else add(draft, drawn);
  }
  for (const { wish, at } of yield* layingOut(draft.mural, wishes)) {
    add(draft, { art: wish.art, mark: { ...wish.mark, at, z: draft.mural.topZ + 1 } });
  }
}

/** The changes that take a mural from what the rules asked for before `step` to what they ask for now. */
export function* staging(
  library: Figures,
  mural: Mural,
  before: Scenery,
  after: Scenery,
  step: number,
): Work<Change[]> {
  const newSites = after.sites.filter(({ id }) => !mural.sites.has(id));
  const goneSites = [...mural.sites.keys()].filter((id) => !after.sites.some((site) => site.id === id));
  const isSameGround = newSites.length + goneSites.length === 0 && !before.start === !after.start;
  if (isSameGround && isDeepStrictEqual(before.proposals, after.proposals)) return [];

  const copy = { ...mural, sites: new Map(mural.sites), art: new Map(mural.art), marks: new Map(mural.marks) };
  const figures = { ...library, draw: after.draw };
  const draft: Draft = { mural: copy, changes: [] };
  if (after.start && !before.start) {
    change(draft, { op: 'sheet', sheet: after.start.sheet });
    const { layers, order = [] } = after.start;
    const all = [...mural.layers, ...layers].toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
    change(draft, { op: 'layers', layers: all });
  }
  for (const id of goneSites) change(draft, { op: 'unsite', id });
  for (const facts of newSites) change(draft, { op: 'site', site: placeSite(copy, facts) });
  yield* reviseMarks(draft, figures, before, after);
  const former = byKey(before);
  const proposals = after.proposals.filter(({ key }) => !former.has(key));
  yield* addMarks(draft, figures, proposals, after, step);
  return draft.changes;
}

export function sceneryChanges(...scene: Parameters<typeof staging>): Change[] {
  return finish(staging(...scene));
}
